"""What a screen reader is told, and what the keyboard reaches."""

import re

import pytest

from tests.support.browser import PAUSE, SAMPLES, SMALL_PHONE

pytestmark = pytest.mark.browser

LISTEN = """() => {
  window.said = [];
  const live = document.querySelectorAll("[aria-live]");
  const note = (changes) => changes.forEach(({ addedNodes }) =>
    addedNodes.forEach((node) => said.push(node.textContent)));
  live.forEach((region) => new MutationObserver(note).observe(region, { childList: true }));
}"""
NAMES = """() => [...document.querySelectorAll("[role=button], input, textarea")]
  .map((control) => (control.ariaLabel || control.textContent).trim())"""
FOCUSED = """() => {
  const { ariaLabel, textContent } = document.activeElement;
  const { top, bottom } = document.activeElement.getBoundingClientRect();
  return { name: (ariaLabel || textContent).split("\\n")[0], top, bottom };
}"""


def test_results_are_announced_and_every_control_has_a_name(new_phone, address):
    phone = new_phone(size=SMALL_PHONE).open(address).tap(SAMPLES)
    phone.page.evaluate(LISTEN)
    for count in (1, 2):
        phone.tap("My dice", re.compile("^9$"))
        phone.page.wait_for_function(
            "count => said.filter((text) => text.includes('Success')).length === count", arg=count
        )
    for screen in ("Sheet", "Spells", "Runes", "Table", "Change states", "Search"):
        assert all(phone.tap(screen).page.evaluate(NAMES)), screen


def test_tab_and_enter_reach_the_buttons_of_a_narrow_window(new_phone, address):
    phone = new_phone(size=SMALL_PHONE).open(address).tap(SAMPLES)
    # The very corner of an icon button, where nothing is drawn, takes a tap too.
    phone.page.mouse.click(SMALL_PHONE[0] - 40, 8)
    phone.sees("Campaigns").page.keyboard.press("Escape")
    for _ in range(6):
        phone.page.keyboard.press("Tab")
        phone.page.wait_for_timeout(PAUSE)
        if phone.page.evaluate("() => document.activeElement.textContent") == "Menu":
            break
    phone.page.keyboard.press("Enter")
    phone.sees("Campaigns")


def test_tab_goes_round_the_screen_in_order_and_keeps_its_button_in_sight(new_phone, address):
    phone = new_phone(size=(360, 560)).open(address).tap(SAMPLES)
    top = phone.button("Check").bounding_box()["y"]
    dock = phone.button("My dice").bounding_box()["y"]
    assert phone.button("History").bounding_box()["y"] > dock, "the screen has to need scrolling"

    def tab_to(name):
        for _ in range(40):
            phone.page.keyboard.press("Tab")
            phone.page.wait_for_timeout(PAUSE)
            if (stop := phone.page.evaluate(FOCUSED))["name"] == name:
                return stop
            assert stop["name"] != "My dice", f"the dock came before {name}"
        raise AssertionError(f"Tab does not reach {name}")

    assert tab_to("History")["bottom"] <= dock
    tab_to("My dice")
    assert tab_to("Check")["top"] == pytest.approx(top, abs=1)


def test_the_keyboard_gets_past_the_first_start(new_phone, address):
    phone = new_phone(size=SMALL_PHONE).open(address)
    for _ in range(12):
        phone.page.keyboard.press("Tab")
        phone.page.wait_for_timeout(PAUSE)
        if phone.page.evaluate(FOCUSED)["name"] == SAMPLES:
            break
    phone.page.keyboard.press("Enter")
    phone.sees("Bruna")
