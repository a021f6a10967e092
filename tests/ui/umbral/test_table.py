"""The game master's phone."""

import pytest

from companion.rules.model import add
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.foe import Foe, Seat
from companion.ui.kit.button import Button
from tests.support.fit import out_of_sight
from tests.support.parties import with_samples
from tests.support.player import Player
from tests.support.store import session_with

GOBLIN = Foe(name="Goblin", attack=10, defence=12, potency=2)
OGRE = Foe(name="Ogre", attack=13, defence=11, max_stamina=30, size="large")
NAMES = ("Ana", "Ben", "Cris", "Dani")


def master(language="en", **options):
    campaign = Campaign(
        bestiary=add((), GOBLIN, OGRE), seats=add((), *(Seat(name=name) for name in NAMES))
    )
    player = Player(session_with("umbral", campaign), **options).tap("Table")
    player.tap("Add foes", "3", "Goblin", "Add foes", "Ogre")
    player.app.host.language, player.taps = language, 0
    player.act(lambda: None)
    return player


def stamina(player):
    return [foe.stamina for foe in player.campaign.foes]


def shown(player):
    return player.text.replace("\u00a0", " ")


def test_damage_to_a_foe_takes_two_taps():
    player = master().tap("Goblin 1", "−4")
    assert (stamina(player), player.taps) == ([6, 10, 10, 30], 2)
    assert player.button("Goblin 1").caption.startswith("6 of 10")
    assert stamina(player.tap("Ogre", "Damage to Ogre").enter(14)) == [6, 10, 10, 16]


def test_a_whole_round_takes_thirteen_taps():
    player = master().tap("Goblin 1", "−4", "Goblin 2", "−2", "Goblin 3", "−8", "Ogre", "−6")
    said = []
    for foe, seat in [
        ("Ogre", "Ana"),
        ("Goblin 1", "Ben"),
        ("Goblin 2", "Ben"),
        ("Goblin 3", "Ben"),
    ]:
        player.tap(f"{foe} attacks {seat}")
        said += [line for line in player.text.splitlines() if line.startswith("Defend against")]
    assert said == [f"Defend against {number}" for number in (13, 10, 11, 12)]
    player.tap("Next round")
    assert (stamina(player), player.campaign.round, player.taps) == ([6, 8, 2, 24], 2, 13)


def test_mobbing_shows_on_each_row_until_the_round_ends():
    player = master().tap("Goblin 1", "0", "−2", "Goblin 1 attacks Ana", "Ogre", "−1")
    assert "mobbing\u00a0+2" in player.button("Goblin 1").caption
    assert "mobbing" not in player.button("Ogre").caption
    assert player.button("Ogre attacks Ana").caption == "against 14, mobbing\u00a0+1"
    assert "mobbing" not in player.tap("Next round", "Close the result").text


def test_a_fallen_goblin_neither_attacks_nor_mobs():
    player = master().tap("Goblin 1 attacks Ana", "Goblin 1", "−12", "Goblin 2", "−12")
    assert player.button("Goblin 3 attacks Ana").caption == "against 10"
    assert len(player.tap("clear the fallen").campaign.foes) == 2


def test_mobbing_is_counted_after_a_new_scene():
    player = master().tap("New scene", "Goblin 1 attacks Ana", "Goblin 2 attacks Ana")
    assert "Defend against 11" in player.text


def test_the_card_has_the_damage_for_a_player_who_only_names_a_total():
    player = master().tap("Ogre", "Ogre attacks Dani")
    assert "Damage: ≤ 9 → 16 · ≤ 13 → 8 · ≤ 16 → 4" in shown(player)


def test_a_charge_on_a_seat_holds_for_one_attack():
    player = master().tap("Ogre", "More on Ogre", "Charge", "Ogre attacks Ana")
    assert "potency 8 · Disadvantage" in player.text
    assert player.tap("Ogre", "More on Ogre").button("Action").selected


def test_the_open_foe_outlasts_a_restart_but_not_the_fight():
    player = master().tap("Goblin 2")
    player.restart()
    assert stamina(player.tap("−3")) == [10, 7, 10, 30]
    player.tap("New scene")
    assert "−3" not in [button.label for button in player.widgets(Button)]


def test_damage_that_was_named_survives_the_correction_of_an_earlier_roll():
    player = with_samples("umbral").tap("Table", "Add foes", "Troll", "Fight Troll")
    player.will_roll(6).tap("Attack +5", "Back", "Troll", "−6")
    assert stamina(player) == [20]
    assert stamina(player.tap("Raise")) == [16]


def test_holding_costs_a_foe_its_action():
    player = master().tap("Goblin 1", "More on Goblin 1", "This round", "Holding")
    assert player.campaign.foes[0].turn.acted
    assert not player.tap("Holding").campaign.foes[0].turn.acted


def test_stamina_set_by_hand_mobs_nobody():
    player = master().tap("Ogre", "More on Ogre", "Lower Stamina", "Lower Stamina", "Back")
    assert player.button("Ogre").caption == "28 of 30, Large"


def test_the_seven_sizes_are_folded():
    player = master().tap("Ogre", "More on Ogre")
    assert "Boundless" not in player.text
    assert player.tap("Size", "Huge").campaign.foes[-1].scaled_potency == 12


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_four_foes_and_four_seats_need_no_scrolling_on_a_small_phone(language):
    player = master(language, size=(360, 640))
    hidden = out_of_sight(player.root, 360, 640)
    assert [name for name in hidden if "Goblin" in name or "Ogre" in name] == []
