"""Kills and failing disks: the last action is whole or absent, and nothing before it is lost."""

import errno
import os
import random
import signal
import time
from pathlib import Path

import pytest

from companion.play.journal import PAGE_SIZE
from companion.play.transfer import everything
from companion.rules.command import Together
from companion.rules.edits import of_character, set_fields
from companion.storage import backups
from companion.storage.exporting import to_file
from companion.storage.folder import FolderStore
from companion.storage.importing import read
from tests.storage.support import NEXT_SCENE, contents, restarted, sample, session_on

KILLS = 200
ACTIONS_PER_SAVE = 20
NOBODY = 65534

forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


def in_child(work):
    """A fork starts warm, so that a kill lands in the work and not in Python's start-up."""
    if child := os.fork():
        return child
    try:
        work()
        os._exit(0)
    finally:
        os._exit(1)


def advance(campaign):
    """One action that changes the start, the middle and the end of the file."""
    mark = str(campaign.scene + 1)
    names = (set_fields(of_character(each.id), name=mark) for each in campaign.characters)
    return Together(commands=(set_fields((), name=mark), *names, NEXT_SCENE))


@forks
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_two_hundred_kills_lose_no_save_and_split_no_action(tmp_path, monkeypatch):
    # Every save also rotates the backups, and every fifth seals a page of the journal.
    monkeypatch.setattr(backups, "INTERVAL", backups.timedelta(0))
    record, chance = sample("gilde"), random.Random(1)
    first_scene, first_length = record.campaign.scene, record.journal.length
    with FolderStore(tmp_path) as store:
        store.save(record)

    def play(pipe):
        session = session_on(FolderStore(tmp_path))
        while True:
            for _ in range(ACTIONS_PER_SAVE - 1):
                session.run(NEXT_SCENE)
            session.run(advance(session.campaign))
            os.write(pipe, b"[")
            session.library.flush()
            os.write(pipe, b"]")

    scene, span, during_a_save = first_scene, 0.005, 0
    for _ in range(KILLS):
        reader, writer = os.pipe()
        child = in_child(lambda pipe=writer: play(pipe))
        os.close(writer)
        with os.fdopen(reader, "rb") as pipe:
            marks = pipe.read(1)
            time.sleep(chance.uniform(0, span))
            os.kill(child, signal.SIGKILL)
            assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
            marks += pipe.read()
        begun, finished = marks.count(b"["), marks.count(b"]")
        during_a_save += begun > finished
        # Keep the kills spread over one save, however fast this disk is.
        span *= 0.7 if finished else 1.1

        with FolderStore(tmp_path) as store:
            session = session_on(store)
            campaign = session.campaign
            assert campaign.scene - scene in (ACTIONS_PER_SAVE * finished, ACTIONS_PER_SAVE * begun)
            scene = campaign.scene
            if scene != first_scene:
                assert {campaign.name, *(each.name for each in campaign.characters)} == {str(scene)}
            assert session.record.journal.length == first_length + scene - first_scene
            assert store.notices() == []

    entries = list(session.library.newest_first(session.record.journal))
    assert [entry.scene for entry in entries[:-first_length]] == [*range(scene, first_scene, -1)]
    assert len(entries) > PAGE_SIZE
    assert all(store.open_backup(backup) for backup in store.backups())
    assert during_a_save >= KILLS // 4
    print(f"{during_a_save} of {KILLS} kills landed in a save")


def failing(code):
    def fail(*_arguments, **_options):
        raise OSError(code, os.strerror(code))

    return fail


def fill_the_disk(patch):
    real_open = Path.open

    def open_half(path, mode="r", *arguments, **options):
        if "w" not in mode:
            return real_open(path, mode, *arguments, **options)
        with real_open(path, mode) as file:
            file.write(b'{"format":"comp')
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    patch.setattr(Path, "open", open_half)


def kept_files(store):
    """The workspace is safe to lose, and is written with no sync."""
    return {path: it for path, it in contents(store.path).items() if "workspace" not in path.parts}


FAULTS = {
    "full disk": fill_the_disk,
    "failed sync": lambda patch: patch.setattr(os, "fsync", failing(errno.EIO)),
    "failed rename": lambda patch: patch.setattr(Path, "replace", failing(errno.EACCES)),
}


@pytest.mark.parametrize("actions", [1, PAGE_SIZE + 1])
@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_a_failed_save_is_reported_exportable_and_retried(store, record, fault, actions):
    session = session_on(store, record)
    library, before = session.library, kept_files(store)
    for _ in range(actions):
        session.run(NEXT_SCENE)
    with pytest.MonkeyPatch.context() as patch:
        fault(patch)
        library.flush()
        assert isinstance(library.save_error, OSError)
        assert kept_files(store) == before
        [exported] = read(to_file(everything(library))).records
        assert exported == session.record
    library.flush()
    assert library.save_error is None
    assert restarted(store).load(record.id).campaign.scene == record.campaign.scene + actions


def test_a_failing_backup_does_not_stop_the_save(store, record):
    (store.path / "backups").write_text("in the way")
    session = session_on(store, record)
    session.run(NEXT_SCENE)
    session.library.flush()
    assert session.library.save_error is None
    assert restarted(store).load(record.id) == session.record


@forks
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_read_only_folder_opens_and_exports_and_saves_once_it_can(store, record):
    store.save(record)
    store.close()
    read(to_file(everything(session_on(store).library)))
    paths = [Path(), *(path.relative_to(store.path) for path in store.path.rglob("*"))]

    def use_it():
        os.chdir(store.path)
        if os.getuid() == 0:
            # Permissions mean nothing to root.
            for path in paths:
                os.chown(path, NOBODY, NOBODY)
            os.setuid(NOBODY)
        for path in paths:
            path.chmod(0o555)
        session = session_on(FolderStore("."))
        session.run(NEXT_SCENE)
        session.library.flush()
        assert isinstance(session.library.save_error, PermissionError)
        assert read(to_file(everything(session.library))).records == (session.record,)
        for path in paths:
            path.chmod(0o755)
        session.library.flush()

    assert os.waitpid(in_child(use_it), 0)[1] == 0
    assert restarted(store).load(record.id).campaign.scene == record.campaign.scene + 1
