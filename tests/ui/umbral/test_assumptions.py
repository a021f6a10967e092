"""Every roll marks the guesses that bear on it, and follows the house rules as they change."""

import pytest

from companion.rules.edits import set_fields
from companion.rules.umbral import HouseRules, Spell
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.objects import Binding
from tests.rules.umbral.table import listed, runed
from tests.support.player import Player
from tests.support.store import session_with

ROLLS = [
    (),
    ("Fight",),
    ("Impulse",),
    ("Resist",),
    ("Opposed",),
    ("Spells",),
    ("Spells", "Prayer"),
    ("Runes",),
    ("Fight", "Manoeuvres", "Shove"),
    ("Fight", "Manoeuvres", "Break free"),
]


def playing(hero, **fields):
    return Player(session_with("umbral", Campaign(**fields).with_newcomer(hero)))


@pytest.mark.parametrize("way", ROLLS)
def test_each_roll_marks_the_scope_of_a_state_and_of_lith(way):
    plain = playing(Character()).tap(*way, "Assumed")
    assert "Which rolls" not in plain.text
    hero = Character(states=["shaken"], objects=listed(runed("lith")))
    player = playing(hero).tap(*way, "Assumed")
    assert "Which rolls Lith counts for" in player.text
    assert "Hinders every roll" in player.tap("Which rolls Shaken counts for").text


@pytest.mark.parametrize(
    "way", [way for way in ROLLS if way not in [(), ("Impulse",), ("Resist",)]]
)
def test_each_roll_marks_its_bands(way):
    player = playing(Character()).tap(*way, "Assumed", "Where each grade begins")
    assert "The margin each grade needs" in player.text


def test_an_attack_marks_what_the_foes_state_does():
    player = playing(Character(), foes=listed(Foe(states=["stunned"]))).tap("Fight")
    assert "Gives you advantage" in player.tap("Assumed", "What a foe's state does").text


@pytest.mark.parametrize("way", [(), ("Opposed",)])
def test_a_dropped_attribute_is_no_longer_rolled(way):
    hero = Character(vigor=1).with_attribute("Wits", 3)
    player = playing(hero, house_rules=HouseRules(extra_attributes=["Wits"])).tap(*way, "Wits 3")
    assert player.button("Roll +3")
    player.act(lambda: player.app.do(set_fields((), house_rules=HouseRules())))
    assert player.button("Roll +1")


def test_confirming_the_offered_bonus_does_not_count_breath_twice():
    player = playing(Character(will=2)).tap("Impulse", "Spend breath", "Bonus").enter("")
    assert player.button("Roll +6 against 12")


def test_a_large_fighter_without_weapons_is_shown_the_potency_that_counts():
    player = playing(Character(size="large")).tap("Fight", "More", "Raise Potency").will_roll(6)
    assert "3 to 6\n9" in player.tap("Attack +0").text


def test_deleting_a_binding_refills_nothing_where_essence_has_to_be_regained():
    rules = HouseRules(binding_returns_essence=False)
    hero = Character(will=2, bindings=listed(Binding(name="Ring", spell=Spell(potency=2))))
    player = playing(hero, house_rules=rules).tap("Sheet", "Ring")
    assert "no roll for using it" in player.text
    player.tap("Delete")
    assert (player.character.essence(rules), player.character.max_essence(rules)) == (3, 5)
