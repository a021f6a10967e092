"""The built web app, as a player meets it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PATIENCE, SMALL_PHONE, Phone, context_options, launch_options

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("web app")]

NAME = "Pernás Müller-Ñuño ß 🐉 龍"
RECORD_LOADING = """
navigator.storage.persist = async () => (window.askedToPersist = true) && false;
window.shown = [];
new MutationObserver(() => {
  const bar = document.querySelector("#loading progress");
  if (bar) shown.push([bar.value, document.querySelector("#loading-text").textContent]);
}).observe(document, { subtree: true, attributeFilter: ["value"] });
"""
HAS_EMOJI_FONT = """async () => {
  const stored = await (await caches.open((await caches.keys())[0])).keys();
  return stored.some((request) => request.url.includes("NotoEmoji"));
}"""
READ_EMOJI_FONT = """performance.getEntriesByType("resource")
  .some((entry) => entry.name.includes("NotoEmoji") && entry.responseStatus === 200)"""


def wait_for_the_rest(phone):
    """What no start waits for joins the offline copy once the app runs."""
    for _ in range(PATIENCE // 100):
        if phone.page.evaluate(HAS_EMOJI_FONT):
            return
        phone.page.wait_for_timeout(100)
    pytest.fail("the emoji font was never stored")


def test_after_one_visit_everything_works_with_the_server_stopped(new_phone, site):
    phone = new_phone(size=SMALL_PHONE)
    requests, errors = [], []
    phone.page.context.on("request", lambda request: requests.append(request.url))
    phone.page.on("pageerror", errors.append)
    phone.page.on("console", lambda line: "Traceback" in line.text and errors.append(line.text))
    phone.open(site.url).sees("Ready to use offline.")
    wait_for_the_rest(phone)
    assert not phone.page.evaluate(READ_EMOJI_FONT)
    site.stop()

    phone.open().tap("Sheet", "Load the sample party", "Rolls", re.compile(r"^Roll [+−]"))
    phone.sees("Again").tap("Characters", "Iria", "Spells", re.compile(r"^Cast [+−]"))
    phone.tap("Table", "Characters", "Dorn", "Runes", re.compile(r"^Carve [+−]"))
    phone.tap("Characters", "New character").type("Name", NAME).tap("Done")

    phone.open().tap("Characters").sees(NAME, "Iria").tap("Back", "Menu", "Journal", "Every roll")
    for entry in ("Dorn · Carving", "Iria · Fire dart", "Bruna · Vigor check"):
        phone.sees(entry).scroll(100)
    assert errors == []
    assert [url for url in requests if not url.startswith((site.url, "blob:", "data:"))] == []
    assert phone.page.evaluate(READ_EMOJI_FONT)
    # No font has the last letter. That may cost one request at each start, not one at each frame.
    assert sum("roboto" in url for url in requests) < 10


@pytest.fixture
def whole_browser(playwright):
    with playwright.chromium.launch(**launch_options(whole=True)) as browser:
        yield browser


def test_the_first_visit(whole_browser, site):
    phone = Phone(whole_browser.new_page(**context_options(locale="de-AT")))
    phone.page.add_init_script(RECORD_LOADING)
    phone.open(site.url).sees("Bereit, auch ohne Netz.")

    fractions, texts = zip(*phone.page.evaluate("shown"), strict=True)
    assert sorted(fractions) == list(fractions)
    assert len(set(fractions)) > 10
    assert fractions[-1] == pytest.approx(1)
    assert "Wird heruntergeladen, damit es offline läuft …" in texts
    assert phone.page.evaluate("askedToPersist")

    wait_for_the_rest(phone)
    assert site.missed == []
    assert set(site.asked) == set(site.files) - {"licences.txt"}
    twice = {path for path in site.asked if site.asked.count(path) > 1}
    assert sum(len(site.files[path]) for path in twice) < 100_000

    devtools = phone.page.context.new_cdp_session(phone.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_a_first_download_that_breaks_is_told_and_finished_later(new_phone, site):
    site.cut_off = "icons/icon-512.png"
    phone = new_phone().open(site.url).sees("could not be stored on this device")
    site.cut_off = None
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    expect(phone.saying("Ready to use offline.").first).to_be_attached(timeout=PATIENCE)
