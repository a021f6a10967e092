import pytest

from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.size import Size
from companion.rules.umbral.states import State
from companion.ui.kit.button import Button
from tests.support.player import Player
from tests.support.store import session_with

SWORD = Weapon(id=1, name="Sword")
GOBLIN = Foe(id=1, name="Goblin", attack=10, defence=11, max_stamina=6)
TROLL = Foe(id=2, name="Troll", attack=13, defence=11, max_stamina=30, size=Size.LARGE)


@pytest.fixture
def player():
    campaign = Campaign(bestiary=(GOBLIN, TROLL))
    for name in ("Ana", "Bo", "Cai"):
        hero = Character(name=name, vigor=2, dexterity=1, armour=2, weapons=(SWORD,))
        campaign = campaign.with_newcomer(hero)
    return Player(session_with("umbral", campaign))


def facing(player, foe):
    return player.tap("Table", "Add foes", foe)


def test_a_lone_player_trades_blows_with_one_tap_each(player):
    player.tap("Attack", "Lower Their Defence").will_roll(9, 1, 12, 3).tap("Attack +2 against 11")
    assert "4 damage, from potency 4" in player.text
    player.taps = 0
    assert "The foe: stamina 10 → 6" in player.tap("Apply").text
    assert "critical hit" in player.tap("Defend").text
    player.tap("Apply")
    assert player.character.stamina == 14 - 8
    assert "14 against 11" in player.tap("Attack").text
    assert "5 against 11" in player.tap("Again").text
    assert player.taps == 5


def test_breath_cancels_a_blow_even_after_it_was_applied(player):
    player.will_roll(8).tap("Defend", "Defend +3 against 12", "Apply")
    assert player.character.stamina == 10
    player.tap("No damage")
    assert (player.character.stamina, player.character.breath) == (14, 2)


def test_defence_odds_are_the_attackers(player):
    # +3 against 12: 1-5 are full hits, 6-9 hits, 10-11 grazes, and a 12 lowers a graze to a miss.
    assert "Full hit 42%, Hit 33%, Graze 17%, Miss 8%" in player.tap("Defend").text


def test_six_goblins_come_in_one_step(player):
    player.tap("Table", "Add foes", "6", "Goblin")
    assert [foe.name for foe in player.campaign.foes] == [f"Goblin {n}" for n in range(1, 7)]
    assert player.tap("Undo").campaign.foes == ()


@pytest.mark.parametrize(("foe", "bonuses"), [("Goblin", (2, 3, 4)), ("Troll", (2, 2, 3))])
def test_mobbing_is_counted_by_target_and_size(player, foe, bonuses):
    facing(player, foe)
    for name, bonus in zip(("Ana", "Bo", "Cai"), bonuses, strict=True):
        player.will_roll(2).tap(name, f"Attack: {foe}", f"Attack +{bonus} against 11", "Back")
    assert player.button("Cai").caption == "14/14\nused: Action"
    player.tap("Next round", "Attack: " + foe)
    assert player.button("Attack +2 against 11")


def test_a_spent_action_is_refused_with_a_way_on(player):
    facing(player, "Goblin").will_roll(2, 2).tap("Attack: Goblin", "Attack +2")
    assert "This round's action is used." in player.text
    assert player.button("Again").caption == "as an extra"
    assert not player.tap("Do it anyway").button("Attack +2").why_not


def test_a_charge_attacks_with_advantage_and_defends_with_disadvantage(player):
    facing(player, "Goblin").will_roll(3, 4, 9, 10).tap("manoeuvres", "Charge", "Attack +2")
    assert "Advantage: Charging" in player.text
    assert "9 (worst of two)" in player.tap("Defend").text


def test_help_gives_the_ally_advantage_once(player):
    facing(player, "Goblin").tap("manoeuvres", "Help", "Bo", "Back", "Bo", "Attack: Goblin")
    assert "Advantage: Helped" in player.will_roll(3, 4).tap("Attack +2").text
    assert not player.character.turn.helped


def test_whoever_steps_in_takes_the_blow(player):
    facing(player, "Goblin").tap("manoeuvres", "Interpose", "Bo", "Back", "Bo", "Defend: Goblin")
    player.will_roll(7).tap("Defend +3 against 10", "Apply")
    assert [hero.stamina for hero in player.campaign.characters] == [10, 14, 14]


def test_a_held_action_is_spent_as_the_response(player):
    facing(player, "Goblin").tap("manoeuvres", "Hold").type("What are you waiting for?", "a move")
    player.tap("Hold the action", "Held action, a move").will_roll(5).tap("Attack +2")
    turn = player.character.turn
    assert (turn.acted, turn.responded, turn.holding) == (True, True, None)


def test_pulling_away_and_breaking_free(player):
    facing(player, "Goblin").will_roll(4, 9, 9).tap("manoeuvres", "Pull away", "Defend +3")
    assert "4 (worst of two)" in player.text
    assert "10 against 10" in player.tap("Back", "Break free", "Roll +1").text


def test_a_shove_is_opposed(player):
    facing(player, "Goblin").will_roll(6, 5).tap("manoeuvres", "Shove", "Roll +2")
    assert "8 against 5" in player.text


def test_the_action_buys_a_second_movement_and_no_third(player):
    facing(player, "Goblin").tap("manoeuvres", "Move", "Aim")
    assert player.character.turn.acted
    assert player.button("Reload").why_not


def test_a_large_foe_sweeps_two_at_double_potency(player):
    facing(player, "Troll").tap("Troll", "Sweep", "Ana", "Bo")
    assert player.button("Cai").why_not
    player.will_roll(10, 10).tap("Ana +3", "Apply", "Bo +3", "Apply")
    assert [hero.stamina for hero in player.campaign.characters] == [6, 6, 14]


def test_a_large_foe_is_feared_by_its_size(player):
    assert facing(player, "Troll").tap("Troll", "Fear").button("Roll +0 against 12")


def test_a_round_tells_who_bled_and_an_episode_whose_breath_is_back(player):
    changes = {"states": (State.BLEEDING,), "breath": 1}
    player.act(lambda: player.app.edit_character(lambda hero: hero.but(**changes)))
    assert "Ana bleeds: stamina 14 → 13" in facing(player, "Goblin").tap("Next round").text
    assert player.tap("New scene").character.breath == 1
    assert "Breath is full again: Ana" in player.tap("New episode").text
    assert player.character.stamina == 13


def test_a_new_kind_of_foe_is_kept_in_the_bestiary(player):
    player.tap("Table", "Add foes", "New kind of foe").type("Name", "Wight")
    player.tap("Raise Attack", "Huge", "2", "Put 2 on the table")
    assert [(foe.name, foe.attack) for foe in player.campaign.foes][-1] == ("Wight 2", 13)
    assert player.campaign.bestiary[-1].scaled_potency == 12


def test_a_kind_of_foe_needs_no_name(player):
    player.tap("Table", "Add foes", "New kind of foe", "2", "Put 2 on the table")
    assert [foe.name for foe in player.campaign.foes] == ["Foe 1", "Foe 2"]


@pytest.mark.parametrize(
    ("abandoned", "way", "button"),
    [
        ("Charge", ("Attack: Goblin",), "Attack +2"),
        ("Charge", ("Rolls", "Attack"), "Attack +2"),
        ("Charge", ("Sheet", "Attack +2"), "Attack +2 against"),
        ("Pull away", ("Defend: Goblin",), "Defend +3"),
        ("Pull away", ("Rolls", "Defend"), "Defend +3"),
        ("Pull away", ("Sheet", "Defend"), "Defend +3"),
    ],
)
def test_a_manoeuvre_that_was_not_rolled_is_forgotten(player, abandoned, way, button):
    facing(player, "Goblin").tap("manoeuvres", abandoned)
    assert player.button(button).caption in ("Advantage", "Disadvantage")
    assert player.tap("Back", "Back", *way).button(button).caption == ""


def test_the_blow_in_return_is_a_plain_one(player):
    facing(player, "Goblin").tap("manoeuvres", "Pull away", "Back", "Back", "Attack: Goblin")
    player.will_roll(2, 9).tap("Attack +2", "Defend")
    assert "Goblin attacks" in player.text
    assert "9 (d12)" in player.text


def test_the_long_weapon_is_drawn_for_its_response(player):
    assert player.tap("Manoeuvres").button("Long weapon").why_not == "you have none"
    pike = Weapon(id=2, name="Pike", long=True)
    player.act(lambda: player.app.edit_character(lambda hero: hero.but(weapons=(SWORD, pike))))
    player.tap("Long weapon, Pike")
    assert "Attack · Long weapon" in player.text
    assert player.button("Pike").selected
    assert not player.button("Attack +2").why_not


def test_felling_the_last_foe_offers_to_end_the_fight(player):
    facing(player, "Goblin").will_roll(12).tap("Attack: Goblin", "Attack +2", "Apply")
    assert not {"Defend", "Again"} & {each.label for each in player.widgets(Button)}
    assert "The fight is over" in player.tap("End the fight").text
    assert player.campaign.foes == ()


def test_a_lone_player_goes_on_to_the_next_foe_with_the_same_numbers(player):
    player.tap("Attack", "Lower Their Defence").will_roll(12, 12)
    player.tap("Attack +2", "Apply", "Again", "Apply")
    assert player.campaign.lone_foe.stamina == 0
    foe = player.tap("the next one").campaign.lone_foe
    assert (foe.stamina, foe.defence) == (10, 11)


def test_the_lone_foe_bleeds_under_its_usual_name(player):
    player.tap("Attack", "all its numbers", "States", "Bleeding", "Back", "Back", "Back")
    assert "The foe bleeds: stamina 10 → 9" in player.tap("Table", "A round passes").text


def test_foes_left_over_from_the_last_scene_go_in_one_tap(player):
    assert facing(player, "Goblin").tap("New scene", "clear them all").campaign.foes == ()


def test_a_shove_shows_both_sums(player):
    assert "d12 + 2 Vigor, against d12 + 0 their bonus" in player.tap("Manoeuvres", "Shove").text
