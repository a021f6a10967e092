"""One evening with the offline web app. It is one test, because each start is slow."""

import re
from datetime import UTC, datetime

from companion.storage.importing import read
from tests.storage.support import SAMPLES
from tests.support.site import Site, next_version
from tests.support.snapshot import HOLDS, KEEP, PUT_BACK

MENU = ("Menu", "Import, export and backups")
NAME = "Año Quoth"
FACES = re.compile(r"\d+(?:,\s\d+){19}")
SNAPSHOT = "() => document.documentElement.dataset.snapshot"
VERSION = "() => document.querySelector('meta[name=version]').content"
# WebDriver runs no script ahead of a page's own, but a host may add one to the page.
PRELUDE = b"""<head><script>
if (location.search === "?german") Object.defineProperty(navigator, "languages", { value: ["de"] });
if (location.search === "?abroad") Date.prototype.getTimezoneOffset = () => -765;
window.log = [];
window.snapshots = () => quickStart; // Firefox hides a page's constants from its driver.
for (const level of ["info", "warn", "error"]) console[level] = (...it) => log.push(it.join(" "));
addEventListener("flutter-first-frame", () => log.push("first frame"));
addEventListener("error", ({ message }) => log.push(message));
addEventListener("unhandledrejection", ({ reason }) => log.push(String(reason)));
</script>"""


def with_prelude(files):
    return files | {"index.html": files["index.html"].replace(b"<head>", PRELUDE, 1)}


def test_an_evening(tab, files):
    with Site(with_prelude(files)) as site:
        installs_and_plays(tab, site.url)
    stopped_at = datetime.now(UTC)
    resumes_from_the_snapshot(tab, site.url)

    started_slowly(tab.open(f"{site.url}?abroad"))
    first, second = exported_rolls(tab.tap("Back"))[-2:]
    assert first.result() != second.result()
    assert stopped_at < first.at < second.at < datetime.now(UTC)
    imports(tab)

    put_back_snapshot(tab, damaged=True)
    started_slowly(tab.open(site.url))

    put_back_snapshot(tab, damaged=False)
    updates(tab, with_prelude(next_version(files)), site.port)
    started_slowly(tab)
    tab.tap("Menu", "Campaigns").sees(NAME, "Die Gilde")


def installs_and_plays(tab, url):
    tab.open(url).sees("Ready to use offline.")
    tab.tap("Look around with a sample party", re.compile(r"^Roll [+−]")).sees("Again")
    tab.tap("Menu", "Campaigns").type("Name", NAME).sees(NAME)
    tab.tap("Back").sees("Settings").tap("Back", "Dice tray").type("Dice", "20d20").sees(
        "Roll 20d20"
    )
    tab.wait(lambda: tab.run(SNAPSHOT) != "due", "a snapshot")
    assert tab.run(SNAPSHOT) == "made", tab.log
    assert tab.run(HOLDS, "companion.launch.browser")
    assert not tab.run(HOLDS, "Quoth")
    tab.run(KEEP)
    assert tab.run("() => flush()")


def resumes_from_the_snapshot(tab, url):
    """Twice, with the tray still open and filled in."""
    thrown = set()
    for address, roll in ((url, "Roll 20d20"), (f"{url}?german", "20d20 würfeln")):
        assert tab.open(address).sees("20d20").run(SNAPSHOT) == "used"
        tab.tap(roll)
        thrown.update(tab.wait(lambda: {*FACES.findall(tab.words)} - thrown, "new faces"))
        assert tab.run("() => flush()")


def exported_rolls(tab):
    name, text = tab.tap(*MENU, "Everything", "Save file").downloaded()
    [record] = read(text.encode()).records
    assert name.endswith("-ano-quoth.json")
    assert record.campaign.name == NAME
    tab.tap("It is there").sees("As a file").tap("Back").sees("Last exported")
    rolls = [entry for entry in record.journal.recent if entry.result()]
    assert len(rolls) == 3
    return rolls


def imports(tab):
    tab.tap("Import, From").click("Choose a file").choose(SAMPLES / "gilde" / "campaigns.json")
    tab.sees("Die Gilde").tap(re.compile("^Import$"))
    tab.wait(lambda: "Choose a file" not in tab.words and "Table" in tab.words, "the tabs")
    assert tab.run("() => flush()")


def started_slowly(tab):
    """It would now make another snapshot, which only takes the test's time."""
    assert tab.run(SNAPSHOT) != "used"
    tab.run("() => snapshots().stop()")


def put_back_snapshot(tab, *, damaged):
    tab.run("() => snapshots().discard()")
    tab.run(PUT_BACK, damaged)


def updates(tab, files, port):
    old = tab.run(VERSION)
    with Site(files, port):
        tab.run("() => dispatchEvent(new Event('online'))")
        tab.sees("A new version is ready.")
    tab.click("Restart now")
    tab.wait(lambda: tab.run(VERSION) != old, "the new version")
    tab.ready()
