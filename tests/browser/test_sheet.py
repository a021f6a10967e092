"""Typing on the sheet, where the first letter makes a thing and must not cost the focus."""

import pytest

from companion.play.library import Library
from companion.storage.folder import FolderStore
from tests.support.browser import SMALL_PHONE, served

pytestmark = pytest.mark.browser


def test_names_are_typed_in_one_go(new_phone, tmp_path):
    with served(tmp_path) as address:
        phone = new_phone(size=SMALL_PHONE).open(address).tap("Sheet", "New character")
        phone.type("Name", "Dorn of the Deep").type("Add a trade", "Runesmith of Murnos")
        phone.type("Add a trade", "Miner").tap("Done", "Add gear")
        phone.type("Name", "A lantern and oil").tap("Done").sees("A lantern and oil")

    with FolderStore(tmp_path) as store:
        (hero,) = (it for each in Library(store).all() for it in each.campaign.characters)
    assert hero.name == "Dorn of the Deep"
    assert [each.name for each in hero.trades] == ["Runesmith of Murnos", "Miner"]
    assert [each.name for each in hero.gear] == ["A lantern and oil"]
