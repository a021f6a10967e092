"""Puts a controller on a Flet page: draws it, and brings it the page's events."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import Any

import flet as ft

from companion.ui.device.gauges import Gauges
from companion.ui.device.services import PHONES
from companion.ui.engine.app import AnyApp
from companion.ui.engine.deferred_work import DeferredWork
from companion.ui.engine.page import PageCall, PageChannel
from companion.ui.kit import controls
from companion.ui.kit.base import Room, Widget
from companion.ui.kit.page_theme import dress
from companion.ui.kit.painter import Mount
from companion.ui.shell.controller import Controller
from companion.ui.shell.routes import Routes
from companion.ui.shell.warm_up import WarmUp

log = logging.getLogger(__name__)

# The client has begun the frame with the answer by then.
BACKLOG_DELAY = 0.02


@ft.component
def Root(window: "Window") -> controls.Control:
    layers = controls.Stack(controls=[*window.gauges.controls, window.content], fit="expand")
    # Flutter learns the insets by itself everywhere but in a browser.
    insets = dict(zip(("left", "top", "right", "bottom"), window.app.platform.insets, strict=True))
    return controls.SafeArea(content=layers, minimum_padding=insets, expand=1)


class Window:
    def __init__(self, page: ft.Page, app: AnyApp) -> None:
        self.page = page
        self.app = app
        self.controller = Controller(app, self._changed)
        self.controller.viewport.has_keys = page.platform not in PHONES
        self.content: controls.Control = controls.Container()
        self.gauges = Gauges(self.controller.viewport, self.redraw)
        self.routes = Routes(page, self.controller)
        self.on_reconnect: Callable[[], None] = lambda: None
        self._deferred = DeferredWork(app, self.redraw)
        self.warm_up = WarmUp(self.controller.frame, self.redraw, self._caught_up)
        self._context = contextvars.copy_context()
        self._mount: Mount | None = None
        self._unfinished: Widget | None = None
        """The screen as last described, while some of it is in the backlog."""
        self._scheme = app.screens.scheme
        self._root: ft.BaseControl | None = None
        self._tasks: set[asyncio.Future[Any]] = set()
        if page.web:
            self.controller.may_autofocus = page.platform is not ft.PagePlatform.IOS
            app.page = PageChannel(self._call_page)

    def show(self) -> None:
        page = self.page
        dress(page, self._scheme)
        page.on_platform_brightness_change = self.redraw
        page.on_keyboard_event = self._key
        page.on_connect = self._reconnected
        page.on_disconnect = page.on_close = self._leave
        self._paint()
        page.theme_mode = ft.ThemeMode(self.app.settings.theme)
        page.render(Root, self)
        self._root = page.views[0].controls  # type: ignore[assignment]  # `render` puts it here
        self._watch()

    def redraw(self) -> None:
        """Flet draws on the page of the current context, which may be another tab's, or none."""
        self._context.copy().run(self._redraw)

    def _redraw(self, described: Widget | None = None) -> None:
        """Not through Flet's scheduler, which one exception would stop for good."""
        if self._root is None:
            return
        try:
            self._paint(described)
            self._root.update()
        except Exception as error:
            log.exception("A screen could not be drawn")
            self.app.crash, self._mount = error, None
            self._paint()
            self._root.update()
        self._start_pending()  # A screen that moves by itself may have come back with no tap.
        mode = ft.ThemeMode(self.app.settings.theme)
        scheme = self.app.screens.scheme
        if self.page.theme_mode != mode or self._scheme is not scheme:
            self.page.theme_mode, self._scheme = mode, scheme
            dress(self.page, scheme)
            self.page.update()

    def _paint(self, described: Widget | None = None) -> None:
        page, viewport = self.page, self.controller.viewport
        whole = page.width or viewport.width, page.height or viewport.height
        viewport.width, viewport.height = self.gauges.size or whole
        choice = self.app.settings.theme
        light = page.platform_brightness == ft.Brightness.LIGHT
        scheme = self.app.screens.scheme
        palette = (
            scheme.light if choice == "light" or (choice == "system" and light) else scheme.dark
        )
        if self._mount is None or self._mount.palette is not palette:
            self._mount = Mount(f"root {id(palette)}", palette, self.controller)
        room = Room(
            viewport.width, viewport.text_scale, inked=viewport.tabbing or viewport.two_panes
        )
        backlog = self._mount.backlog
        backlog.takes_chips, backlog.takes_ends = self.controller.is_choosing, True
        backlog.waiting = 0
        described = described or self.controller.describe()
        self.content = self._mount.paint(described, room)
        self._unfinished = described if backlog.waiting else None
        if backlog.waiting:
            self.spawn(self._draw_backlog)
        if self.app.background.has_work:
            self.spawn(partial(self.app.background.run, self.redraw))

    async def _draw_backlog(self) -> None:
        await asyncio.sleep(BACKLOG_DELAY)
        if self._unfinished:
            self._context.copy().run(self._redraw, self._unfinished)

    def _changed(self) -> None:
        self.app.host.changed()
        self.spawn(self._settle)
        self.spawn(self.warm_up.resume)
        self._start_pending()

    def _start_pending(self) -> None:
        while self.app.pending:
            self.spawn(self.app.pending.pop(0), redraws=True)

    def spawn(self, task: Callable[[], Awaitable[object]], *, redraws: bool = False) -> None:
        async def guarded() -> None:
            try:
                await task()
            except Exception as error:
                self.controller.failed(error)
                self.redraw()
            if redraws:
                self._changed()

        future = asyncio.ensure_future(guarded())
        self._tasks.add(future)
        future.add_done_callback(self._tasks.discard)

    async def _settle(self) -> None:
        await self._deferred.save()
        self.spawn(self._deferred.spin_dice)
        self.spawn(self._deferred.dismiss_toast)
        await self.routes.catch_back()

    @cached_property
    def _launcher(self) -> "ft.UrlLauncher":
        return ft.UrlLauncher()

    async def _caught_up(self) -> None:
        """The client answers a question only between frames."""
        with suppress(Exception):
            await self._launcher.can_launch_url("about:blank")

    def _call_page(self, call: PageCall) -> None:
        self.spawn(lambda: self._launcher.launch_url(call.address))

    def _page_answered(self, channel: PageChannel, name: str, answer: object) -> None:
        self._context.copy().run(self.controller.handle, partial(channel.answered, name, answer))

    def _reconnected(self) -> None:
        """A reloaded tab gets this window back, with a client that remembers nothing."""
        self.routes.forget_history()
        self._watch()
        self.on_reconnect()

    def _watch(self) -> None:
        if channel := self.app.page:
            self.app.host.tabs[channel.id] = partial(self._page_answered, channel)
        if self.redraw not in self.app.host.watchers:
            self.app.host.watchers.append(self.redraw)
            self.redraw()

    def _leave(self) -> None:
        self.app.background.look_away()
        if channel := self.app.page:
            self.app.host.tabs.pop(channel.id, None)
        if self.redraw in self.app.host.watchers:
            self.app.host.watchers.remove(self.redraw)
        self.app.host.flush()

    def _key(self, event: ft.KeyboardEvent) -> None:
        ctrl = event.ctrl or event.meta
        self.controller.press(event.key, ctrl=ctrl, shift=event.shift, alt=event.alt)
