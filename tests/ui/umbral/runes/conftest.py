import pytest

from companion.rules.model import add
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.traits import Trade
from tests.support.player import Player
from tests.support.store import session_with


@pytest.fixture
def smith():
    """Makes Dorn, who carves at +5 and knows Khorn and Sunn, with Iria beside him."""

    def make(tab="Runes", language="en", archive=None, **changes):
        dorn = Character(
            name="Dorn",
            dexterity=3,
            trades=add((), Trade(name="Runesmith", grade=2, runic=True)),
            weapons=add((), Weapon(name="Hammer")),
            families=("khorn", "sunn"),
        ).but(**changes)
        campaign = Campaign(characters=add((), dorn, Character(name="Iria")))
        return Player(session_with("umbral", campaign), language=language, archive=archive).tap(tab)

    return make
