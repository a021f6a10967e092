import pytest

from companion.rules import dice
from companion.rules.dice.rolling import roll
from companion.rules.dice.source import ScriptedDice
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.character import Character
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.traits import Trade
from companion.rules.umbral.variables import dice_names
from companion.ui.kit.i18n import LANGUAGES, speaking
from companion.ui.kit.words import say
from companion.ui.tray.screen import tray
from tests.support.parties import with_samples


def with_a_sheet(game, language="en"):
    player = with_samples(game, language)
    player.act(player.app.opener(tray))
    return player


def test_gilde_lends_its_names():
    player = with_a_sheet("gilde").type("Dice", "w6+lvl")
    assert "2 (1d6) + 3 Lvl" in player.will_roll(2).tap("Roll w6").text


@pytest.mark.parametrize("names", ["Vigor+Soldier", "vigor + soldado", "KRAFT+Soldat"])
def test_umbral_lends_attributes_and_trades_in_any_language(names):
    player = with_a_sheet("umbral").type("Dice", f"1d12+{names}").will_roll(4).tap("Roll 1d12")
    assert player.session.latest.result.rolled.total == 4 + 3 + 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_attribute_and_sample_trade_has_its_name_in_every_language(language):
    english = with_samples("umbral").campaign
    for hero in with_samples("umbral", language).campaign.characters:
        with speaking(language):
            names = [*map(say, Attribute), *(trade.name for trade in hero.trades)]
        total = hero.vigor + hero.dexterity + hero.will + sum(it.grade for it in hero.trades)
        assert dice.odds("+".join(names), english.dice_names(hero.id)) == {total: 1}


def test_a_trade_cannot_shadow_the_dice():
    trades = (Trade(id=1, name="D", grade=3), Trade(id=2, name="Sword-dancer 2", grade=2))
    names = dice_names(Character(trades=trades), HouseRules())
    assert roll("d12+sword-dancer 2", ScriptedDice([5]), names).total == 7
