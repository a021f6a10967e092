"""The interface's entry point: one call for each window or browser tab."""

import flet as ft

from companion.ui.app import AnyApp, App
from companion.ui.host import Host
from companion.ui.window import Window


def start(page: ft.Page, host: Host) -> None:
    app: AnyApp = App(host)
    window = Window(page, app)

    async def begin() -> None:
        if host.language is None and app.settings.language is None:
            await window.learn_language()
            window.show()
        else:
            window.show()
            await window.learn_language()
        window.follow(page.route)

    window.spawn(begin)
