"""How the app behaves on a phone, as far as Chromium can pretend to be one."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import SMALL_PHONE, Phone

pytestmark = pytest.mark.browser

ROLL = re.compile(r"^Roll [+−]")
ANDROID = """
Object.defineProperty(navigator, "platform", { value: "Linux armv81" });
window.calls = [];
navigator.vibrate = () => calls.push("vibrate");
navigator.wakeLock.request = async () => {
  calls.push("awake");
  return Object.assign(new EventTarget(), { release: async () => calls.push("asleep") });
};
"""
USER_AGENT = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36"


@pytest.fixture
def phone(new_phone, address):
    phone = new_phone(size=SMALL_PHONE, user_agent=USER_AGENT, has_touch=True)
    phone.page.add_init_script(ANDROID)
    return phone.open(address)


def asked(phone, *calls):
    """A natural 1 or 12 vibrates more than once."""
    same = "(calls) => `${[...new Set(window.calls)]}` === `${calls}`"
    phone.page.wait_for_function(same, arg=list(calls))
    return phone


def test_vibration_and_keeping_the_screen_on_follow_the_settings(phone):
    asked(phone.tap(ROLL), "vibrate")
    phone.tap("Menu", "Settings", "Vibrate on a roll", "Keep the screen on")
    asked(phone, "vibrate", "awake")
    asked(phone.open(), "awake")
    asked(phone.tap("Keep the screen on", "Back", "Back", ROLL), "awake", "asleep")


def test_the_back_button_closes_one_panel_at_a_time(phone, address):
    phone.tap("Menu", "Settings").sees("Appearance")
    phone.page.evaluate("history.back()")
    expect(phone.button("Settings")).to_be_attached()
    phone.page.wait_for_timeout(500)
    phone.page.evaluate("history.back()")
    expect(phone.button(ROLL)).to_be_attached()
    assert phone.page.url.startswith(address)


def test_the_keyboard_hides_neither_the_field_nor_the_main_button(phone):
    phone.tap("Characters", "Sample party", "Dice tray").type("Dice", "2d6")
    left = 300
    phone.page.evaluate(
        """(value) => {
          Object.defineProperty(visualViewport, "height", { value });
          visualViewport.dispatchEvent(new Event("resize"));
        }""",
        left,
    )
    expect(phone.button("Menu")).to_have_count(0)
    phone.page.wait_for_timeout(1000)
    for target in (phone.page.get_by_role("textbox"), phone.button("Roll")):
        box = target.bounding_box()
        assert box["height"] >= 40
        assert 0 <= box["y"] <= left - box["height"]


def test_two_tabs_on_the_local_server_show_the_same_game(new_phone, address):
    first = new_phone().open(address)
    second = Phone(first.page.context.new_page()).open(address)
    second.tap("Sheet", "Load the sample party")
    first.sees("Bruna").tap(ROLL).sees("Again")
    second.tap("Undo", "Undo").sees("No character yet")
    expect(first.saying("Bruna")).to_have_count(0)
