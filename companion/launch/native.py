"""The entry point of the Android, iOS and desktop packages."""

import os

import flet as ft

from companion.launch import wiring
from companion.launch.assets import assets_dir
from companion.storage.location import default_folder


def main() -> None:
    if os.environ.get("FLET_PLATFORM") == "linux":
        # Flet takes a Wayland desktop without this variable for a server.
        os.environ.setdefault("DISPLAY", "")
    host = wiring.open_host(default_folder())
    try:
        ft.run(wiring.page_main(host), host="127.0.0.1", assets_dir=str(assets_dir()), no_cdn=True)
    finally:
        host.flush()
