from dataclasses import replace

import pytest

from companion.play import roster
from companion.play.journal import PAGE_SIZE
from companion.play.library import Library
from companion.play.record import Record
from companion.play.session import UNDO_DEPTH, Session
from companion.rules.dice.source import FaceNeeded, ScriptedDice
from companion.rules.edits import RemoveItem, add_item, of_character, set_fields
from companion.rules.umbral.actions.check import Check
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.traits import Trade
from companion.ui.shell.add_character import sample_party
from tests.support.store import MemoryStore, session_with

ROLL = Check(who=1, threshold=12)


@pytest.fixture
def session():
    return session_with("umbral", Campaign().with_newcomer(Character(name="Iria", vigor=1)))


def editing(**changes):
    return set_fields(of_character(1), **changes)


def test_undo_and_redo_move_the_journal_with_the_campaign(session):
    start = session.record
    session.run(editing(breath=1))
    session.run(ROLL)
    end = session.record
    session.undo()
    session.undo()
    assert session.record == start
    assert not session.can_undo
    session.redo()
    session.redo()
    assert session.record == end
    assert session.record.journal.length == 2


def test_a_new_action_ends_redo(session):
    session.run(editing(breath=1))
    session.undo()
    session.run(editing(breath=2))
    assert not session.can_redo


def test_an_action_that_raises_changes_nothing(session):
    start = session.record
    with pytest.raises(FaceNeeded):
        session.run(ROLL, ScriptedDice(()))
    assert session.record is start
    assert not session.can_undo


def test_an_edit_that_changes_nothing_is_no_step(session):
    session.run(editing(name="Iria"))
    assert not session.can_undo


def test_typing_is_one_step_and_one_entry(session):
    for name in ("I", "Ir", "Irene"):
        session.run(editing(name=name), merge="name")
    (entry,) = session.record.journal.recent
    assert [(change.before, change.after) for change in entry.changes] == [("Iria", "Irene")]
    session.undo()
    assert session.character.name == "Iria"


def test_the_journal_reports_stamina_and_not_what_is_stored(session):
    session.run(editing(stamina_lost=3, trades=(Trade(id=1, name="Scout"),)))
    changes = session.record.journal.recent[0].changes
    told = [(change.path[-1].field, change.before, change.after) for change in changes]
    assert told == [("trades", None, "Scout"), ("stamina", 12, 9)]


def test_undo_reaches_back_a_bounded_way(session):
    for value in range(UNDO_DEPTH + 5):
        session.run(editing(corruption=value + 1))
    while session.can_undo:
        session.undo()
    assert session.character.corruption == 5


def test_sealed_pages_read_back_in_order_from_any_entry(session):
    count = 2 * PAGE_SIZE + 30
    for value in range(1, count + 1):
        session.run(editing(corruption=value))
        session.library.flush()
    journal = session.record.journal
    assert (len(journal.pages), journal.length) == (2, count)
    for below in (999, 230, 201, 200, 199, 100, 1, 0):
        entries = session.library.numbered(journal, below)
        read = [(number, entry.changes[0].after) for number, entry in entries]
        assert read == [(value - 1, value) for value in range(min(below, count), 0, -1)]


def test_a_failed_save_is_kept_and_written_by_the_next_flush(session, monkeypatch):
    def full(record):
        raise OSError("disk full")

    library = session.library
    session.run(editing(name="Irene"))
    with monkeypatch.context() as patched:
        patched.setattr(library.store, "save", full)
        library.flush()
    assert library.save_error is not None
    library.flush()
    assert library.save_error is None
    assert Session(Library(library.store)).character.name == "Irene"


def test_an_unused_blank_campaign_is_never_saved():
    session = Session(Library(MemoryStore()))
    assert session.record.game == "umbral"
    session.library.flush()
    assert session.library.store.records == {}


def test_replacing_campaigns_is_one_step_to_undo(session):
    first, second = session.record, Record.blank("gilde")
    session.replace({first.id: None, second.id: second}, second.id)
    session.library.flush()
    assert list(session.library.store.records) == [second.id]
    session.undo()
    session.library.flush()
    assert session.library.store.records == {first.id: first}
    assert session.record == first


def test_a_newcomer_is_on_screen_again_after_redo(session):
    session.run(roster.Duplicate(who=1))
    session.undo()
    assert session.character.name == "Iria"
    session.redo()
    assert session.character.name == "Iria 2"


def test_a_party_is_one_step_that_looks_at_its_first_member(session):
    start = session.record
    session.run(sample_party("umbral"))
    assert (session.character.name, session.record.journal.length) == ("Bruna", 1)
    session.undo()
    assert session.record == start
    assert not session.can_undo


def test_a_deleted_character_keeps_their_id_and_comes_back_whole(session):
    iria = session.character
    session.run(roster.Delete(who=1))
    session.run(roster.AddCharacter(game="umbral"))
    assert session.character.id != iria.id
    session.run(roster.BringBack(who=1))
    assert session.character == iria


def test_one_who_comes_back_to_find_their_name_taken_is_numbered(session):
    session.run(roster.Duplicate(who=1))
    session.run(roster.Delete(who=1))
    session.run(set_fields(of_character(session.character.id), name="IRIA"))
    session.run(roster.BringBack(who=1))
    assert [each.name for each in session.campaign.characters] == ["IRIA", "Iria 2"]


def test_each_new_character_and_each_duplicate_has_an_identity_of_their_own(session):
    session.run(sample_party("umbral"))
    session.run(roster.Duplicate(who=session.character.id))
    identities = [each.identity for each in session.campaign.characters[1:]]
    assert len(set(filter(None, identities))) == 5


def test_no_id_is_given_twice_whatever_is_deleted_undone_or_restarted(session):
    trades, given = of_character(1, "trades"), []
    for take_away in ("remove", "undo", "restart", "remove"):
        session.run(add_item(trades, Trade(name="Scout")))
        given.append(session.character.trades[-1].id)
        session.undo() if take_away != "remove" else session.run(
            RemoveItem(path=(*trades, given[-1]))
        )
        if take_away == "restart":
            session.library.flush()
            session = Session(Library(session.library.store))
    assert len(set(given)) == 4


def test_switching_character_is_saved_but_is_no_step(session):
    before = session.record
    session.open(before.id, None)
    session.library.flush()
    assert session.library.store.records[before.id] == replace(before, active=None)
    assert not session.can_undo
