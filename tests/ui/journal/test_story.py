"""The journal as a story, its notes and its recap."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from companion.play.games import GAMES
from companion.play.journal import Journal
from companion.play.reading import lines
from companion.rules.edits import of_character, set_fields
from companion.rules.encounter.foes import AddFoes, HurtFoe, add_new_foes
from companion.rules.gilde.actions import attacks, contests, turns
from companion.rules.gilde.actions.guild import Award
from companion.rules.gilde.actions.hits import Receive
from companion.rules.gilde.creature import Who
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.attempt import FollowUp
from companion.rules.umbral.actions.check import Check
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.progress import GainMilestone
from companion.rules.umbral.actions.time import (
    BeginEpisode,
    BeginScene,
    EndFight,
    NextRound,
)
from companion.rules.umbral.foe import Foe
from companion.storage.importing import read
from companion.ui.journal.entries import opener
from companion.ui.journal.screens import journal
from companion.ui.journal.view import View
from tests.storage.support import SAMPLES
from tests.support.fit import out_of_sight
from tests.support.parties import with_samples
from tests.support.player import Player


def do(player, command, *faces):
    player.will_roll(*faces).act(lambda: player.app.do(command))
    return player.session.latest


def blow(player, face):
    """With a bonus of 5 against a goblin's 12, the sword deals 4 on a 7 and 8 on an 11."""
    foe = next((foe.id for foe in player.campaign.foes if not foe.is_down), None)
    return do(player, Attack(who=1, weapon=player.character.weapons[0].id, foe=foe), face)


def with_goblins(player=None):
    """Their coming begins the fight."""
    player = player or with_samples("umbral")
    do(player, add_new_foes(Foe(name="Goblin", max_stamina=10, defence=12), 3))
    return player


def noted(player, text):
    return player.tap("Menu", "Add a note").type("Note", text).tap("Add to the journal")


def an_evening(**options):
    player = with_samples("umbral", **options)
    do(player, Check(who=1, threshold=12), 1)
    do(player, Check(who=1, threshold=12), 7)
    with_goblins(player)
    blow(player, 7)
    do(player, NextRound())
    do(player, HurtFoe(foe=player.campaign.foes[1].id, amount=3))
    do(player, Defence(who=1, foe=player.campaign.foes[0].id), 4)
    do(player, EndFight())
    do(player, GainMilestone(who=1))
    return player


def test_it_opens_as_the_story_with_each_fight_as_one_line():
    player = an_evening()
    lost = player.character.stamina_lost
    text = noted(player, "The ferryman knows Teo").tap("Menu", "Journal").text
    assert "4 rolls · 1 milestone · a natural 1" in text
    order = ["The ferryman knows Teo", "Bruna · ", "Fight against Goblin", "Natural 1"]
    assert sorted(order, key=text.index) == order
    assert lost
    assert f"2 rounds · dealt 7, took {lost}" in text
    assert "Sword" not in text
    assert "Foes:" not in text
    assert "Sword" in player.tap("Fight against Goblin").text


def test_edits_are_behind_a_switch():
    player = an_evening().tap("Menu", "Journal", "Every roll")
    assert "Goblin 2 · Stamina" not in player.text
    assert "Goblin 2 · Stamina: 10 → 7" in player.tap("Show edits").text


def test_a_corrected_roll_counts_once_and_as_it_ended():
    player = with_goblins()
    roll = blow(player, 11)
    rerolled = roll.command.but(taken=(FollowUp.REROLL,))
    player.will_roll(7, 2).act(lambda: player.app.correct(roll.id, rerolled))
    assert "1 round · dealt 4, took 0" in player.tap("Menu", "Journal").text
    assert player.tap("Every roll").text.count("Sword") == 1
    assert "Before it was corrected" in player.tap(re.compile("Sword")).text


def test_on_a_player_s_phone_a_fight_is_its_blows_and_counts_what_was_called_out():
    player = with_samples("umbral")
    for face in (7, 11):
        do(player, Attack(who=1, weapon=player.character.weapons[0].id, threshold=12), face)
    do(player, Check(who=1, threshold=12), 12)
    text = player.tap("Menu", "Journal").text
    assert "2 rolls · dealt 12, took 0" in text
    assert "Natural 12" in text


def test_damage_that_waits_and_a_lowered_maximum_are_not_counted():
    player = with_goblins()
    do(player, Attack(who=1, weapon=player.character.weapons[0].id, threshold=12), 11)
    assert player.campaign.waiting
    do(player, NextRound())
    blow(player, 7)
    do(player, set_fields(of_character(1), vigor=0))
    assert "dealt 4, took 0" in player.tap("Menu", "Journal").text


def test_a_new_scene_parts_two_fights():
    player = with_goblins()
    blow(player, 7)
    do(player, BeginScene())
    blow(player, 7)
    assert player.tap("Menu", "Journal").text.count("dealt 4") == 2


def test_in_spanish_a_round_has_each_game_s_own_word():
    umbral, gilde = with_goblins(), with_samples("gilde")
    blow(umbral, 7)
    do(gilde, turns.RollInitiative(who=(gilde.character.who,)), 15)
    assert "1 asalto" in Player(umbral.session, "es").tap("Menú", "Diario").text
    assert "1 ronda" in Player(gilde.session, "es").tap("Menú", "Diario").text


def test_a_gilde_fight_and_a_level_are_told():
    player = with_samples("gilde")
    hero = player.character
    do(player, AddFoes(entry=player.campaign.bestiary[0].id, count=1))
    foe = player.campaign.foes[0]
    do(player, turns.RollInitiative(who=(hero.who, foe.who)), 15, 3)
    do(player, attacks.Attack(who=hero.who, weapon=hero.weapons[0].id, target=foe.who), 1)
    do(player, Receive(who=hero.who, amount=8))
    do(player, turns.NextTurn())
    do(player, turns.NextTurn())
    dealt = 1 + hero.attributes.strength
    do(player, turns.EndFight())
    do(player, Award(who=(hero.id,), amount=100))
    text = player.tap("Menu", "Journal").text
    assert f"Fight against {foe.name.removesuffix(' 1')}\n2 rounds · dealt {dealt}, took 8" in text
    assert "1 milestone" in text


def test_a_character_s_journal_has_initiative_and_opposed_checks_of_others():
    player = with_samples("gilde")
    first, second = player.campaign.characters[:2]
    do(player, turns.RollInitiative(who=(first.who, second.who)), 15, 3)
    sides = [contests.Contender(who=Who(id=it.id)) for it in (first, second)]
    do(player, contests.Contest(actor=sides[0], opponent=sides[1]), 9, 4)
    text = player.tap("Menu", "Journal", "Everyone", second.name).text
    assert "Initiative" in text
    assert "Opposed" in text


@pytest.mark.parametrize("game", GAMES)
def test_a_note_is_two_taps_away_on_every_tab_and_leaves_the_player_there(game):
    player = with_samples(game)
    for tab in player.app.screens.tabs:
        player.act(lambda tab=tab: player.app.go(tab.id))
        assert noted(player, f"On {tab.id}").app.place == tab.id
    text = player.tap("Menu", "Journal").text
    assert all(f"On {tab.id}" in text for tab in player.app.screens.tabs)


def test_a_note_does_not_take_a_roll_s_card_away():
    assert noted(with_samples("umbral").will_roll(4).tap("Roll +"), "Hm").button("Reroll")


def test_a_note_is_edited_and_deleted_in_its_place_and_both_can_be_undone():
    player = noted(noted(with_samples("umbral"), "First"), "Second").tap("Menu", "Journal")
    text = player.tap("First").type("Note", "Earlier one").tap("Done").text
    assert "First" not in text
    assert text.index("Second") < text.index("Earlier one")
    assert "Earlier one" not in player.tap("Earlier one", "Delete").text
    assert "Earlier one\nNote" in player.tap("Undo").text
    assert "First\nNote" in player.tap("Undo").text


def test_a_half_written_note_and_a_finished_one_survive_a_kill():
    player = noted(with_samples("umbral"), "Done one").tap("Menu", "Add a note")
    assert "Note: Half" in player.type("Note", "Half").restart().text
    assert "Done one" in player.tap("Back", "Journal").restart().text


def test_episodes_have_titles_that_can_be_changed_later():
    player = with_samples("umbral").tap("Menu", "Journal", "Give it a title")
    player.type("Title", "The ford").tap("Done")
    do(player, BeginEpisode())
    assert "Episode 2" in player.text
    player.tap("The ford", "The ford").type("Title", "The mill").tap("Done", "Episode 2")
    assert "The mill\nEpisode 1" in player.text
    assert "The ford" not in player.text


def test_the_recap_is_shared_as_text():
    player = noted(an_evening(), "The ferryman\nknows \x1b[31mTeo").tap("Menu", "Journal")
    player.tap("Give it a title").type("Title", "The ford").tap("Done", "Share recap")
    shared = player.button("Share as text").gesture.text.splitlines()
    assert (shared[0], shared[3]) == ("The ford", "4 rolls · 1 milestone · a natural 1")
    assert shared[6].startswith("• Fight against Goblin (2 rounds · dealt 7, took ")
    assert shared[-1] == "• The ferryman knows [31mTeo"


@pytest.mark.parametrize("damage", [{"kind": "umbral.of_the_future"}, {"data": {"roll": 3}}])
def test_an_entry_that_cannot_be_read_says_so(damage):
    player = with_samples("umbral").tap("Roll +")
    record = player.session.record
    broken = Journal(recent=[record.journal.recent[-1].but(**damage)])
    player.session.library.set(record.id, replace(record, journal=broken))
    assert "cannot be read" in player.tap("Menu", "Journal").text
    assert "cannot be read" in player.tap("Every roll").text
    assert "kept as it is" in player.tap(re.compile("cannot be read")).text


def opened(path):
    record = read(path.read_bytes()).records[0]
    player = with_samples(record.game)
    player.act(lambda: player.session.replace({record.id: record}, record.id))
    return player.tap("Menu", "Journal")


def test_format_1_s_umbral_blows_count_once_and_only_where_they_landed():
    """Release 1 wrote this: 4 applied; 8 never applied; 8 applied, then rerolled to 4."""
    player = opened(Path(__file__).parent / "format_1" / "umbral.json")
    assert "3 rolls\nFight against Ogre\n3 rounds · dealt 8, took 0" in player.text
    assert player.tap("Every roll").text.count("Sword") == 3


def test_so_do_gilde_s_with_its_rulings_and_rests():
    """Three blows of 6, the second never applied; a tie ruled; 16 taken; a rest shared anew."""
    player = opened(Path(__file__).parent / "format_1" / "gilde.json")
    assert "5 rolls" in player.text
    assert "dealt 12" in player.text
    assert player.tap("Every roll").text.count("Longsword") == 3


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_format_1_entry_can_be_told_listed_and_opened(game):
    player = opened(SAMPLES / game / "played" / "campaigns.json")
    for episode in range(1, player.campaign.episode + 1):
        player.act(player.app.opener(journal, View(episode=episode)))
        assert "cannot be read" not in player.tap("Share recap").text
        player.act(player.app.close_all)
    for line in lines(player.session.library.store, player.session.record.journal):
        player.act(opener(player.app, line))
        assert player.app.panels
        assert "cannot be read" not in player.text
        player.act(player.app.close)


def test_the_journal_s_actions_are_in_sight_on_a_small_phone():
    player = an_evening(language="de", size=(360, 640), paints=True)
    player.act(player.app.opener(journal))
    assert not {"Neue Notiz", "Rückblick", "Geschichte"} & set(out_of_sight(player.root, 360, 640))
