"""The desktop window. Flet downloads its client on first use, which may fail or never end."""

import os
import subprocess
import sys
from pathlib import Path

import flet as ft

from companion.launch.assets import assets_dir
from companion.launch.wiring import PageMain

SILENCE_SECONDS = 10
DOWNLOAD_SECONDS = 180

# Flet's download has no timeout, so it runs in a process that can be ended.
_FETCH_CLIENT = """
import socket, sys
socket.setdefaulttimeout(float(sys.argv[1]))
import flet_desktop
flet_desktop.ensure_client_cached()
"""


class NoWindow(Exception):
    """The text is a sentence that says why."""


def show(main: PageMain) -> None:
    """Run the app in a window until that is closed."""
    _require_display()
    _require_client()
    opened = False

    def open_page(page: ft.Page) -> None:
        nonlocal opened
        opened = True
        main(page)

    # With this set, Flet would start its own, unguarded web server instead.
    os.environ.pop("FLET_FORCE_WEB_SERVER", None)
    try:
        ft.run(open_page, assets_dir=str(assets_dir()))
    except OSError as error:
        raise NoWindow(f"The window's client could not be started ({error}).") from error
    if not opened:
        raise NoWindow("The window's client closed before it showed anything.")


def _require_display() -> None:
    if sys.platform in ("win32", "darwin"):
        return
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise NoWindow("There is no display to open a window on.")
    # Flet takes a Wayland desktop without this variable for a server.
    os.environ.setdefault("DISPLAY", "")


def _require_client() -> None:
    if (own := os.environ.get("FLET_VIEW_PATH")) and Path(own).is_dir():
        return
    command = [sys.executable, "-c", _FETCH_CLIENT, str(SILENCE_SECONDS)]
    try:
        done = subprocess.run(
            command, stderr=subprocess.PIPE, text=True, errors="replace", timeout=DOWNLOAD_SECONDS
        )
    except subprocess.TimeoutExpired as error:
        raise NoWindow(
            f"The window's client did not download within {DOWNLOAD_SECONDS} seconds."
        ) from error
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise NoWindow(f"The window's client could not be downloaded ({cause}).")
