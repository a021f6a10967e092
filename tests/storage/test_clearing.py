"""Clearing away never takes what something refers to, or may be about to."""

import json
import shutil

import pytest

from companion.play import discards
from companion.play.archive import KEEP_DAYS_OF_USE, Occasion, Trouble
from companion.play.journal import PAGE_SIZE
from companion.play.roster import Delete
from companion.play.transfer import Campaigns, everything
from companion.storage.folder import FolderStore
from tests.storage.support import (
    NEXT_SCENE,
    as_next_version,
    bring,
    contents,
    file_of,
    noting,
    restarted,
    sample,
    session_on,
    unfolded,
    with_entries,
)

RECORD = sample("umbral")
LONG = with_entries(RECORD, 2 * PAGE_SIZE + 5)
NOTE = "The ferryman knows Teo"


def played(store, *commands):
    session = session_on(store)
    for command in commands:
        session.run(command)
        session.library.flush()
    return session


def imported(store, record):
    session = session_on(store)
    bring(session, Campaigns((record,)))
    session.library.flush()
    return session


def sealed_files(store):
    return [it for it in contents(store.path) if it.parent.name in ("pages", "deleted")]


def with_the_note(store):
    notes = {it: store.open_backup(it).campaign.characters[0].notes for it in store.backups()}
    return [backup.occasion for backup, note in notes.items() if note == NOTE]


@pytest.fixture
def other_device(store, tmp_path):
    """All of its folder has been synced to `store`'s, but for the campaign's own files."""
    with FolderStore(tmp_path / "other") as other:
        imported(other, LONG)
        played(other, Delete(who=1))
        late = shutil.ignore_patterns("campaigns", "workspace", "lock", LONG.id)
        shutil.copytree(other.path, store.path, ignore=late, dirs_exist_ok=True)
        yield other


def test_pages_that_arrive_before_their_campaign_wait_for_it(store, other_device):
    for _start in range(2):
        played(store := restarted(store), NEXT_SCENE)
    shutil.copy(file_of(other_device, LONG), file_of(store, LONG))
    here = unfolded(everything(session_on(store := restarted(store)).library))
    assert unfolded(everything(session_on(other_device).library))[0] in here
    assert store.notices() == []


def test_a_deleted_character_who_arrives_after_their_campaign_is_not_forgotten(store):
    store.save(RECORD)
    deleted = played(store, Delete(who=1)).campaign.deleted
    late = {file: file.read_bytes() for file in sealed_files(store)}
    for file in late:
        file.unlink()
    for told in ([Trouble.DELETED_LOST], []):
        played(store := restarted(store), NEXT_SCENE)
        assert [notice.trouble for notice in store.notices()] == told
    for file, content in late.items():
        file.write_bytes(content)
    for _start in range(2):
        store = restarted(store)
        assert played(store, NEXT_SCENE).campaign.deleted == deleted


def test_pages_whose_campaign_never_comes_go_after_30_days_of_use(store, other_device, clock):
    for _day in range(KEEP_DAYS_OF_USE + 2):
        assert len(sealed_files(store)) == len(sealed_files(other_device))
        clock.advance(days=9)
        played(store := restarted(store, clock=clock), NEXT_SCENE)
    assert sealed_files(store) == []


def test_a_copied_folder_frees_a_campaign_that_is_deleted_for_good(store, tmp_path):
    session = imported(store, LONG)
    session.replace({LONG.id: None})
    session.library.flush()
    with FolderStore(shutil.copytree(store.path, tmp_path / "copy")) as copy:
        discards.delete_for_good(session_on(copy), copy, *copy.discarded())
        assert sealed_files(copy) == []


@pytest.mark.parametrize("how", ["utf-16", "cut gzip", "newer, with its version last"])
def test_a_file_that_is_hard_to_read_keeps_its_pages(store, how):
    imported(store, LONG)
    store.back_up(LONG.id)
    content, [backup] = file_of(store, LONG).read_bytes(), store.backups()
    packed = (store.path / "backups" / LONG.id / backup.file).read_bytes()
    newer = json.loads(as_next_version(content)) | {"journal": None}
    shutil.rmtree(store.path / "backups" / LONG.id)
    file_of(store, LONG).write_bytes(
        {"utf-16": content.decode().encode("utf-16"), "cut gzip": packed[:-9]}.get(how)
        or json.dumps(newer, sort_keys=True).encode()
    )
    before = sealed_files(store)
    session_on(store := restarted(store)).library.flush()
    assert sealed_files(store) == before != []


@pytest.mark.parametrize("own_file", ["older", "damaged"])
def test_the_last_save_of_a_newer_version_is_not_overwritten(store, own_file):
    store.save(RECORD)
    store.back_up(RECORD.id)
    twin = store.path / "backups" / RECORD.id / "latest.json"
    twin.write_bytes(newer := as_next_version(twin.read_bytes()))
    if own_file == "damaged":
        file_of(store, RECORD).write_bytes(b"{")
    played(store := restarted(store), NEXT_SCENE)
    assert newer in contents(store.path).values()
    assert Trouble.NEWER in [notice.trouble for notice in store.notices()]


@pytest.mark.parametrize(
    ("mishap", "step"), [("older", "replace"), ("removed", "replace"), ("older", "delete")]
)
def test_what_is_on_screen_is_kept_though_its_file_changed_under_the_app(store, mishap, step):
    store.save(RECORD)
    file = file_of(store, RECORD)
    older, session = file.read_bytes(), played(store, noting(1, NOTE))
    file.write_bytes(older) if mishap == "older" else file.unlink()
    if step == "replace":
        bring(session, Campaigns((RECORD,)), overwrite=True)
    else:
        session.replace({RECORD.id: None})
    session.library.flush()
    assert with_the_note(store) == [Occasion.IMPORT if step == "replace" else Occasion.DELETED]


def test_deleting_an_undone_import_for_good_leaves_the_last_copy_of_a_missing_file(store):
    store.save(RECORD)
    played(store, noting(1, NOTE))
    file_of(store, RECORD).unlink()
    session = imported(store := restarted(store), RECORD)
    session.undo()
    session.library.flush()
    undone, _missing = store.discarded()
    assert store.still_missing()
    discards.delete_for_good(session, store, undone)
    assert with_the_note(store) == [Occasion.MISSING]
    discards.delete_for_good(session, store, *store.discarded())
    assert store.backups() == []


@pytest.mark.parametrize("saved_between", [False, True])
def test_undoing_a_first_import_saves_no_blank_campaign(store, record, saved_between):
    session = session_on(store)
    blank = session.record
    bring(session, Campaigns((record,)))
    if saved_between:
        session.library.flush()
    for step, stored in [(session.undo, []), (session.redo, [record.id]), (session.undo, [])]:
        step()
        session.library.flush()
        assert store.campaign_ids() == stored
    assert session.record.id == session_on(store).record.id == blank.id
    session.run(NEXT_SCENE)
    session.library.flush()
    assert store.campaign_ids() == [blank.id]
