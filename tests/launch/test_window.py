"""Every way in which the window can fail leads to the browser."""

import socket
import sys

import pytest

from companion.launch import window
from tests.launch.running import serving

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="fakes the Linux client")
INSTEAD = "Companion will run in your browser instead."


def test_no_display(tmp_path):
    with serving(tmp_path) as app:
        assert f"There is no display to open a window on. {INSTEAD}" in app.said


def test_a_client_that_cannot_be_downloaded(tmp_path):
    missing = (tmp_path / "client.tar.gz").as_uri()
    with serving(tmp_path, DISPLAY="none", HOME=tmp_path, FLET_CLIENT_URL=missing) as app:
        assert "The window's client could not be downloaded" in app.said
        assert INSTEAD in app.said


@pytest.mark.parametrize(
    ("limit", "message"), [("SILENCE_SECONDS", "timed out"), ("DOWNLOAD_SECONDS", "within 1 s")]
)
def test_a_download_that_never_answers(tmp_path, monkeypatch, limit, message):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("FLET_CLIENT_URL", f"http://127.0.0.1:{silent.getsockname()[1]}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("HOME", str(tmp_path))
        monkeypatch.setenv("DISPLAY", "none")
        monkeypatch.delenv("FLET_VIEW_PATH", raising=False)
        monkeypatch.setattr(window, limit, 1)
        with pytest.raises(window.NoWindow, match=message):
            window.show(print)


@pytest.mark.parametrize("display", ["DISPLAY", "WAYLAND_DISPLAY"])
def test_a_client_that_crashes(tmp_path, display):
    client = tmp_path / "flet"
    client.write_text("#!/bin/sh\nexit 127\n")
    client.chmod(0o755)
    with serving(tmp_path / "data", FLET_VIEW_PATH=tmp_path, **{display: "none"}) as app:
        assert f"The window's client closed before it showed anything. {INSTEAD}" in app.said
