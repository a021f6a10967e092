"""The web app on platforms that Chromium only pretends to be, and over plain HTTP."""

import re
import threading

import pytest
from playwright.sync_api import expect

import phone as phone_command
import web.shell
from companion.storage.importing import read
from tests.storage.support import NAME, SAMPLES
from tests.support.browser import SMALL_PHONE, TRY_OUT_HOST, Phone

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("web app")]

MENU = ("Menu", "Import, export and backups")
CODE = (SAMPLES / "umbral" / "character.txt").read_text().strip()
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/26.0 Safari/605"
# An iPad in a Safari tab, with a language that is none. It allows things only during a tap's event.
IPAD = """
const fix = (name, value) => Object.defineProperty(navigator, name, { value, configurable: true });
fix("platform", "MacIntel"); fix("maxTouchPoints", 5); fix("standalone", false);
fix("languages", ["C"]); fix("language", "C"); fix("vibrate", undefined);
window.done = [];
const inTap = (act) => async (...given) => {
  if (["click", "pointerup"].includes(window.event?.type)) return act(...given);
  throw new DOMException("", "NotAllowedError");
};
fix("canShare", () => true);
fix("share", inTap(({ files }) => void done.push(`shared ${files[0].type}`)));
navigator.clipboard.readText = inTap(() => window.copied);
navigator.wakeLock.request = inTap(() => {
  done.push("awake");
  return (window.lock = Object.assign(new EventTarget(), { release: async () => {} }));
});
"""


def test_an_ipad_in_a_safari_tab(new_phone, site):
    phone = new_phone(size=SMALL_PHONE, user_agent=MAC, has_touch=True)
    page = phone.page
    page.add_init_script(IPAD)
    insets = {"insets": {"bottom": 34}}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", insets)
    phone.open(site.url).sees("Safari may clear what you keep in this tab")
    assert {worker.evaluate("navigator.maxTouchPoints") for worker in page.workers} == {5}
    assert "viewport-fit=cover" in page.locator("meta[name=viewport]").get_attribute("content")

    page.evaluate("(code) => void (window.copied = code)", CODE)
    phone.tap("Import", "Paste").sees(NAME, "This is a Safari tab")
    phone.tap(re.compile("^Import$")).sees("Safari tab only")
    tab = phone.button("Rolls").bounding_box()
    assert tab["y"] + tab["height"] == pytest.approx(SMALL_PHONE[1] - 34, abs=2)

    phone.tap(*MENU, "Everything", "Share file", "Back").sees("Last exported")
    phone.tap("Back", "Settings", "Keep the screen on")
    expect(phone.button("Vibrate")).to_have_count(0)
    phone.tap("Back")
    page.evaluate("lock.dispatchEvent(new Event('release'))")
    phone.tap("Back", "Search")
    assert page.evaluate("done") == ["shared text/plain", "awake", "awake"]
    expect(page.get_by_role("textbox")).not_to_be_focused()


def test_this_device_is_checked(new_phone, site):
    phone = new_phone(permissions=["clipboard-read", "clipboard-write"]).open(site.url)
    phone.tap("Menu", "Settings", "Check this device", "Try: Clipboard", "Try: Sharing a file")
    phone.sees("Clipboard: It works").tap("Copy report")
    report = phone.page.evaluate("navigator.clipboard.readText()")
    assert re.search(r"Storage: It works.*\nOffline copy: It works · (\d+) / \1\n", report)
    assert re.search(r"Time to start: \d+ ms\nMozilla", report)


@pytest.mark.parametrize(
    "ageing", ["delete window.DecompressionStream", "WebAssembly.validate = () => false"]
)
def test_an_old_browser_is_told_so(new_phone, site, ageing):
    page = new_phone(locale="es-ES").page
    page.add_init_script(ageing)
    page.goto(site.url)
    expect(page.get_by_text("Este navegador es demasiado antiguo")).to_be_visible()
    expect(page.get_by_text("iOS 16.4")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert page.workers == []


@pytest.fixture
def try_out(files):
    """What `dev.py phone` serves, on loopback under a name that is no secure context."""
    at_top = files | web.shell.page_and_worker(
        files, base_url="/", entry="companion.launch.browser"
    )
    with phone_command.server_for(at_top, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://{TRY_OUT_HOST}:{server.server_port}/"
        server.shutdown()


def test_over_plain_http_it_is_a_try_out_that_plays_and_exports(new_phone, try_out):
    first = new_phone().open(try_out).sees("a try-out that cannot be installed")
    assert not first.page.evaluate("isSecureContext")
    first.tap("Look around with a sample party")

    second = Phone(first.page.context.new_page()).open(try_out)
    expect(first.page.get_by_text("open in another tab")).to_be_visible()
    second.tap("Export")
    with second.page.expect_download() as download:
        second.tap("Save file")
    [record] = read(download.value.path().read_bytes()).records
    assert "Bruna" in [character.name for character in record.campaign.characters]

    second.tap("No", "Copy code", "Back", *MENU, "Import, From").type("Code or link", "")
    second.page.keyboard.press("Control+V")
    expect(second.page.get_by_role("textbox")).to_have_value(re.compile("^COMPANION"))
