import errno
import tempfile

import pytest

from companion.commands import import_command
from companion.launch import LaunchError, wiring
from companion.storage.folder import FolderStore
from tests.storage.support import NEXT_SCENE, restarted, sample, session_on
from tests.support.player import Player


def test_what_cannot_be_saved_on_exit_can_be_imported_later(tmp_path, monkeypatch):
    def full(record):
        raise OSError(errno.ENOSPC, "No space left on device")

    store, record = FolderStore(tmp_path / "data"), sample("umbral")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    player = Player(session_on(store, record), archive=store)
    monkeypatch.setattr(store, "save", full)
    player.act(lambda: player.app.do(NEXT_SCENE))
    with pytest.raises(LaunchError, match="companion import --replace") as told:
        wiring.close_host(player.app.host)
    store.close()
    assert import_command(str(told.value).split('"')[1], store.path, replace=True) == 0
    assert restarted(store).load(record.id) == player.session.record
