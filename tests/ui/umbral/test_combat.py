"""One phone for the whole table: it keeps the foes' stamina, and counts the round."""

import random

import pytest

from companion.rules.edits import of_character, set_fields
from companion.rules.umbral import Spell
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.size import Size
from companion.rules.umbral.states import State
from companion.rules.umbral.traits import Trade
from companion.ui.kit.button import Button
from tests.support.fights import GOBLIN, SWORD, TROLL, fighters, goblins, stamina
from tests.support.umbral_captions import unsaid


def facing(*foes, **more):
    return fighters("Ana", "Bo", "Cai", foes=foes, **more).tap("Fight")


def labels(player):
    return {each.label for each in player.widgets(Button)}


@pytest.fixture
def player():
    return facing(GOBLIN)


def test_blows_are_traded_with_one_tap_each_and_their_damage_lands(player):
    player.taps = 0
    assert "4 damage, from potency 4" in player.will_roll(9, 1, 3).tap("Attack +2").text
    assert "Goblin: stamina 6 → 2" in player.text
    assert "critical hit" in player.tap("Defend +3").text
    assert player.character.stamina == 14 - 8
    assert "5 against 11" in player.tap("Attack +2").text
    assert player.taps == 3


def test_breath_cancels_a_blow_that_has_landed_and_is_then_spent_no_more(player):
    assert player.will_roll(7).tap("Defend +3").character.stamina == 10
    player.tap("No damage")
    assert (player.character.stamina, player.character.breath) == (14, 2)
    assert not {"Reroll", "Lower", "No damage"} & labels(player)


@pytest.mark.parametrize("glance", ["Breath", "Change states", "Search", "Menu"])
def test_a_glance_at_another_panel_loses_neither_damage_nor_breath(player, glance):
    player.tap("My dice", "Defend +3", "3")
    assert "8 damage" in player.tap(glance, "Back").text
    assert player.character.stamina == 6
    assert player.tap("No damage").character.stamina == 14


def test_undo_on_the_dice_pad_erases_no_earlier_roll(player):
    player.tap("My dice", "Attack +2", "9", "Defend +3", "3", "Reroll", "Undo")
    assert "What does the d12 show?" not in player.text
    assert (stamina(player.campaign.foes), player.character.stamina) == ([2], 14)


def test_a_blow_comes_back_after_a_restart_with_its_choices(player):
    player.will_roll(3).tap("Defend +3", "Charge")
    player = player.restart()
    assert "Charge" in player.button("Attack +2").caption
    assert player.will_roll(11, 2).tap("Reroll").character.stamina == 14


def test_the_odds_and_the_accent_are_those_of_the_roll_on_screen():
    player = facing(GOBLIN.but(attack=12))
    assert "Attack: Success or better 33%" in player.text
    # +3 against 12: 1-5 are full hits, 6-9 hits, 10-11 grazes, and a 12 lowers a graze to a miss.
    assert "Full hit 42%, Hit 33%, Graze 17%, Miss 8%" in player.tap("Defend +3").text
    assert "Defend: Graze or better 25%" in player.text
    assert player.button("Defend +3").key == "main"


def test_another_foe_meets_the_same_die():
    player = facing(GOBLIN, TROLL).will_roll(9).tap("Attack +2", "Other foe", "Troll")
    assert stamina(player.campaign.foes) == [6, 26]
    assert "Sword · Troll" in player.text


@pytest.mark.parametrize(("foe", "bonuses"), [(GOBLIN, (2, 3, 4)), (TROLL, (2, 2, 3))])
def test_mobbing_is_counted_by_target_and_size(foe, bonuses):
    player = facing(foe).tap("Table")
    for name, bonus in zip(("Ana", "Bo", "Cai"), bonuses, strict=True):
        player.will_roll(2).tap(name, f"Fight {foe.name}", f"Attack +{bonus}", "Back")
    assert "has acted" in player.button("Cai").name
    assert player.tap("Next round", f"Fight {foe.name}").button("Attack +2")


def test_defend_says_the_number_that_it_rolls_against():
    player = facing(*goblins(2)).will_roll(12, 12).tap("Defend +3", "Goblin 2")
    assert player.button("Defend +3").caption == "Goblin 2 · against 11 · mobbing +1"
    assert "15 against 11" in player.tap("Defend +3").text


def test_the_seventh_foe_is_two_taps_away_and_then_in_sight():
    player = facing(*goblins(7)).tap("All foes", "Goblin 7")
    assert player.button("Goblin 7").selected
    assert "Goblin 7" in player.button("Attack +2").caption


def test_a_spent_action_is_never_a_dead_end(player):
    player.will_roll(2, 2).tap("Attack +2")
    assert player.button("Attack +2").caption == "Goblin · against 11 · as an extra"
    assert "This round's action is used." in player.tap("Manoeuvres", "Shove").text
    assert not player.tap("Do it anyway").button("Roll +2").why_not
    assert player.tap("Back", "Back", "Next round").button("Attack +2").caption.endswith("11")


@pytest.mark.parametrize(
    ("taps", "word"),
    [
        (["Advantage"], "Advantage"),
        (["More", "Throw it"], "thrown"),
        (["Mobbing: +2"], "mobbing +2"),
        (["More", "Extra"], "as an extra"),
    ],
)
def test_a_choice_for_one_roll_is_on_the_button_and_goes_with_the_roll(player, taps, word):
    assert word in player.tap(*taps).button("Attack +").caption
    player.will_roll(2, 2).tap("Attack +", "Next round")
    assert player.button("Attack +2").caption == "Goblin · against 11"


def test_a_choice_that_was_never_rolled_does_not_reach_the_next_episode(player):
    player.tap("Advantage", "More", "Throw it", "Table", "New episode", "Rolls")
    assert player.button("Attack +2").caption == "Goblin · against 11"


def test_again_on_another_tab_says_all_that_it_uses(player):
    player.tap("Table", "Fight Goblin", "Advantage", "My dice", "Attack +2", "2", "3", "Back")
    assert player.button("Again").caption == (
        "+2 against 11 · Sword · my dice · Goblin · as an extra"
    )
    assert "5 (d12)" in player.tap("Again", "5").text


def test_a_charge_attacks_with_advantage_and_defends_with_disadvantage(player):
    assert "Advantage: Charging" in player.will_roll(3, 4, 9, 10).tap("Charge", "Attack +2").text
    assert "9 (worst of two)" in player.tap("Defend +3").text


def test_help_gives_the_ally_advantage_once(player):
    player.tap("Manoeuvres", "Help", "Bo", "Back", "Table", "Bo", "Fight Goblin")
    assert "Advantage: Helped" in player.will_roll(3, 4).tap("Attack +2").text
    assert not player.character.turn.helped


def test_whoever_steps_in_takes_the_blow(player):
    player.tap("Manoeuvres", "Interpose", "Bo", "Back", "Table", "Bo", "Fight Goblin")
    assert player.button("Defend +3").caption.startswith("Ana · ")
    assert stamina(player.will_roll(7).tap("Defend +3").campaign.characters) == [10, 14, 14]


def test_a_held_action_is_spent_as_the_response(player):
    player.tap("Manoeuvres", "Hold").type("What are you waiting for?", "a move")
    player.tap("Hold the action", "Held action, a move").will_roll(5).tap("Attack +2")
    turn = player.character.turn
    assert (turn.acted, turn.responded, turn.holding) == (True, True, None)


def test_pulling_away_and_breaking_free(player):
    player.will_roll(4, 9, 9).tap("Manoeuvres", "Pull away", "Defend +3")
    assert "4 (worst of two)" in player.text
    assert "10 against 10" in player.tap("Manoeuvres", "Break free", "Roll +1").text


def test_a_shove_is_opposed_and_shows_both_sums(player):
    player.will_roll(6, 5).tap("Manoeuvres", "Shove", "More")
    assert "d12 + 2 Vigor, against d12 + 0 their bonus" in player.text
    assert "8 against 5" in player.tap("Roll +2").text


def test_the_action_buys_a_second_movement_and_no_third(player):
    assert player.tap("Manoeuvres", "Move", "Aim").character.turn.acted
    assert player.button("Reload").why_not


@pytest.fixture
def swept():
    return facing(TROLL).tap("Table", "Troll", "More on Troll", "Sweep", "Ana", "Bo")


def test_a_large_foe_sweeps_two_at_double_potency_and_both_rolls_stay_open(swept):
    assert swept.button("Cai").why_not
    swept.will_roll(10, 10).tap("Ana +3 against 13", "Bo +3 against 13")
    assert stamina(swept.campaign.characters) == [6, 6, 14]
    assert len(swept.session.open_rolls()) == 2


def test_undo_in_a_sweep_brings_the_targets_button_back(swept):
    swept.will_roll(10, 10, 12).tap("Ana +3", "Bo +3", "Undo", "Bo +3 against 13")
    assert stamina(swept.campaign.characters) == [6, 14, 14]


def test_a_sweeps_roll_shows_its_sources_and_can_be_overruled(swept):
    assert "d12 + 1 Dexterity + 2 protection, against 13 Attack" in swept.text
    swept.tap("Threshold").enter(5).will_roll(10).tap("Ana +3 against 5")
    assert swept.button("Bo +3 against 13")


def test_the_pad_says_whose_roll_it_is(swept):
    assert "What does the d12 show?\nBo" in swept.tap("My dice", "10", "My dice").text


def test_a_large_fighter_sweeps_those_who_stand_with_one_action():
    fallen = GOBLIN.but(name="Corpse", stamina_lost=6)
    player = facing(fallen, *goblins(2), hero={"size": Size.LARGE}).tap("Manoeuvres", "Sweep")
    assert "Corpse" not in labels(player)
    player.will_roll(9, 7).tap("Goblin 1", "Goblin 2", "Goblin 1 +2", "Goblin 2 +2")
    assert stamina(player.campaign.foes) == [0, 0, 2]
    assert len(player.session.open_rolls()) == 2


def test_a_large_foe_is_feared_by_its_size():
    player = facing(TROLL).tap("Table", "Troll", "More on Troll", "Fear")
    assert player.button("Roll +0 against 12")


def test_a_round_tells_who_bled_and_an_episode_whose_breath_is_back(player):
    worn = set_fields(of_character(player.character.id), states=[State.BLEEDING], breath=1)
    player.act(lambda: player.app.do(worn))
    assert "Ana bleeds: stamina 14 → 13" in player.tap("Next round").text
    assert player.tap("Table", "New scene").character.breath == 1
    assert "Breath is full again: Ana" in player.tap("New episode").text
    assert player.character.stamina == 13


@pytest.mark.parametrize(("abandoned", "button"), [("Charge", "Attack"), ("Pull away", "Defend")])
def test_a_manoeuvre_that_was_not_rolled_is_forgotten(player, abandoned, button):
    player.tap("Table", "manoeuvres", abandoned)
    assert "dvantage" in player.button(f"{button} +").caption
    assert "dvantage" not in player.tap("Back", "Fight Goblin").button(f"{button} +").caption


def test_the_blow_in_return_is_a_plain_one(player):
    player.will_roll(2, 9).tap("Manoeuvres", "Pull away", "Attack +2", "Defend +3")
    assert "Goblin attacks" in player.text
    assert "9 (d12)" in player.text


def test_the_long_weapon_is_drawn_for_its_response(player):
    assert player.tap("Manoeuvres").button("Long weapon").why_not == "you have none"
    player = facing(GOBLIN, hero={"weapons": (SWORD, Weapon(id=2, name="Pike", long=True))})
    assert player.tap("Manoeuvres", "Long weapon, Pike").button("Pike").selected
    assert "Long weapon" in player.button("Attack +2").caption


def test_felling_the_last_foe_offers_to_end_the_fight(player):
    assert "The fight is over" in player.will_roll(12).tap("Attack +2", "End the fight").text
    assert player.campaign.foes == ()


def test_foes_left_over_from_the_last_scene_go_in_one_tap(player):
    assert player.tap("Table", "New scene", "clear them all").campaign.foes == ()


def test_a_blow_and_its_reroll_are_one_entry_in_the_journal(player):
    player.will_roll(9, 2, 3).tap("Attack +2", "Reroll", "Check", "History")
    assert player.text.count("Sword · Goblin") == 1
    assert "damage" not in player.text


def test_a_blow_at_numbers_not_told_can_be_read_against_a_foe_afterwards(player):
    player.will_roll(9).tap("Not told", "Attack +2", "Other foe", "Goblin")
    assert stamina(player.campaign.foes) == [2]


@pytest.mark.parametrize("closed", [False, True])
def test_damage_with_no_target_waits_on_every_tab_until_it_is_placed(closed):
    player = fighters(foes=goblins(2)).will_roll(5, 3)
    dart = Cast(usual_bonus=5, spell=Spell(potency=1, harmful=True))
    player.tap("Spells").act(lambda: player.app.do(dart))
    player.tap("Rolls", *["Roll +0"] * closed)
    assert "4 damage waits" in player.text
    player.tap("Place", "Goblin 2", *["Hit 1 foe"] * closed)
    assert (stamina(player.campaign.foes), player.campaign.waiting) == ([6, 2], ())


def test_a_trade_on_the_sheet_leads_to_a_check_even_during_a_fight():
    player = facing(GOBLIN, hero={"trades": [Trade(id=1, name="Cook", grade=2)]})
    assert player.tap("Sheet", "Cook").button("Roll +4 against 12")


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_chosen_a_blow_uses_what_its_button_said(seed):
    chance = random.Random(seed)
    player = facing(*goblins(2), TROLL)
    choices = ["Advantage", "Disadvantage", "Charge", "Mobbing: +2", "Not told", "Next round"]
    for _blow in range(12):
        player.tap(*chance.sample(choices, 2))
        button = player.button(chance.choice(["Attack +", "Defend +"]))
        if not button.why_not:
            player.act(button.on_tap)
            assert unsaid(button.name, player.session.latest) == []
