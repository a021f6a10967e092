"""Puts a controller on a Flet page: draws it, and brings it the page's events."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import flet as ft

from companion.ui import i18n, theme, warm_up
from companion.ui.app import AnyApp
from companion.ui.controller import Controller
from companion.ui.data.links import IMPORT_ROUTE
from companion.ui.page_theme import page_theme
from companion.ui.screen import later
from companion.ui.widgets import controls
from companion.ui.widgets.base import Room
from companion.ui.widgets.painter import Mount

log = logging.getLogger(__name__)

TOAST_SECONDS = 5
# Long enough for the redraw to be sent before the save begins.
SAVE_DELAY = 0.005
PROBE_SIZE = 20
IDLE_SECONDS = 0.5


@ft.component
def Root(window: "Window") -> controls.Control:
    layers = controls.Stack(controls=[window.area, window.probe, window.content], fit="expand")
    return controls.SafeArea(content=layers, expand=1)


class Window:
    def __init__(self, page: ft.Page, app: AnyApp) -> None:
        self.page = page
        self.app = app
        self.controller = Controller(app, self._changed)
        self.content: controls.Control = controls.Container()
        # Flet does not report the device's text size, so a blank line of text is measured.
        blank = controls.Text(value=" ", style={"size": PROBE_SIZE, "height": 1})
        measured = controls.Container(content=blank, on_size_change=self._text_measured)
        unread = controls.Semantics(content=measured, exclude_semantics=True)
        self.probe = controls.Column(controls=[unread])
        # Nor does it report the keyboard, so what that and the safe area leave is measured too.
        self.area = controls.Container(on_size_change=self._area_measured)
        self.on_reconnect: Callable[[], None] = lambda: None
        self._size: tuple[float, float] | None = None
        self._context = contextvars.copy_context()
        self._mount: Mount | None = None
        self._root: ft.BaseControl | None = None
        self._tasks: set[asyncio.Future[Any]] = set()
        self._back_is_caught = False
        self._link = self._opened_by_link = ""
        self._spun_for = 0
        self._toast = ""
        self._toasts = 0
        self._busy = True

    def show(self) -> None:
        page = self.page
        page.title = "Companion"
        if not page.web:  # A browser has them from its font manifest, before the first frame.
            page.fonts = dict(theme.FONTS)
        page.theme, page.dark_theme = page_theme(theme.LIGHT), page_theme(theme.DARK)
        # Else every control is rebuilt in each frame of a fade from Flutter's own theme, at start.
        page.theme_animation_style = ft.AnimationStyle.no_animation()
        page.padding = 0
        page.on_platform_brightness_change = self.redraw
        page.on_keyboard_event = self._key
        page.on_route_change = self._route_changed
        page.on_connect = self._reconnected
        page.on_disconnect = page.on_close = self._leave
        view = page.views[0]
        view.can_pop, view.on_confirm_pop = False, self._pop_requested
        self._paint()
        page.theme_mode = ft.ThemeMode(self.app.settings.theme)
        page.render(Root, self)
        self._root = view.controls  # type: ignore[assignment]  # `render` puts the component here
        self._watch()
        self.spawn(self._warm_up)

    def redraw(self) -> None:
        """Flet draws on the page of the current context, which may be another tab's, or none."""
        self._context.copy().run(self._redraw)

    def _redraw(self) -> None:
        """Not through Flet's scheduler, which one exception would stop for good."""
        if self._root is None:
            return
        try:
            self._paint()
            self._root.update()
        except Exception as error:
            log.exception("A screen could not be drawn")
            self.app.crash, self._mount = error, None
            self._paint()
            self._root.update()
        mode = ft.ThemeMode(self.app.settings.theme)
        if self.page.theme_mode != mode:
            self.page.theme_mode = mode
            self.page.update()

    def _paint(self) -> None:
        page, viewport = self.page, self.controller.viewport
        whole = page.width or viewport.width, page.height or viewport.height
        viewport.width, viewport.height = self._size or whole
        choice = self.app.settings.theme
        light = page.platform_brightness == ft.Brightness.LIGHT
        palette = theme.LIGHT if choice == "light" or (choice == "system" and light) else theme.DARK
        if self._mount is None or self._mount.palette is not palette:
            self._mount = Mount(f"root {id(palette)}", palette, self.controller)
        room = Room(
            viewport.width, viewport.text_scale, inked=viewport.tabbing or viewport.two_panes
        )
        self.content = self._mount.paint(self.controller.describe(), room)

    def _changed(self) -> None:
        self._busy = True
        self.app.host.changed()
        self.spawn(self._settle)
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
        """All that can wait until the result of a tap is on its way to the screen."""
        app, library = self.app, self.app.session.library
        await asyncio.sleep(SAVE_DELAY)
        failed_before = library.save_error is not None
        app.host.flush()
        if failed_before != (library.save_error is not None):
            app.host.changed()
        if self._spun_for != app.rolls:
            self._spun_for = app.rolls
            if app.settings.animate_dice and not app.reduced_motion:
                self.spawn(self._spin)
        # Not for what a link opened: a client that is still starting goes back to its first
        # route by itself, which would look like the back button and close the preview.
        opened_by_tap = app.panels and app.place != self._opened_by_link
        if opened_by_tap and self.page.web and not self._back_is_caught:
            # A step in the browser's history, for its back button to take instead of leaving.
            self._back_is_caught = True
            await self.page.push_route("/panel")
        # A tap clears the message, so one that is there now is new, even with the same words.
        if app.toast or self._toast:
            self._toast = toast = app.toast
            self._toasts = mine = self._toasts + 1
            await asyncio.sleep(TOAST_SECONDS + len(toast) / 30)
            if toast and self._toasts == mine:
                app.toast = self._toast = ""
                self.redraw()

    async def _warm_up(self) -> None:
        """Only while the player does nothing, so that a tap waits for one short step at most."""
        for step in warm_up.steps(self.app):
            await asyncio.sleep(0.002)
            while self._busy:
                self._busy = False
                await asyncio.sleep(IDLE_SECONDS)
            i18n.use(self.app.language)
            with suppress(Exception):  # It happens again when it matters, and is shown then.
                step()

    async def _spin(self) -> None:
        """The dice must be on screen before they can be seen to turn."""
        await asyncio.sleep(0.08)
        self.app.spins += 1
        self.redraw()

    def _reconnected(self) -> None:
        """A reloaded tab gets this window back, with a client that remembers nothing."""
        self._back_is_caught = False
        self._watch()
        self.on_reconnect()

    def _watch(self) -> None:
        if self.redraw not in self.app.host.watchers:
            self.app.host.watchers.append(self.redraw)
            self.redraw()

    def _leave(self) -> None:
        if self.redraw in self.app.host.watchers:
            self.app.host.watchers.remove(self.redraw)
        self.app.host.flush()

    def _key(self, event: ft.KeyboardEvent) -> None:
        ctrl = event.ctrl or event.meta
        self.controller.press(event.key, ctrl=ctrl, shift=event.shift, alt=event.alt)

    def _route_changed(self, event: ft.RouteChangeEvent) -> None:
        if event.route in ("", "/", self._link) and self._back_is_caught:
            self._back_is_caught = False
            self.controller.back()
        else:
            self.follow(event.route)

    def follow(self, route: str) -> None:
        """Open what a link to the app asks for."""
        if route.startswith(IMPORT_ROUTE):
            # The link is now the step of the history that the back button returns to.
            self._link, self._back_is_caught = route, False
            self.controller.handle(lambda: later("data.receive", "follow_link")(self.app, route))
            self._opened_by_link = self.app.place

    async def _pop_requested(self) -> None:
        leaves = not self.app.panels
        self.controller.back()
        await self.page.views[0].confirm_pop(leaves)

    def _area_measured(self, event: ft.LayoutSizeChangeEvent[Any]) -> None:
        viewport = self.controller.viewport
        self._size = event.width, event.height
        if self._size != (viewport.width, viewport.height):
            self.redraw()

    def _text_measured(self, event: ft.LayoutSizeChangeEvent[Any]) -> None:
        scale = round(event.height / PROBE_SIZE, 2)
        if scale > 0 and scale != self.controller.viewport.text_scale:
            self.controller.viewport.text_scale = scale
            self.redraw()

    async def learn_language(self) -> None:
        try:
            info = await asyncio.wait_for(self.page.get_device_info(), timeout=2)
        except Exception:  # The first screen waits for this, so no odd answer may stop it.
            log.warning("The device did not say its language")
            return
        if info:
            codes = (locale.language_code for locale in info.locales)
            self.app.device_language = i18n.first_known(codes)
