import pytest

from companion.ui.kit.base import Room, walk
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.text import Text
from companion.ui.umbral.spells.scales import Scales


@pytest.mark.parametrize(
    ("width", "texts"),
    [(400, ["Reichweite", "Berührung", "Nah"]), (200, ["Berührung", "Nah\nReichweite"])],
)
def test_the_lead_stands_beside_its_row_or_on_the_chosen_chip(width, texts):
    row = chips([Option(0, "Berührung"), Option(1, "Nah")], 1, print, lead="Reichweite")
    fitted = Scales([row]).fitted(Room(width))
    assert [each.plain for each in walk(fitted) if isinstance(each, Text)] == texts
