"""A priest's scene on a small phone, with each step held to its budget of taps."""

import re

import pytest

from companion.play.record import Record, new_id
from companion.storage.folder import FolderStore
from tests.support.browser import SMALL_PHONE, served
from tests.support.magic import goblins
from tests.support.parties import with_samples

pytestmark = pytest.mark.browser


def face(number):
    return re.compile(rf"^{number}$")


def test_a_priests_scene(new_phone, tmp_path):
    player = with_samples("umbral").switch_to("Anxo")
    campaign, anxo = player.campaign.but(foes=goblins(1)), player.character.id
    record = Record(new_id(), "umbral", campaign, active=anxo)
    with FolderStore(tmp_path) as store:
        store.save(record)

    with served(tmp_path) as address:
        phone = new_phone(size=SMALL_PHONE).open(address)

        def within(budget, *taps):
            before = phone.taps
            phone.tap(*taps)
            assert phone.taps - before <= budget
            return phone

        within(2, "Spells", "Pray: Blessing").sees("No roll and no debt")

        # The app rolls this one, so its debt is 2 or 3, and breath spares him either.
        phone.tap("Saved")
        within(1, "Pray +5: Smite").sees("against 12")
        within(1, "No debt").sees("Breath waives the debt", "Debt: 0 of 5")
        within(1, "Undo").sees(re.compile(r"Debt: [23] of 5"))
        within(1, "Undo").sees("Debt: 0 of 5")

        phone.tap("Back", "Rolls")
        within(6, "Spells", "Magnitude: Prodigy", "Harms", "My dice", face(8))
        phone.sees("What you asked for.", "Debt: 2 of 5", "Goblin 1: stamina 10 → 4")

        # With real dice, repeating a roll takes one more tap, for the face.
        within(2, "Again", face(1)).sees("The Deaf", "Debt: 5 of 5")
        phone.tap("Debt:", "Precept kept").sees("Debt 5 → 4")
        phone.tap("Penance", "Back", "My dice", face(12)).sees("17 against 15", "The Voice")
        phone.tap("Errand").type("What the god asks", "Ring the bell").tap("Back")

    with FolderStore(tmp_path) as store:
        priest = store.load(record.id).campaign.character(anxo)
    assert (priest.debt, priest.breath) == (2, 3)
    assert [errand.name for errand in priest.errands] == ["Ring the bell"]
