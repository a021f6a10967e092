"""The entry point of the web app. It runs under Pyodide, in a worker of the page.

With no snapshot, it connects to the client first and imports the app afterwards, so that both are
busy at once.
"""

import asyncio
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import flet as ft

from companion.ui.kit.painter import Mount
from companion.ui.kit.theme import DARK
from companion.ui.shell.preload import ROOM, draw_preload_screen

if TYPE_CHECKING:
    from companion.launch.wiring import PageMain
    from companion.ui.engine.app import AnyApp

SLOW_IMPORTS = (
    "pydantic_core",
    "companion.rules.model",
    "companion.launch.wiring",
    "companion.ui.shell.start",
)
# Of the event loop, from the client's greeting to the call of `page_main`.
TURNS_TO_GREET = 6


def main() -> None:
    """`bridge` is that of build/web/static/worker.js."""
    bridge: Any = import_module("companion_page")
    bridge.loaded = loaded = asyncio.ensure_future(_load(bridge))

    async def page_main(page: ft.Page) -> None:
        if not loaded.done():
            bridge.preload()
            draw_preload_screen(page)
        (await loaded)(page)

    ft.run(page_main)


def load_everything() -> None:
    """All that a start or a first tap would load, whatever the player's data and language."""
    from companion.ui.engine.games import import_all
    from companion.ui.shell.warm_up import unbuilt_models

    import_all("companion")
    for model in unbuilt_models():
        model.model_rebuild(raise_errors=False)


async def _load(bridge: Any) -> "PageMain":
    for module in SLOW_IMPORTS:
        if module not in sys.modules:
            await _let_the_client_in()
            import_module(module)

    from companion.launch import wiring
    from companion.launch.page_link import PageLink
    from companion.ui.engine.app import App
    from companion.ui.shell.controller import Controller

    host = wiring.open_host(Path(bridge.dataDir))
    PageLink(host, bridge)
    # While the client is still busy, this resumes the campaign, and loads and compiles the code
    # of the first screen. An error happens again when it is drawn, and shows then.
    with suppress(Exception):
        app: AnyApp = App(host)
        app.device_language = bridge.language
        controller = Controller(app, lambda: None)
        Mount("rehearsal", DARK, controller).paint(controller.describe(), ROOM)
    return wiring.page_main(host)


async def _let_the_client_in() -> None:
    for _ in range(TURNS_TO_GREET):
        await asyncio.sleep(0)
