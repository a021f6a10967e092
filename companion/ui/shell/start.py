"""The interface's entry point: one call for each window or browser tab."""

import asyncio
import logging

import flet as ft

from companion.ui.device.services import DeviceServices
from companion.ui.engine.app import AnyApp, App
from companion.ui.engine.host import Host
from companion.ui.kit import i18n
from companion.ui.shell.first_start import is_first_start
from companion.ui.shell.window import Window

log = logging.getLogger(__name__)


def start(page: ft.Page, host: Host) -> None:
    # The web app lifts its cover at the next update, which therefore has to be the screen.
    ft.context.disable_auto_update()  # type: ignore[no-untyped-call]
    app: AnyApp = App(host)
    app.host.first_start = is_first_start(app, page.route)
    window = Window(page, app)
    services = DeviceServices(page, app, window.spawn)
    window.on_reconnect = services.begin

    async def begin() -> None:
        if host.device_language:
            app.device_language = host.device_language
            window.show()
        elif host.language is None and app.settings.language is None:
            await _learn_language(page, app)
            window.show()
        else:
            window.show()
            await _learn_language(page, app)
        window.routes.follow(page.route)
        services.begin()
        await window.warm_up.resume()

    window.spawn(begin)


async def _learn_language(page: ft.Page, app: AnyApp) -> None:
    try:
        info = await asyncio.wait_for(page.get_device_info(), timeout=2)
    except Exception:  # The first screen waits for this, so no odd answer may stop it.
        log.warning("The device did not say its language")
        return
    if info:
        app.device_language = i18n.first_known(locale.language_code for locale in info.locales)
