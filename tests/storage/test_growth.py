"""Nothing stays that nothing refers to, and no cost grows with what is long past."""

import errno
import shutil
from dataclasses import replace

import pytest

from companion.commands import import_command
from companion.play import discards
from companion.play.jobs import finish
from companion.play.journal import PAGE_SIZE
from companion.play.roster import BringBack
from companion.play.transfer import CHARACTER, Campaigns, Piece, everything
from companion.play.transfer_plan import applying, plan_import
from companion.storage import atomic, documents
from companion.storage.exporting import to_file
from companion.storage.folder import FolderStore
from companion.storage.importing import read
from tests.storage.support import (
    FROM_NEXT_VERSION,
    NEXT_SCENE,
    SAMPLES,
    bring,
    contents,
    noting,
    restarted,
    sample,
    session_on,
    unfolded,
    with_entries,
)
from tests.storage.test_faults import fill_the_disk

RECORD = sample("umbral")
LONG = with_entries(RECORD, 9 * PAGE_SIZE)
EXPORT = to_file(Campaigns((LONG,)))


def campaign_files(store):
    """All but the device's own, which do not grow."""
    names = {path.relative_to(store.path).as_posix() for path in contents(store.path)}
    return {it for it in names if not it.startswith("workspace")} - DEVICE_FILES


DEVICE_FILES = {"lock", "settings.json", "backups/days.json", "backups/known.json"}


@pytest.mark.parametrize("full", [False, True], ids=["with room", "on a full disk"])
@pytest.mark.parametrize("way", ["undo", "delete"])
def test_deleting_for_good_frees_all_that_an_import_took(store, monkeypatch, way, full):
    session = session_on(store)
    bring(session, read(EXPORT))
    session.library.flush()
    taken = sum((store.path / name).stat().st_size for name in campaign_files(store))
    if full:
        fill_the_disk(monkeypatch)
    session.undo() if way == "undo" else session.replace({RECORD.id: None})
    session.library.flush()
    [item] = store.discarded()
    assert 0.5 * taken < item.size <= taken
    left = [name for name in campaign_files(store) if session.record.id not in name]
    assert item.size == sum((store.path / name).stat().st_size for name in left)
    discards.delete_for_good(session, store, item)
    assert [name for name in campaign_files(store) if session.record.id not in name] == []
    assert (session.can_undo, session.can_redo, store.discarded()) == (False, False, [])


def test_pages_that_another_campaign_shares_stay(store):
    session = session_on(store)
    for record in (LONG, replace(LONG, id="e" * 32)):
        bring(session, read(to_file(Campaigns((record,)))))
    session.library.flush()
    session.replace({"e" * 32: None})
    session.library.flush()
    discards.delete_for_good(session, store, *store.discarded())
    store = restarted(store)
    assert unfolded(everything(session_on(store).library)) == (LONG,)
    assert store.notices() == []


def test_a_page_stays_while_redo_needs_it_and_goes_once_nothing_does(store):
    session = session_on(store, with_entries(RECORD, PAGE_SIZE))
    for step in (lambda: session.run(NEXT_SCENE), lambda: session.run(NEXT_SCENE), session.undo):
        step()
        session.library.flush()
    session.undo()
    session.library.flush()
    assert (session.record.journal.pages, len(list(store.path.glob("pages/*.json.gz")))) == ((), 1)
    session_on(store := restarted(store)).library.flush()
    assert [name for name in campaign_files(store) if "pages" in name] == []


def test_an_import_that_fails_or_is_cancelled_leaves_nothing(store, monkeypatch, tmp_path, capsys):
    session = session_on(store)
    job = applying(session, store, plan_import(session, read(EXPORT)))
    next(job)
    session.library.flush()
    assert campaign_files(store)
    job.close()
    assert campaign_files(store) == set()

    def refuse_campaigns(path, content, write=atomic.write, **options):
        if path.parent.name in ("campaigns", "incoming"):
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, content, **options)

    store.close()
    (tmp_path / "long.json").write_bytes(EXPORT)
    monkeypatch.setattr(atomic, "write", refuse_campaigns)
    assert import_command(str(tmp_path / "long.json"), store.path) == 1
    assert "No space left" in capsys.readouterr().err
    assert campaign_files(store) == set()


def test_what_a_kill_left_goes_at_the_next_save(store):
    store.save(RECORD)
    before = campaign_files(store)
    finish(store.take_pages(read(EXPORT).packed))
    for name in ("campaigns/x.json.tmp", "pages/x.json.gz.tmp", f"incoming/{'e' * 32}.json"):
        atomic.write(store.path / name, b"{")
    session_on(store := restarted(store)).library.flush()
    assert campaign_files(store) == before


def test_nothing_goes_while_a_newer_version_has_files_here(store):
    finish(store.take_pages(read(EXPORT).packed))
    atomic.write(store.path / "campaigns" / f"{'e' * 32}.json", FROM_NEXT_VERSION.encode())
    before = campaign_files(store)
    session_on(store := restarted(store)).library.flush()
    assert campaign_files(store) == before


def test_the_pages_of_format_1_are_packed_and_still_read(tmp_path):
    played = SAMPLES / "umbral" / "played"
    with FolderStore(shutil.copytree(played / "folder", tmp_path / "data")) as store:
        session_on(store).library.flush()
        assert not list(store.path.rglob("pages/*.json"))
        library = session_on(store := restarted(store)).library
        export = read((played / "campaigns.json").read_bytes())
        assert (unfolded(everything(library)), store.notices()) == (unfolded(export), [])


def replaced_often(store, times):
    session = session_on(store, RECORD)
    for number in range(times):
        hero = RECORD.campaign.characters[0].but(notes=f"{number} " + "Long notes. " * 8000)
        bring(session, Piece("umbral", CHARACTER, hero), overwrite=True)
    session.library.flush()
    return session


def test_a_typed_letter_writes_no_deleted_character(store, monkeypatch):
    replaced_often(store, 12)
    session, written = session_on(store := restarted(store)), []
    session.run(noting(1, ""))
    session.library.flush()
    with monkeypatch.context() as patch:
        patch.setattr(atomic, "write", lambda _path, content, **_: written.append(len(content)))
        patch.setattr(documents, "dump_character", None)
        session.run(noting(2, "a"))
        session.library.flush()
    assert 0 < sum(written) < 8000 * len("Long notes. ")


def test_a_character_deleted_for_good_is_gone_from_the_backups_too(store, monkeypatch):
    session = replaced_often(store, 3)
    store.back_up(RECORD.id)
    *kept, doomed = session.campaign.deleted
    size, before = store.size_of_deleted(session.record, doomed), contents(store.path)
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        discards.delete_character_for_good(session, store, RECORD.id, doomed.id)
    gone = [it for path, it in before.items() if "deleted" in path.parts and not path.exists()]
    assert sum(map(len, gone)) == size > 0
    session.library.flush()
    session = session_on(store := restarted(store))
    assert (
        list(session.campaign.deleted)
        == list(store.open_backup(store.backups()[0]).campaign.deleted)
        == kept
    )
    session.run(BringBack(who=kept[-1].id))
    assert (session.character.notes, store.notices()) == (kept[-1].notes, [])


def test_a_restore_is_planned_without_reading_the_pages_that_both_have(store, monkeypatch):
    session = session_on(store)
    bring(session, read(EXPORT))
    session.library.flush()
    store.back_up(RECORD.id)
    for _ in range(2 * PAGE_SIZE):
        session.run(NEXT_SCENE)
    session.library.flush()
    read_pages, read_page = [], store.read_page
    monkeypatch.setattr(store, "read_page", lambda page: read_pages.append(page) or read_page(page))
    parcel = Campaigns((store.open_backup(store.backups()[0]),), store.read_page)
    [arrival] = plan_import(session, parcel, overwrite=True).arrivals
    assert arrival.losses.entries == 2 * PAGE_SIZE
    assert len(read_pages) <= 2
