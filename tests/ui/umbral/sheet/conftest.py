import pytest

from companion.rules.model import add
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.traits import Thread, Trade
from tests.support.player import Player
from tests.support.store import session_with


@pytest.fixture
def sheet():
    """Makes a player who is looking at Iria's sheet, with any of her fields changed."""

    def open_sheet(language="en", rules=None, **changes):
        hero = Character(
            name="Iria",
            vigor=1,
            dexterity=2,
            will=3,
            armour=1,
            money=2,
            trades=add((), Trade(name="Tracker", grade=3)),
            threads=add((), Thread(name="Fire", grade=2)),
            weapons=add((), Weapon(name="Sword", trade=1)),
        ).but(**changes)
        campaign = Campaign(house_rules=rules or {}).with_newcomer(hero)
        player = Player(session_with("umbral", campaign), language=language, paints=True)
        player.act(lambda: player.app.go("sheet"))
        return player

    return open_sheet
