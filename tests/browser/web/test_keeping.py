"""The web app's data outlasts a killed browser, an update, a second tab and a full disk."""

import contextlib
import os
import re
import signal

import pytest
from playwright.sync_api import Error, expect

from tests.storage.support import NAME, SAMPLES
from tests.support.browser import PATIENCE, Phone, context_options, launch_options
from tests.support.site import BASE, next_version

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("web app")]

NOT_SAVED = "Your latest changes are not saved. The storage is full."
ELSEWHERE = "Companion is open in another tab or window."


def name_campaign(phone, name):
    return phone.tap("Menu", "Campaigns").type("Name", name)


def finds_campaign(phone, name):
    return phone.tap("Menu", "Campaigns").sees(name)


def version_of(phone):
    return phone.page.locator("meta[name=version]").get_attribute("content")


@pytest.fixture
def launch(playwright, tmp_path):
    """Starts a browser of its own, each time on the same profile on disk."""
    contexts = []

    def start():
        options = launch_options() | context_options()
        contexts.append(playwright.chromium.launch_persistent_context(tmp_path, **options))
        return Phone(contexts[-1].pages[0])

    yield start
    for context in contexts:
        with contextlib.suppress(Error):
            context.close()


def kill(phone):
    context = phone.page.context
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    with contextlib.suppress(Error), context.expect_event("close"):
        for process in processes["processInfo"]:
            with contextlib.suppress(ProcessLookupError):
                os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))


def test_a_killed_browser_keeps_the_app_and_the_text_being_typed(launch, site):
    phone = name_campaign(launch().open(site.url), "Still typing").sees("Still typing")
    phone.page.wait_for_timeout(1000)
    kill(phone)
    site.stop()
    finds_campaign(launch().open(site.url), "Still typing")


def test_a_backlash_is_rerolled_after_a_kill_with_no_network(launch, site):
    """Iria has 12 stamina and 8 essence. Three steps cost 3, and so does their backlash."""

    def has(phone, **vitals):
        for name, value in vitals.items():
            expect(phone.button(f"{name.title()}: {value}")).to_be_attached()

    def faces(*shown):
        return [re.compile(rf"^{face}$") for face in shown]

    phone = launch().open(site.url).sees("Ready to use offline.")
    phone.tap("Look around with a sample party", "Characters", "Iria", "Spells")
    phone.tap("Potency: Great", "Reach: Near", "My dice", *faces(2)).sees("Backlash: 3 damage")
    has(phone, stamina=9, essence=5, breath=3)
    phone.page.wait_for_timeout(1000)
    kill(phone)
    site.stop()

    phone = launch().open(site.url).sees("7 against 15")
    phone.tap("Reroll", *faces(11, 4)).sees("16 against 15")
    has(phone, stamina=12, essence=5, breath=2)
    phone.tap("Undo")
    has(phone, stamina=9, essence=5, breath=3)


def test_a_full_disk_is_shown_and_the_save_is_retried(launch, site):
    phone = launch().open(site.url)
    devtools = phone.page.context.new_cdp_session(phone.page)
    origin = {"origin": site.url.removesuffix(BASE)}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    name_campaign(phone, "Against the odds").sees(NOT_SAVED)

    second = phone.page.context.new_page()
    second.goto(site.url)
    second.get_by_role("button", name="Use it here").click()
    expect(second.get_by_text("The other tab has changes that it cannot save.")).to_be_visible()
    second.close()

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    expect(phone.saying(NOT_SAVED)).to_have_count(0)
    finds_campaign(phone.open(), "Against the odds")


def test_a_write_that_the_database_refuses_is_shown_and_room_can_be_made(new_phone, site):
    code = (SAMPLES / "umbral" / "campaigns.txt").read_text().strip()
    phone = new_phone().open(f"{site.url}#/import/{code}").tap("Import")
    [worker] = phone.page.workers
    worker.evaluate(
        """() => {
          self.realPut = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = () => {
            throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
          };
        }"""
    )
    name_campaign(phone, "No room").sees(NOT_SAVED)
    phone.tap("Make room", "Delete Iria 2 for good", "Delete for good").sees(NOT_SAVED)
    worker.evaluate("() => void (IDBObjectStore.prototype.put = self.realPut)")
    expect(phone.saying(NOT_SAVED)).to_have_count(0)
    phone.open().sees("Nothing is deleted.")
    finds_campaign(phone, "No room")


def test_an_update_is_whole_or_absent(new_phone, site):
    phone = name_campaign(new_phone().open(site.url), "Old hands")
    old = version_of(phone)

    site.files, site.cut_off = next_version(site.files), "main.dart.js"
    state = phone.page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          await new Promise((resolve) => (installing.onstatechange = resolve));
          return installing.state;
        }"""
    )
    assert state == "redundant"
    assert version_of(phone.open()) == old
    assert "next version" not in phone.page.evaluate("fetch('worker.js').then((it) => it.text())")

    phone.tap("Back", "Back")  # The panels came back with the app, and news waits under them.
    site.cut_off, site.asked = None, []
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.sees("A new version is ready.")
    assert version_of(phone) == old
    assert set(site.asked) <= {"sw.js", "index.html", "worker.js", "main.dart.js"}

    site.stop()
    with phone.page.expect_navigation():
        phone.button("Restart now").click()
    expect(phone.page.locator("meta[name=version]")).not_to_have_attribute("content", old)
    finds_campaign(phone.ready(), "Old hands")
    assert "next version" in phone.page.evaluate("fetch('worker.js').then((it) => it.text())")
    stored = """caches.keys().then(async ([name]) => (await (await caches.open(name)).keys())
      .filter(({ url }) => !url.includes("/snapshot?")).length)"""
    assert phone.page.evaluate(stored) == len(site.files.keys() - {"sw.js"})


def test_a_second_tab_waits_for_its_turn(new_phone, site):
    first = name_campaign(new_phone().open(site.url), "First tab")
    second = Phone(first.page.context.new_page())
    code = (SAMPLES / "umbral" / "character.txt").read_text().strip()
    second.page.goto(f"{site.url}#/import/{code}")
    expect(second.page.get_by_text(ELSEWHERE)).to_be_visible()
    assert second.page.workers == []

    second.page.get_by_role("button", name="Use it here").click()
    expect(first.page.get_by_text(ELSEWHERE)).to_be_visible(timeout=PATIENCE)
    second.ready().sees(NAME).tap("Import")
    assert first.page.workers == []

    # Like a tab that the phone has frozen, the second no longer answers.
    second.page.evaluate("void (tabs.onmessage = () => {})")
    first.page.get_by_role("button", name="Use it here").click()
    expect(second.page.get_by_text(ELSEWHERE)).to_be_visible(timeout=PATIENCE)
    finds_campaign(first.ready(), "First tab").tap("Characters").sees(NAME)
