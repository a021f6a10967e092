"""Whatever happens to the files, the newest state of a campaign stays, and the player is told."""

import json
import os
import shutil
from dataclasses import replace
from itertools import count

import pytest

from companion.commands import export_command
from companion.play.archive import KEEP_DAYS_OF_USE, Occasion, Trouble
from companion.play.journal import PAGE_SIZE
from companion.play.roster import Delete
from companion.play.transfer import Campaigns, everything
from companion.play.transfer_plan import plan_import
from companion.storage import atomic
from companion.storage.exporting import to_file
from companion.storage.folder import FolderStore
from companion.storage.importing import read
from tests.storage.support import (
    NEXT_SCENE,
    SAMPLES,
    bring,
    file_of,
    in_scene,
    noting,
    restarted,
    restore,
    sample,
    session_on,
    unfolded,
    with_entries,
)

RECORD = sample("umbral")
NOTE = "The ferryman knows Teo"


def troubles(store):
    return [notice.trouble for notice in store.notices()]


def play(store, *commands):
    session = session_on(store)
    for command in commands:
        session.run(command)
        session.library.flush()
    return session


def copies_with_the_note(store):
    notes = {it: store.open_backup(it).campaign.characters[0].notes for it in store.backups()}
    return [backup.occasion for backup, note in notes.items() if note == NOTE]


@pytest.fixture
def older(store):
    """The campaign's file as it was before a note was typed and the app was closed."""
    store.save(RECORD)
    content = file_of(store, RECORD).read_bytes()
    play(store, noting(1, NOTE))
    return content


def test_an_older_file_put_back_is_announced_and_the_newer_state_kept(store, clock, older):
    file_of(store, RECORD).write_bytes(older)
    play(store := restarted(store, clock=clock), NEXT_SCENE)
    assert troubles(store) == [Trouble.DISPLACED]
    for _ in range(2 * KEEP_DAYS_OF_USE):
        clock.advance(days=1)
        play(store, NEXT_SCENE)
    play(store := restarted(store, clock=clock), NEXT_SCENE)
    assert (copies_with_the_note(store), troubles(store)) == ([Occasion.DISPLACED], [])


@pytest.mark.parametrize("from_the_newest", [True, False])
def test_a_file_from_another_device_is_announced_only_if_it_lacks_our_last_save(
    store, older, tmp_path, from_the_newest
):
    shutil.copytree(store.path, tmp_path / "other")
    other = FolderStore(tmp_path / "other")
    if not from_the_newest:
        file_of(other, RECORD).write_bytes(older)
    play(other, *[NEXT_SCENE] * 5)
    shutil.copy(file_of(other, RECORD), file_of(store, RECORD))
    store = restarted(store)
    assert play(store, NEXT_SCENE).campaign.scene == 8
    assert troubles(store) == ([] if from_the_newest else [Trouble.DISPLACED])
    assert copies_with_the_note(store)


def test_a_kill_before_the_twin_is_written_raises_no_alarm(store, older):
    (store.path / "backups" / RECORD.id / "latest.json").write_bytes(older)
    store = restarted(store)
    assert session_on(store).character.notes == NOTE
    assert troubles(store) == []


def test_a_file_of_format_1_put_back_is_noticed_too(store, older):
    released = SAMPLES / "umbral" / "folder" / "campaigns" / f"{RECORD.id}.json"
    shutil.copy(released, file_of(store, RECORD))
    play(store := restarted(store), NEXT_SCENE)
    assert (troubles(store), copies_with_the_note(store)) == ([Trouble.DISPLACED], ["displaced"])


def test_another_campaigns_file_does_not_open_as_this_one(store, older):
    store.save(sample("gilde"))
    shutil.copy(file_of(store, sample("gilde")), file_of(store, RECORD))
    store = restarted(store)
    assert store.load(RECORD.id).campaign.characters[0].notes == NOTE
    [notice] = store.notices()
    assert notice.trouble is Trouble.FOREIGN
    assert json.loads((store.path / notice.file).read_bytes())["game"] == "gilde"


@pytest.mark.parametrize("dismissed", [True, False])
@pytest.mark.parametrize("way", ["restore", "import"])
def test_a_missing_files_last_copy_outlasts_an_older_state(store, older, way, dismissed):
    file_of(store, RECORD).unlink()
    store = restarted(store)
    [notice] = store.notices()
    assert (notice.trouble, notice.campaign) == (Trouble.MISSING, "El Umbral")
    if dismissed:
        store.dismiss(notice)
    store = restarted(store)
    assert troubles(store) == ([] if dismissed else [Trouble.MISSING])
    session = session_on(store)
    restore(session, store.backups()[-1]) if way == "restore" else bring(session, read(older))
    session.library.flush()
    assert (session.character.notes, troubles(store)) == (RECORD.campaign.characters[0].notes, [])
    assert copies_with_the_note(store) == [Occasion.MISSING]
    assert [item.copy.occasion for item in store.discarded()] == [Occasion.MISSING]


def test_no_export_replaces_a_file_while_a_campaign_is_missing(store, older, tmp_path, capsys):
    store.save(sample("gilde"))
    file = tmp_path / "export.json"
    assert export_command(str(file), store.path) == 0
    whole = file.read_bytes()
    file_of(store, RECORD).unlink()
    assert export_command(str(file), store.path) == 1
    assert "“El Umbral” is missing" in capsys.readouterr().err
    store = restarted(store)
    store.dismiss(store.notices()[0])
    assert (export_command(str(file), store.path), file.read_bytes()) == (1, whole)
    assert sorted(tmp_path.iterdir()) == [store.path, file]
    store.delete_for_good(*store.discarded())
    assert export_command(str(file), store.path) == 0


def test_a_deleted_campaigns_last_copy_outlasts_an_older_one_restored(store, older):
    session = session_on(store)
    session.replace({RECORD.id: None})
    session.library.flush()
    restore(session, store.backups()[-1])
    session.library.flush()
    assert copies_with_the_note(store) == [Occasion.DELETED]


def test_a_deletion_that_is_undone_leaves_nothing_to_delete_for_good(store, older):
    session = session_on(store)
    session.replace({RECORD.id: None})
    session.library.flush()
    assert [item.is_gone for item in store.discarded()] == [True]
    session.undo()
    session.library.flush()
    assert store.discarded() == []


def test_a_plan_counts_the_entries_and_names_the_deleted_characters_that_go(store):
    session = session_on(store, RECORD)
    session.run(Delete(who=2))
    for _ in range(2 * PAGE_SIZE):
        session.run(NEXT_SCENE)
    session.library.flush()
    earlier = replace(RECORD, campaign=RECORD.campaign.but(deleted=()))
    [arrival] = plan_import(session, Campaigns((earlier,)), overwrite=True).arrivals
    assert arrival.losses.entries == 2 * PAGE_SIZE + 1
    assert [each.name for each in arrival.losses.deleted] == ["Iria 2"]


@pytest.mark.parametrize("occasion", [Occasion.RESTORE, Occasion.IMPORT])
def test_what_is_replaced_stays_for_thirty_days_of_use(store, clock, older, occasion):
    session = session_on(store)
    bring(session, Campaigns((RECORD,)), occasion, overwrite=True)
    session.library.flush()
    for _day in range(KEEP_DAYS_OF_USE):
        clock.advance(days=400)
        for _start in range(2):
            play(store := restarted(store, clock=clock), NEXT_SCENE)
    assert copies_with_the_note(store) == [occasion]
    clock.advance(days=1)
    play(store := restarted(store, clock=clock), NEXT_SCENE)
    assert copies_with_the_note(store) == []


def test_a_date_far_ahead_puts_no_stale_backup_first(store, clock):
    store.save(in_scene(RECORD, 1))
    for scene, days in ((2, 9000), (3, -9000), (4, 1)):
        clock.advance(days=days)
        store.save(in_scene(RECORD, scene))
    assert [store.open_backup(it).campaign.scene for it in store.backups()] == [3, 2, 1]


class Killed(BaseException):
    pass


def test_a_kill_at_any_point_of_an_import_replaces_all_campaigns_or_none(tmp_path, monkeypatch):
    ours = [replace(RECORD, id=f"{number:032x}") for number in range(3)]
    theirs = [with_entries(in_scene(each, 9), PAGE_SIZE + 1) for each in ours]
    parcel, real_replace, outcomes = read(to_file(Campaigns(tuple(theirs)))), atomic._replace, []
    with FolderStore(tmp_path / "start") as store:
        session_on(store, *ours)
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)

    for point in count():
        folder, renames = shutil.copytree(tmp_path / "start", tmp_path / str(point)), count()

        def dying(draft, path, point=point, renames=renames):
            if next(renames) >= point:
                raise Killed
            real_replace(draft, path)

        with monkeypatch.context() as patch, FolderStore(folder) as store:
            patch.setattr(atomic, "_replace", dying)
            try:
                bring(session := session_on(store), parcel, overwrite=True)
                session.library.flush()
                break
            except Killed:
                pass
        for read_only in (True, False):
            with FolderStore(folder, read_only=read_only) as store:
                library = session_on(store).library
                found = list(unfolded(everything(library)))
                assert (found in (ours, theirs), store.notices()) == (True, []), point
        outcomes.append(found == theirs)
    assert outcomes == sorted(outcomes)
    assert len(set(outcomes)) == 2
