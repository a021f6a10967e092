"""The bestiary, seats, prepared encounters and the scene code: each case in both games."""

import pytest

from companion.play.games import GAMES, rules_of
from companion.ui.kit.button import Button
from tests.support.parties import with_samples
from tests.support.phones import pass_scene, phone

RAISE_A_NUMBER = {"umbral": "Raise Full stamina", "gilde": "Raise Maximum LP"}


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def player(game):
    return sampled(game).tap("Table")


def sampled(game):
    return phone(game, with_samples(game).campaign)


def blank(game):
    return phone(game, rules_of(game).campaign()).tap("Table")


def names(items):
    return [item.name for item in items]


def labels(player):
    return [button.label for button in player.widgets(Button)]


def edit_foe(player, game, name):
    player.tap(name, f"More on {name}")
    return player.tap("Edit") if game == "gilde" else player


def with_the_ford(player):
    player.tap("Prepare an encounter").type("Name", "The ford").tap(
        "Goblin", "Raise Goblin", "Wolf"
    )
    return player.type("Note", "The wolf flees first.").tap("Back")


def test_six_goblins_come_in_one_step(player):
    player.tap("Add foes", "6", "Goblin")
    assert names(player.campaign.foes) == [f"Goblin {number}" for number in range(1, 7)]
    assert player.tap("Undo").campaign.foes == ()


def test_a_seventh_foe_is_listed_and_named(player):
    player.tap("Add foes", "6", "Goblin", "Add foes", "Wolf")
    assert "Wolf" in labels(player)
    assert "Wolf is at the table." in player.text


def test_the_last_of_a_horde_is_listed_too(player):
    player.tap("Add foes", "Another number").enter(30).tap("Goblin", "Add foes", "Wolf")
    assert {"Goblin 30", "Wolf"} <= set(labels(player))


def test_backing_out_of_a_new_foe_or_encounter_leaves_nothing(player, game):
    before = player.campaign
    player.tap("Add foes", "New kind of foe", RAISE_A_NUMBER[game], "Back", "Back")
    player.tap("Prepare an encounter", "+ kind", "Back", "Back", "Seats", "Back")
    assert player.campaign == before


def test_a_half_made_foe_outlasts_a_restart_and_comes_as_often_as_asked(game):
    player = blank(game).tap("Add foes", "New kind of foe").type("Name", "Rat").tap("3")
    player.restart()
    player.tap("Put 3 on the table")
    assert names(player.campaign.foes) == ["Rat 1", "Rat 2", "Rat 3"]
    assert names(player.campaign.bestiary) == ["Rat"]


def test_a_new_kind_never_takes_the_place_of_its_namesake(player, game):
    bestiary = player.campaign.bestiary
    player.tap("Add foes", "New kind of foe", RAISE_A_NUMBER[game]).type("Name", "goblin")
    assert player.button("Only keep it").why_not == "The name Goblin is taken."
    player.tap("Put 1 on the table")
    assert (names(player.campaign.foes), player.campaign.bestiary) == (["goblin"], bestiary)


def test_an_edited_goblin_1_says_which_entry_it_writes(player, game):
    bestiary = player.campaign.bestiary
    edit_foe(player.tap("Add foes", "2", "Goblin"), game, "Goblin 1")
    assert "Goblin is in the bestiary." in player.text
    player.tap(RAISE_A_NUMBER[game])
    assert player.button("Update the bestiary").caption == "replaces Goblin"
    updated = player.tap("Update the bestiary").campaign.bestiary
    assert names(updated) == names(bestiary)
    assert updated[0] != bestiary[0]
    kept = player.tap("Undo", "Keep as a new kind").campaign.bestiary
    assert (kept[:-1], kept[-1].name) == (bestiary, "Goblin (2)")


def test_more_like_one_on_the_table(player, game):
    edit_foe(player.tap("Add foes", "Wolf"), game, "Wolf").tap("More like this…").enter(2)
    assert names(player.campaign.foes) == ["Wolf", "Wolf 2", "Wolf 3"]


def test_a_kind_is_edited_and_deleted(player):
    player.tap("Add foes", "Edit Wolf").type("Name", "Warg")
    assert "Warg" in names(player.campaign.bestiary)
    assert "Warg" not in player.tap("Delete").text


def test_a_bouncing_finger_deals_its_damage_once(player):
    player.tap("Add foes", "Wolf", "Wolf", "−6")
    player.hurry("−6", after=0.05)
    assert not player.campaign.foes[0].is_down


def test_seats_are_added_renamed_and_removed(game):
    player = blank(game).tap("Seats")
    for name in ("Ana", "Ben"):
        player.type("Name", name).tap("Add the seat")
    assert player.type("Name", "ANA").button("Add the seat").why_not == "The name Ana is taken."
    player.tap("Ben").type("Name", "Benito").tap("Back", "Ana", "Delete")
    assert names(player.campaign.seats) == ["Benito"]


def test_an_encounter_is_prepared_in_peace_and_started_with_one_tap(player):
    with_the_ford(player)
    assert (player.campaign.foes, player.campaign.in_fight) == ((), False)
    assert player.button("The ford").caption == "2 × Goblin, 1 × Wolf"
    player.tap("Start: The ford")
    assert names(player.campaign.foes) == ["Goblin 1", "Goblin 2", "Wolf"]
    assert player.campaign.in_fight
    assert "The wolf flees first." in player.text


def test_starting_one_never_discards_a_fight_and_it_can_be_used_again(player):
    with_the_ford(player).tap("The ford", "Start the fight", "Wolf", "−4")
    before = player.campaign
    player.tap("Join in: The ford")
    assert player.campaign.foes[:3] == before.foes
    assert (len(player.campaign.foes), player.campaign.period) == (6, before.period)
    assert player.tap("End the fight").campaign.fight_name == ""
    assert player.button("Start: The ford")
    assert "The wolf flees first." not in player.text


def test_an_encounter_says_which_of_its_kinds_is_gone(player):
    with_the_ford(player).tap("Add foes", "Edit Wolf", "Delete", "Back")
    assert player.button("The ford").caption == "Wolf is no longer in the bestiary."
    player.tap("The ford", "Remove", "Start the fight")
    assert names(player.campaign.foes) == ["Goblin 1", "Goblin 2"]


def test_the_scene_code_brings_the_foes_once_and_is_one_step_to_undo(player, game):
    with_the_ford(player).tap("Start: The ford")
    other = pass_scene(player, blank(game))
    assert names(other.campaign.foes) == ["Goblin 1", "Goblin 2", "Wolf"]
    assert not any(foe.tracked for foe in other.campaign.foes)
    pass_scene(player.tap("Goblin 1", "−12"), other)
    assert names(other.campaign.foes) == ["Goblin 2", "Wolf"]
    assert len(other.tap("Undo").campaign.foes) == 3


def test_a_scanned_foe_can_be_looked_at_and_shows_no_points(player, game):
    other = pass_scene(player.tap("Add foes", "Wolf"), blank(game)).tap("Table")
    assert "10" not in other.button("Wolf").caption
    assert "10/10" not in other.tap("Wolf").text


def test_hidden_numbers_stay_on_the_game_masters_phone():
    master = sampled("umbral").tap("Table", "Add foes", "Wolf", "Add foes", "Troll")
    master.tap("Show code", "Troll", "Back")
    wolf, troll = pass_scene(master, blank("umbral")).campaign.foes
    assert (wolf.numbers_known, wolf.defence) == (True, 11)
    assert not troll.numbers_known
    assert troll.attack != master.campaign.foes[1].attack
