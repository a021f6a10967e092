"""An Umbral fight in the browser, with real dice so that its course is known."""

import pytest

from tests.support.browser import SMALL_PHONE

pytestmark = pytest.mark.browser


def test_a_fight_stays_within_the_tap_budget(new_phone, address):
    phone = new_phone(size=SMALL_PHONE).open(address).tap("Characters", "Sample party")

    def within(budget, *taps):
        phone.taps = 0
        assert phone.tap(*taps).taps <= budget

    phone.tap("Table", "Add foes", "6", "Goblin", "Fight Goblin 1", "My dice")
    # The face of a real die is not counted: the app's own dice need no tap.
    within(1, "Attack +5")
    phone.tap("7").sees("12 against 11", "4 damage", "Goblin 1: stamina 6 → 2")

    within(1, "Defend +4")
    phone.tap("1").sees("critical hit")
    within(1, "No damage")
    phone.sees("Breath cancels the damage")
    assert phone.button("Breath: 2").count() == 1
    within(1, "Defend +4")
    phone.tap("5").sees("Bruna: stamina 16 → 14")
    within(1, "Undo")
    assert phone.button("Stamina: 16 of 16").count() == 1

    within(1, "Next round")
    phone.sees("Round 2")
