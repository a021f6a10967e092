"""A character is the same person on every device, and a copy is someone else."""

from datetime import timedelta
from unicodedata import normalize

import pytest

from companion.play.arrivals import Outcome
from companion.play.library import Library
from companion.play.pieces import is_identified
from companion.play.roster import AddCharacter
from companion.play.session import Session
from companion.play.transfer import character_of
from companion.play.transfer_plan import plan_import
from companion.rules.edits import of_character, set_fields
from companion.storage.exporting import to_code
from companion.storage.folder import FolderStore
from companion.storage.importing import read
from tests.storage.support import NAME, SAMPLES, bring, noting, restarted, sample, session_on


@pytest.fixture
def master(store, clock):
    return Session(Library(store), clock=clock)


@pytest.fixture
def player(tmp_path, clock):
    with FolderStore(tmp_path / "player") as store:
        yield with_a_hero(Session(Library(store), clock=clock))


def with_a_hero(session):
    session.run(AddCharacter(game="umbral"))
    session.run(set_fields(of_character(session.character.id), name="Ana"))
    return session


def sent(session):
    return read(to_code(character_of(session.library.store, session.record, session.character.id)))


def test_a_renamed_character_is_recognised_and_updated(master, player):
    bring(master, sent(player))
    place = master.character.id
    assert master.character.identity == player.character.identity
    player.run(set_fields(of_character(player.character.id), name="Ana the Bold"))
    [arrival] = plan_import(master, sent(player), overwrite=True).arrivals
    assert (arrival.is_returning, arrival.ours_changed) == (True, None)
    bring(master, sent(player), overwrite=True)
    assert [(it.id, it.name) for it in master.campaign.characters] == [(place, "Ana the Bold")]
    assert bring(master, sent(player)) == [Outcome.ALREADY_HERE]


def test_one_kept_beside_ours_is_a_new_person(master, player):
    bring(master, sent(player))
    player.run(noting(player.character.id, "From afar"))
    assert bring(master, sent(player)) == [Outcome.COPIED]
    assert bring(master, sent(player)) == [Outcome.ALREADY_HERE]
    first, copy = master.campaign.characters
    assert (is_identified(copy), copy.name) == (True, "Ana 2")
    assert copy.identity != first.identity == player.character.identity


def test_a_namesake_is_not_taken_for_ours_and_keeps_their_identity(master, player):
    player.run(noting(player.character.id, "From afar"))
    [arrival] = plan_import(with_a_hero(master), sent(player)).arrivals
    assert (arrival.outcome, arrival.is_returning) == (Outcome.COPIED, False)
    bring(master, sent(player))
    assert master.character.identity == player.character.identity


def test_an_older_state_is_flagged(master, player, clock):
    bring(master, piece := sent(player))
    clock.advance(hours=1)
    master.run(noting(master.character.id, "Newer"))
    [arrival] = plan_import(master, piece, overwrite=True).arrivals
    assert arrival.ours_changed == piece.as_of + timedelta(hours=1)


def test_our_import_of_an_earlier_code_does_not_make_a_later_one_look_old(master, player, clock):
    first = sent(player)
    clock.advance(hours=1)
    player.run(noting(player.character.id, "Newer"))
    second = sent(player)
    clock.advance(hours=1)
    bring(master, first)
    assert plan_import(master, second, overwrite=True).arrivals[0].ours_changed is None
    bring(master, second, overwrite=True)
    assert plan_import(master, first, overwrite=True).arrivals[0].ours_changed == second.as_of


def test_characters_of_format_1_match_by_name_alone(store):
    session = session_on(store, sample("umbral"))
    text = (SAMPLES / "umbral" / "character.json").read_text(encoding="utf-8")
    assert read(normalize("NFD", text)).value.identity == read(text).value.identity != ""
    edited = read(text.replace('"id": 1', '"id": 40', 1).replace('"vigor": 3', '"vigor": 2'))
    assert plan_import(session, edited).arrivals[0].is_returning
    session.run(set_fields(of_character(1), name="Someone else"))
    assert bring(session, read(text)) == [Outcome.ADDED]
    assert session.character.name == NAME
    assert len({each.identity for each in session.campaign.characters}) == 5


def test_an_imported_piece_can_be_undone_after_a_restart(master, player, store):
    bring(master, sent(player))
    master.library.flush()
    again = session_on(restarted(store))
    assert again.character.name == "Ana"
    again.undo()
    assert again.campaign.characters == ()
