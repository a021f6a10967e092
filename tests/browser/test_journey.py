"""A newcomer's first evening on the local server, at phone size."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import SMALL_PHONE, served

pytestmark = pytest.mark.browser


def test_a_character_a_spell_and_a_runed_weapon_outlive_the_app(new_phone, tmp_path):
    with served(tmp_path) as address:
        phone = new_phone().open(address).tap("Characters", "New character")
        phone.type("Name", "Iria Müller").tap("Will 1")
        phone.type("Add a thread", "Fire").tap("Done", "Rolls", "Will", "My dice", "11")
        phone.sees("12 against 12")

        # Two steps make threshold 12 and cost 2. A 3 misses by 7: backlash for 2.
        phone.tap("Spells", "Potency: Notable", "Reach: Near", "My dice", "3").sees("Backlash")
        expect(phone.button("Stamina: 8 of 10")).to_be_attached()
        phone.tap("Undo")
        expect(phone.button("Stamina: 10 of 10")).to_be_attached()
        expect(phone.button("Essence: 5 of 5")).to_be_attached()
        phone.tap("Redo")

        phone.tap("Runes", "Carve on", "Hand weapon", "My dice", "12").sees("The runes sing")
        # The field still has focus when the app closes.
        phone.tap("Sheet", "Notes").type("Notes", "Owes Teo a horse")

    with served(tmp_path) as address:
        phone = new_phone().open(address)
        for kept in ("Characters, Iria Müller", "Stamina: 8 of 10", "Essence: 3 of 5"):
            expect(phone.button(kept)).to_be_attached()
        # The weapon's Sarr guards: 9 + 0 Dexterity + 1.
        expect(phone.tap("Back").button("Defence: 10")).to_be_attached()
        phone.tap("Menu", "Journal", "Every roll", "Show edits").sees("Owes Teo a horse")


def test_a_double_tap_the_back_button_and_the_keyboard(new_phone, address):
    phone = new_phone().open(address).tap("Characters", "Sample party")
    page = phone.page
    page.keyboard.press("r")
    phone.sees("Vigor check")
    page.wait_for_timeout(1000)
    while not phone.button("Reroll").count():  # Nothing beats a natural 12.
        phone.tap("Again")
    phone.button("Reroll").dblclick(delay=40)
    phone.sees("Rerolled")
    phone.tap("Menu")
    expect(phone.button("Breath: 2")).to_be_attached()

    phone.tap("Settings")
    page.go_back()
    expect(phone.button("Campaigns")).to_be_attached()
    page.keyboard.press("Escape")
    expect(phone.button(re.compile(r"^Roll \+"))).to_be_attached()
    page.keyboard.press("Control+z")
    expect(phone.button("Breath: 3")).to_be_attached()


def test_a_tab_stays_where_it_was_scrolled_to(new_phone, address):
    phone = new_phone(size=SMALL_PHONE).open(address).tap("Characters", "Sample party")
    unscrolled = phone.tap("Sheet").button("Bow").bounding_box()
    phone.scroll(200).page.wait_for_timeout(600)
    scrolled = phone.button("Bow").bounding_box()
    assert scrolled["y"] < unscrolled["y"] - 100
    phone.tap("Menu", "Back", "Rolls", "Sheet")
    assert phone.button("Bow").bounding_box() == scrolled


def test_the_keyboard_reaches_only_what_is_in_sight(new_phone, address):
    phone = new_phone().open(address).tap("Characters", "Sample party", "Sheet", "Rolls", "Menu")
    reached = set()
    for _ in range(30):
        phone.page.keyboard.press("Tab")
        phone.page.wait_for_timeout(150)
        reached.add(phone.page.evaluate("document.activeElement.textContent"))
    assert {"Undo", "Back", "Settings"} <= reached

    phone.tap("Search")
    expect(phone.page.get_by_role("textbox")).to_be_focused()
