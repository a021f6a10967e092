"""One evening with the offline web app. It is one test, because each start is slow."""

import re
from datetime import UTC, datetime

from companion.storage.importing import read
from tests.storage.support import SAMPLES
from tests.support.site import Site, next_version
from tests.support.snapshot import HOLDS, KEEP, PUT_BACK

MENU = ("Menu", "Import, export and backups")
NAME = "Año Quoth"
SNAPSHOT = "() => document.documentElement.dataset.snapshot"
VERSION = "() => document.querySelector('meta[name=version]').content"
# WebDriver runs no script ahead of a page's own, but a host may add one to the page.
PRELUDE = b"""<head><script>
if (location.search === "?german") Object.defineProperty(navigator, "languages", { value: ["de"] });
if (location.search === "?abroad") Date.prototype.getTimezoneOffset = () => -765;
window.log = [];
for (const level of ["info", "warn", "error"]) console[level] = (...it) => log.push(it.join(" "));
addEventListener("error", ({ message }) => log.push(message));
addEventListener("unhandledrejection", ({ reason }) => log.push(String(reason)));
</script>"""


def test_an_evening(tab, files):
    with Site(files | {"index.html": files["index.html"].replace(b"<head>", PRELUDE, 1)}) as site:
        installs_and_plays(tab, site.url)
    stopped_at = datetime.now(UTC)
    resumes_from_the_snapshot(tab, site.url)

    tab.open(f"{site.url}?abroad")
    assert tab.run(SNAPSHOT) != "used"
    first, second = exported_rolls(tab.tap("Back"))[-2:]
    assert first.result != second.result
    assert stopped_at < first.at < second.at < datetime.now(UTC)
    imports(tab)

    put_back_snapshot(tab, damaged=True)
    assert tab.open(site.url).run(SNAPSHOT) != "used"

    put_back_snapshot(tab, damaged=False)
    updates(tab, next_version(files), site.port)
    assert tab.run(SNAPSHOT) != "used"
    tab.tap("Menu", "Campaigns").sees(NAME, "Die Gilde")


def installs_and_plays(tab, url):
    tab.open(url).sees("Ready to use offline.")
    tab.tap("Look around with a sample party", re.compile(r"^Roll [+−]")).sees("Again")
    tab.tap("Menu", "Campaigns").type("Name", NAME).sees(NAME)
    tab.tap("Back", "Back", "Dice tray").type("Dice", "20d20").sees("20d20")
    tab.wait(lambda: tab.run(SNAPSHOT) != "due", "a snapshot")
    assert tab.run(SNAPSHOT) == "made", tab.log
    assert tab.run(HOLDS, "companion.launch.browser")
    assert not tab.run(HOLDS, "Quoth")
    tab.run(KEEP)
    assert tab.run("() => flush()")


def resumes_from_the_snapshot(tab, url):
    """Twice, with the tray still open and filled in."""
    for address, roll in ((url, "Roll"), (f"{url}?german", "Würfeln")):
        assert tab.open(address).sees("20d20").run(SNAPSHOT) == "used"
        before = tab.words
        tab.tap(re.compile(rf"^{roll}(?!\w)"))
        tab.wait(lambda before=before: tab.words != before, "a result")
        assert tab.run("() => flush()")


def exported_rolls(tab):
    name, text = tab.tap(*MENU, "Everything", "Save file").downloaded()
    [record] = read(text.encode()).records
    assert name.endswith("-ano-quoth.json")
    assert record.campaign.name == NAME
    tab.tap("It is there", "Back").sees("Last exported")
    rolls = [entry for entry in record.journal.recent if entry.result]
    assert len(rolls) == 3
    return rolls


def imports(tab):
    tab.tap("Import, From", "Choose a file").choose(SAMPLES / "gilde" / "campaigns.json")
    tab.sees("Die Gilde").tap(re.compile("^Import$"))
    tab.wait(lambda: "Choose a file" not in tab.words and "Table" in tab.words, "the tabs")
    assert tab.run("() => flush()")


def put_back_snapshot(tab, *, damaged):
    """A slow start throws the stored one away, and sets out to make another."""
    tab.run("() => (quickStart.stop(), quickStart.discard())")
    tab.run(PUT_BACK, damaged)


def updates(tab, files, port):
    old = tab.run(VERSION)
    with Site(files, port):
        tab.run("() => dispatchEvent(new Event('online'))")
        tab.sees("A new version is ready.")
    tab.tap("Restart now")
    tab.wait(lambda: tab.run(VERSION) != old, "the new version")
    tab.ready()
