"""What an import does to what is already here."""

import errno
from dataclasses import replace
from datetime import timedelta

import pytest

from companion.play.arrivals import Outcome
from companion.play.journal import Journal
from companion.play.piece_plan import homes_for
from companion.play.reminder import export_is_overdue
from companion.play.transfer import (
    CHARACTER,
    HOUSE_RULES,
    Campaigns,
    Piece,
    everything,
)
from companion.play.transfer_plan import plan_import
from companion.rules.limits import MAX_NAME
from tests.storage.support import (
    NAME,
    as_next_version,
    bring,
    file_of,
    in_scene,
    restarted,
    sample,
    session_on,
)

GILDE = sample("gilde")
SPELL = Piece("gilde", "spell", GILDE.campaign.characters[1].spells[0])


def changed_hero(record):
    return Piece(record.game, CHARACTER, record.campaign.characters[0].but(notes="From afar"))


def test_a_preview_changes_nothing(store, record):
    session = session_on(store, record)
    [arrival] = plan_import(session, changed_hero(record), overwrite=True).arrivals
    assert [(change.path[-1].field, change.after) for change in arrival.differences] == [
        ("notes", "From afar")
    ]
    assert (session.record, session.library.has_unsaved) == (record, False)


def test_a_first_import_takes_the_place_of_the_blank_campaign(store, record):
    session = session_on(store)
    assert session.campaign.characters == ()
    assert everything(session.library).records == ()
    assert bring(session, Campaigns((record,))) == [Outcome.ADDED]
    assert [*session.library.all()] == [session.record] == [record]
    session.library.flush()
    session.undo()
    session.library.flush()
    assert session.campaign.characters == ()
    assert record.id not in store.campaign_ids()


def test_a_campaign_that_differs_is_added_beside_ours_and_only_once(store, record):
    session, parcel = session_on(store, record), Campaigns((in_scene(record, 9),))
    assert bring(session, Campaigns((record,))) == [Outcome.ALREADY_HERE]
    assert not session.can_undo
    assert bring(session, parcel) == [Outcome.COPIED]
    assert bring(session, parcel) == [Outcome.ALREADY_HERE]
    assert session.library.get(record.id) == record
    assert (session.campaign.name, session.campaign.scene) == (f"{record.campaign.name} 2", 9)


def test_replacing_a_campaign_by_one_sent_without_its_journal_keeps_ours(store, record):
    session = session_on(store, record)
    parcel = Campaigns((replace(in_scene(record, 9), journal=Journal()),))
    assert bring(session, parcel, overwrite=True) == [Outcome.REPLACED]
    assert session.record == in_scene(record, 9)


def test_an_import_never_takes_the_file_of_a_newer_version(store, record):
    store.save(record)
    newer = as_next_version(file_of(store, record).read_bytes())
    file_of(store, record).write_bytes(newer)
    session = session_on(store := restarted(store))
    bring(session, Campaigns((record,)), overwrite=True)
    session.library.flush()
    assert (session.campaign, session.library.save_error) == (record.campaign, None)
    assert file_of(store, record).read_bytes() == newer


def test_a_name_clash_keeps_both_by_default(store, record):
    session = session_on(store, record)
    assert bring(session, changed_hero(record)) == [Outcome.COPIED]
    assert bring(session, changed_hero(record)) == [Outcome.ALREADY_HERE]
    assert session.campaign.characters[:-1] == record.campaign.characters
    assert (session.character.name, session.character.notes) == (f"{NAME} 2", "From afar")
    assert session.record.journal.recent[-1].concerns(session.character.id)
    session.undo()
    assert session.record == record


def test_a_replaced_character_joins_the_deleted(store, record):
    session, old = session_on(store, record), record.campaign.characters[0]
    assert bring(session, changed_hero(record), overwrite=True) == [Outcome.REPLACED]
    assert session.campaign.characters[0] == old.but(notes="From afar")
    assert session.campaign.deleted[-1].but(id=old.id) == old


def test_the_games_never_mix(store):
    session = session_on(store, sample("umbral"))
    assert bring(session, changed_hero(GILDE)) == [Outcome.ADDED]
    assert (session.record.game, session.character.name) == ("gilde", NAME)
    assert session.library.get(sample("umbral").id) == sample("umbral")


def test_a_spell_goes_to_the_chosen_character(store):
    session = session_on(store, replace(GILDE, active=2))
    homes = homes_for(session, SPELL)
    assert [home.owner.id for home in homes] == [2, 1, 3, 4]
    assert bring(session, SPELL) == [Outcome.ALREADY_HERE]
    assert bring(session, SPELL, home=homes[1]) == [Outcome.ADDED]
    assert (session.character.id, session.character.spells[-1].name) == (1, SPELL.name)


def test_a_spell_with_nobody_to_learn_it_makes_a_character(store):
    session = session_on(store)
    bring(session, SPELL)
    assert [spell.name for spell in session.character.spells] == [SPELL.name]


def test_house_rules_show_each_difference(store):
    session = session_on(store, GILDE)
    piece = Piece("gilde", HOUSE_RULES, GILDE.campaign.house_rules.but(opportunity_ap=2))
    [change] = plan_import(session, piece).arrivals[0].differences
    assert (change.path[-1].field, change.before, change.after) == ("opportunity_ap", 1, 2)
    bring(session, piece)
    assert session.campaign == GILDE.campaign.but(house_rules=piece.value)


@pytest.mark.parametrize(
    ("days_since_play", "exported", "reminded", "overdue"),
    [
        (1, None, None, False),
        (8, None, None, True),
        (8, None, 2, False),
        (1, 29, None, False),
        (1, 31, None, True),
        (1, 31, 8, True),
        (40, 31, None, False),
        (8, -3000, None, True),
        (8, None, -3000, True),
        (-3000, None, None, True),
    ],
)
def test_the_export_reminder(store, days_since_play, exported, reminded, overdue):
    now = GILDE.journal.recent[-1].at + timedelta(days=days_since_play)
    library = session_on(store).library
    library.configure(
        last_export=exported and now - timedelta(days=exported),
        last_reminder=reminded and now - timedelta(days=reminded),
    )
    assert export_is_overdue(library, GILDE, now) is overdue


def test_a_name_at_the_limit_is_numbered_and_not_imported_twice(store):
    hero = GILDE.campaign.characters[0].but(name="x" * MAX_NAME)
    session = session_on(store, replace(GILDE, campaign=GILDE.campaign.with_character(hero)))
    piece = Piece("gilde", CHARACTER, hero.but(notes="From afar"))
    assert bring(session, piece) == [Outcome.COPIED]
    assert session.character.name == "x" * (MAX_NAME - 2) + " 2"
    assert bring(session, piece) == [Outcome.ALREADY_HERE]


def test_nothing_is_replaced_while_its_backup_would_lack_unsaved_changes(store, monkeypatch):
    def full(record):
        raise OSError(errno.ENOSPC, "No space left on device")

    session = session_on(store, GILDE)
    session.replace({GILDE.id: in_scene(GILDE, 9)})
    monkeypatch.setattr(store, "save", full)
    with pytest.raises(OSError, match="No space"):
        bring(session, Campaigns((GILDE,)), overwrite=True)
    assert session.campaign.scene == 9
