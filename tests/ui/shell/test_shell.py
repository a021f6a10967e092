import pytest

from companion.play.library import Library
from companion.play.session import Session
from companion.rules.dice.free import RollFreely
from companion.rules.edits import of_character, set_fields
from companion.ui.kit.button import Button
from companion.ui.kit.screen import Screen
from tests.support.parties import with_samples
from tests.support.player import Player
from tests.support.store import MemoryStore


@pytest.fixture
def player():
    return with_samples("umbral")


def test_undo_and_redo_say_what_they_did(player):
    player.will_roll(9).tap("Roll +", "Undo")
    assert "Undone: Vigor check · Success" in player.text
    assert "12 against 12" in player.tap("Redo").text


def test_undoing_a_follow_up_does_not_say_that_the_roll_is_gone(player):
    player.will_roll(7).tap("Roll +", "Raise", "Undo")
    assert "Undone: the last change to “Vigor check”" in player.text
    assert "10 against 12" in player.text
    assert player.character.breath == 3


@pytest.mark.parametrize("failing", ["view", "handler"])
def test_an_error_shows_a_way_back(player, failing):
    def view(app):
        return Screen([Button("Boom", lambda: 1 / 0)] if failing == "handler" else [[][0]])

    player.allows_crash = True
    player.act(player.app.opener(view))
    if failing == "handler":
        player.tap("Boom")
    assert "Something went wrong" in player.text
    assert player.tap("Go back").button("Roll +")


def test_a_value_past_its_limit_is_a_message_and_no_error(player):
    player.act(lambda: player.app.do(set_fields(of_character(player.app.who), breath=4)))
    assert "That would go above 3." in player.text


def test_characters_are_duplicated_deleted_and_brought_back(player):
    name = player.character.name
    player.tap("Characters", f"More for {name}", "Duplicate")
    assert player.character.name == f"{name} 2"
    player.tap(f"More for {name} 2", "Delete")
    assert player.character is None
    player.restart().tap("Deleted characters", f"Bring back {name} 2")
    assert player.character.name == f"{name} 2"


def test_the_game_is_chosen_with_the_character(player):
    umbral = player.character.name
    player.tap("Runes", "Characters", "Sample party, Gilde")
    assert player.session.record.game == "gilde"
    assert "Runes" not in player.text
    player.tap("Characters", umbral)
    assert player.session.record.game == "umbral"


def test_the_language_switches_at_once_and_is_kept():
    store = MemoryStore()
    player = Player(Session(Library(store))).tap("Menu", "Settings", "Deutsch")
    assert "Einstellungen" in player.text
    assert "Würfe" in Player(Session(Library(store)), language=None).text


def test_the_keyboard_rolls_undoes_and_goes_back_but_not_while_typing(player):
    keys = player.controller
    player.now += 1
    keys.press("R")
    assert player.session.record.journal.length == 1
    keys.set_typing(True)
    keys.press("Z", ctrl=True)
    assert player.session.record.journal.length == 1
    keys.set_typing(False)
    keys.press("Z", ctrl=True)
    assert player.session.record.journal.length == 0
    player.tap("Menu")
    keys.press("Escape")
    assert player.app.panels == []


def test_a_wide_window_keeps_the_tab_in_sight_beside_a_panel():
    player = with_samples("umbral", size=(1280, 800)).tap("Menu")
    assert player.button("Settings")
    assert player.button("Roll +")


def test_deleting_a_campaign_can_be_undone(player):
    before = player.session.record
    player.tap("Menu", "Campaigns", "Delete this campaign")
    assert player.session.library.store.records == {}
    assert player.tap("Undo").session.record == before


def test_a_result_is_not_shown_to_the_next_character(player):
    player.will_roll(9).tap("Roll +")
    assert "margin" not in player.switch_to("Iria").text
    assert "margin" in player.switch_to("Bruna").text


def test_undoing_the_sample_party_says_so_in_a_few_words():
    player = Player(Session(Library(MemoryStore())), first_start=True).tap("Sample party", "Undo")
    assert "Undone: 4 characters added (Bruna, Iria, Anxo, Dorn)" in player.text.splitlines()


def test_undoing_a_deletion_names_the_character(player):
    player.tap("Characters", "More for Iria", "Delete", "Undo")
    assert "Undone: Character removed (Iria)" in player.text.splitlines()


def test_a_second_sample_party_can_be_told_from_the_first(player):
    player.tap("Characters", "Sample party, Umbral")
    names = [each.name for each in player.campaign.characters]
    assert names[3:] == ["Dorn", "Bruna 2", "Iria 2", "Anxo 2", "Dorn 2"]
    assert player.character.name == "Bruna 2"


@pytest.mark.parametrize(("who", "title"), [(1, "d6"), (2, "Iria · d6"), (None, "d6")])
def test_a_result_names_its_actor_when_another_character_is_on_screen(player, who, title):
    player.act(lambda: player.app.do(RollFreely(text="d6", who=who)))
    assert title in [line.strip() for line in player.text.splitlines()]
