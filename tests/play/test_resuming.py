"""The workspace brings back open rolls and undo, and is dropped when it does not fit."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from companion.play.library import Library
from companion.play.roster import BringBack, Delete
from companion.play.session import Session
from companion.play.workspace import STEPS_KEPT
from companion.rules.dice.source import RandomDice, ScriptedDice
from companion.rules.edits import Adjust, add_item, of_character, set_fields
from companion.rules.refusal import Refusal
from companion.rules.umbral.actions.attempt import FollowUp
from companion.rules.umbral.actions.check import Check
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.traits import Gear
from tests.support.store import MemoryStore, session_with

CORRUPT = Adjust(path=of_character(1), field="corruption", by=1)


@pytest.fixture
def session():
    heroes = Character(id=1, name="Ana"), Character(id=2, name="Teo")
    return session_with("umbral", Campaign(characters=heroes))


def play(session, *commands, **how):
    for command in commands:
        played = session.run(command, **how)
        session.library.flush()
    return played


def restarted(session):
    return Session(Library(session.library.store), RandomDice(2))


def entries(session):
    return list(session.library.newest_first(session.record.journal))


@pytest.mark.parametrize("steps", [1, 20, 21, 41, 42, 110])
def test_at_least_twenty_steps_can_be_undone_after_a_restart(session, steps):
    play(session, *[CORRUPT] * steps)
    again = restarted(session)
    for undone in range(1, min(steps, STEPS_KEPT) + 1):
        again.undo()
        assert again.character.corruption == len(entries(again)) == steps - undone


def test_a_roll_older_than_the_kept_steps_is_still_open(session):
    roll = play(session, Check(who=2, threshold=12), dice=ScriptedDice([3]))
    play(session, *[CORRUPT] * 70)
    again = restarted(session)
    again.run(roll.command.but(taken=(FollowUp.REROLL,)), ScriptedDice([4, 9]), corrects=roll.id)
    assert again.latest.result.roll.replaced == ((3,),)
    assert (again.campaign.character(2).breath, again.character.corruption) == (2, 70)


def test_a_kill_between_the_workspace_and_the_campaign_resumes_the_step_before(session):
    roll = play(session, Check(who=1, threshold=12))
    store = session.library.store
    saved = dict(store.records)
    play(session, CORRUPT)
    store.records.update(saved)
    again = restarted(session)
    assert [each.id for each in again.open_rolls()] == [roll.id]
    assert again.character.corruption == 0


def test_it_is_dropped_when_the_campaign_is_another_than_it_knew(session):
    play(session, CORRUPT, Check(who=1, threshold=12))
    session.workspace.set_desk(session.record, {"tab": "sheet"})
    session.library.flush()
    synced = replace(session.record, campaign=session.campaign.but(name="From elsewhere"))
    session.library.store.records[synced.id] = synced
    again = restarted(session)
    assert (again.can_undo, again.open_rolls(), again.workspace.desk(synced)) == (False, [], {})
    assert again.record == synced


@pytest.mark.parametrize("damage", [b"", b"{", b"[]", b'{"desk": 1}', b"\xff\x00", None])
def test_no_damaged_file_of_it_blocks_or_changes_the_campaign(session, damage):
    play(session, CORRUPT, Check(who=1, threshold=12))
    store, record = session.library.store, session.record
    for name in [*store.workspace_names(), "blanks"]:
        whole = store.read_workspace(name)
        store.remove_workspace(name) if damage is None else store.write_workspace(name, damage)
        assert restarted(session).record == record
        restarted(session).open_rolls()
        restarted(session).run(CORRUPT)
        store.write_workspace(name, whole) if whole else store.remove_workspace(name)


def test_it_does_not_grow_and_goes_with_its_campaign(session):
    play(session, *[CORRUPT] * 150)
    store = session.library.store
    assert len(store.workspace_names()) <= 2 * STEPS_KEPT + 4
    gone = session.record.id
    session.replace({gone: None})
    session.library.flush()
    assert not [name for name in store.workspace_names() if gone in name]


def test_it_holds_no_copy_of_the_deleted_yet_undoes_their_return(session):
    play(session, set_fields(of_character(2), notes="x" * 50_000), Delete(who=2), *[CORRUPT] * 50)
    assert sum(map(len, session.library.store.workspace.values())) < 50_000
    play(session, BringBack(who=2))
    again = restarted(session)
    again.undo()
    assert [len(each.notes) for each in again.campaign.deleted] == [50_000]


def test_a_game_that_was_only_looked_at_is_open_again():
    session = Session(Library(MemoryStore()))
    blank = session.open_blank("gilde")
    session.workspace.set_desk(blank, {"tab": "spells"})
    session.library.flush()
    again = restarted(session)
    assert (again.record.game, again.workspace.desk(again.record)) == ("gilde", {"tab": "spells"})
    assert again.library.store.records == {}


@pytest.mark.parametrize("seed", range(6))
def test_a_restart_at_any_moment_changes_nothing_that_follows(session, seed):
    """One session is killed over and over, and must keep step with one that never is."""
    chance = random.Random(seed)
    twin = session_with("umbral", session.campaign)
    undoable = 0
    for _ in range(150):
        who, faces = chance.choice((1, 2)), [chance.randint(1, 12) for _ in range(2)]
        move = chance.choice(["roll", "reroll", "edit", "type", "add", "undo", "breathe"])
        if move == "undo" and not undoable:
            continue
        length = len(entries(twin))
        for each in (session, twin):
            make(each, move, who, faces)
            each.library.flush()
        grew = len(entries(twin)) > length
        undoable = undoable - 1 if move == "undo" else min(undoable + grew, STEPS_KEPT)
        if chance.random() < 0.3:
            session = restarted(session)
        assert session.campaign == twin.campaign
        assert [it.result for it in session.open_rolls()] == [it.result for it in twin.open_rolls()]
        assert [it.changes for it in entries(session)] == [it.changes for it in entries(twin)]


def make(session, move, who, faces):
    mine = [roll for roll in session.open_rolls() if roll.command.who == who]
    path = of_character(who)
    if move == "undo":
        session.undo()
    elif move == "reroll" and mine:
        form = mine[0].command.but(taken=(*mine[0].command.taken, FollowUp.REROLL))
        with suppress(Refusal):
            session.run(form, ScriptedDice(faces), corrects=mine[0].id)
    else:
        commands = {
            "edit": Adjust(path=path, field="corruption", by=1),
            "type": set_fields(path, notes=str(faces)),
            "add": add_item((*path, "gear"), Gear(name="Rope")),
            "breathe": Adjust(path=path, field="breath", by=1, high=3),
        }
        session.run(commands.get(move, Check(who=who, threshold=12)), ScriptedDice(faces))
