import errno
import tempfile

import pytest

from companion.commands import import_command
from companion.launch import LaunchError, wiring
from companion.storage.folder import FolderShelf
from tests.storage.support import next_scene, restarted, sample, session_on
from tests.support.player import Player


def test_what_cannot_be_saved_on_exit_can_be_imported_later(tmp_path, monkeypatch):
    def full(record):
        raise OSError(errno.ENOSPC, "No space left on device")

    shelf, record = FolderShelf(tmp_path / "data"), sample("umbral")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    player = Player(session_on(shelf, record), archive=shelf)
    monkeypatch.setattr(shelf, "save", full)
    player.act(lambda: player.app.do(next_scene))
    with pytest.raises(LaunchError, match="companion import --replace") as told:
        wiring.close_host(player.app.host)
    shelf.close()
    assert import_command(str(told.value).split('"')[1], shelf.path, replace=True) == 0
    assert restarted(shelf).load(record.id) == player.session.record
