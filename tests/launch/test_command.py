import errno
import json
import signal
import socket
import sys

import pytest

from companion import __version__
from companion.cli import main
from companion.launch import LaunchError, server, wiring
from companion.storage.folder import FolderStore
from tests.launch.running import run, serving


def test_version():
    done = run("--version")
    assert (done.returncode, done.stdout) == (0, f"companion {__version__}\n")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--port", "65536"], "'65536' is not a port"),
        (["--port", "-1"], "'-1' is not a port"),
        (["--port", "eighty"], "'eighty' is not a port"),
        (["--lang", "fr"], "invalid choice: 'fr'"),
        (["--data-dir", ""], "name is empty"),
        (["import"], "FILE"),
    ],
)
def test_bad_arguments_are_named(args, cause, capsys):
    with pytest.raises(SystemExit) as exit_:
        main(args)
    assert exit_.value.code == 2
    assert cause in capsys.readouterr().err


def test_a_taken_port_is_named(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--web", "--no-open", f"--port={port}", f"--data-dir={tmp_path}"]) == 1
    assert f"port {port}: it is already in use" in capsys.readouterr().err


@pytest.mark.parametrize("below", ["", "inner"])
def test_a_file_is_no_data_folder(tmp_path, below, capsys):
    file = tmp_path / "notes"
    file.write_text("mine")
    assert main(["--web", "--data-dir", str(file / below)]) == 1
    assert f"cannot use {file / below} as the data folder" in capsys.readouterr().err
    assert file.read_text() == "mine"


def test_a_second_app_on_one_folder_is_refused(tmp_path, capsys):
    with FolderStore(tmp_path):
        assert main(["--web", "--data-dir", str(tmp_path)]) == 1
    assert f"already running with the data in {tmp_path}" in capsys.readouterr().err


def test_what_is_unsaved_is_written_on_exit(tmp_path, monkeypatch):
    def play(page_main, **_):
        page_main.keywords["host"].session.library.configure(theme="dark")
        raise KeyboardInterrupt

    monkeypatch.setattr(server, "serve", play)
    main(["--web", "--data-dir", str(tmp_path)])
    assert FolderStore(tmp_path, read_only=True).load_settings().theme == "dark"


def test_a_failed_save_on_exit_is_told(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    host = wiring.open_host(tmp_path)
    host.session.library.configure(theme="dark")
    monkeypatch.setattr(FolderStore, "save_settings", full)
    with pytest.raises(LaunchError, match=r"could not be saved.*No space left"):
        wiring.close_host(host)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_ends_the_server_quietly(tmp_path, name):
    with serving(tmp_path, "--web") as app:
        with socket.create_connection(("127.0.0.1", app.port)) as connection:
            connection.sendall(b"GET / HTTP/1.0\r\n\r\n")
            connection.recv(1)
        app.process.send_signal(getattr(signal, name))
        assert app.process.wait(30) == 0
        assert app.process.stdout.read() == ""


def test_the_data_folder_may_come_before_or_after_a_command(tmp_path):
    from companion.play.record import Record

    record = Record.blank("umbral")
    with FolderStore(tmp_path / "old") as store:
        store.save(record)
    file = tmp_path / "all.json"
    assert main(["--data-dir", str(tmp_path / "old"), "export", str(file)]) == 0
    assert main(["import", str(file), "--data-dir", str(tmp_path / "new")]) == 0
    printed = run("export", "--data-dir", tmp_path / "new").stdout
    assert record.id in json.dumps(json.loads(printed))
