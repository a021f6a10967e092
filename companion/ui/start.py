"""The interface's entry point: one call for each window or browser tab."""

import flet as ft

from companion.ui.app import AnyApp, App
from companion.ui.device.manners import Manners
from companion.ui.host import Host
from companion.ui.window import Window


def start(page: ft.Page, host: Host) -> None:
    app: AnyApp = App(host)
    window = Window(page, app)
    manners = Manners(page, app, window.spawn)
    window.on_reconnect = manners.begin

    async def begin() -> None:
        if host.device_language:
            app.device_language = host.device_language
            window.show()
        elif host.language is None and app.settings.language is None:
            await window.learn_language()
            window.show()
        else:
            window.show()
            await window.learn_language()
        window.follow(page.route)
        manners.begin()

    window.spawn(begin)
