import pytest

from companion.ui.umbral.spells.scales import Scales
from companion.ui.widgets.base import Room, walk
from companion.ui.widgets.choices import Option, chips
from companion.ui.widgets.text import Text


@pytest.mark.parametrize(
    ("width", "texts"),
    [(400, ["Reichweite", "Berührung", "Nah"]), (200, ["Berührung", "Nah\nReichweite"])],
)
def test_the_lead_stands_beside_its_row_or_on_the_chosen_chip(width, texts):
    row = chips([Option(0, "Berührung"), Option(1, "Nah")], 1, print, lead="Reichweite")
    fitted = Scales([row]).fitted(Room(width))
    assert [each.plain for each in walk(fitted) if isinstance(each, Text)] == texts
