"""Runs handlers and describes the screen, so that no error in either can freeze the app."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress

import flet as ft
from pydantic import ValidationError

from companion.play.replay import Conflict
from companion.rules.refusal import refusal_in
from companion.ui.engine.app import AnyApp
from companion.ui.engine.taps import DOUBLE_TAP_SECONDS, LastTap, Sight, is_slip
from companion.ui.engine.viewport import Viewport
from companion.ui.kit import controls, i18n
from companion.ui.kit.base import Tap, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.words import explain, explain_invalid
from companion.ui.results.open_rolls import explain_conflict
from companion.ui.results.real_dice import ask_face
from companion.ui.shell.crash import crash_page
from companion.ui.shell.frame import Frame
from companion.ui.shell.top_bar import redo, undo

log = logging.getLogger(__name__)

FOCUS_DELAY = 0.1
TAB_SECONDS = 0.5


class Controller:
    """The interface without Flet's page: a window draws it, and tests drive it directly."""

    def __init__(self, app: AnyApp, redraw: Callable[[], None]) -> None:
        self.app = app
        self.viewport = Viewport()
        self.frame = Frame(app)
        self.may_autofocus = True
        self.is_choosing = False
        """The redraw under way answers a tap on a chip."""
        self._redraw = redraw
        self._sight: Sight | None = None
        self._last_tap: LastTap | None = None
        self._rolled_by_key_at = -DOUBLE_TAP_SECONDS
        app.on_face_needed = lambda order, needed: app.open(ask_face, order, (), needed)
        self._tabbed: tuple[bool, float] = (False, -TAB_SECONDS)
        """Whether the latest Tab went backwards, and when."""

    def tap(self, button: Button) -> None:
        sight = self._sight
        if sight and is_slip(self._last_tap, button, sight, self.app.clock()):
            return
        self.is_choosing = button.is_segment
        try:
            self.handle(button.on_tap)
        finally:
            self.is_choosing = False
        # A slow device takes up the second tap only now, so the wait starts now.
        self._last_tap = LastTap(button, sight, self.app.clock()) if sight else None

    def handle(self, handler: Tap) -> None:
        app = self.app
        i18n.use(app.language)
        app.toast = ""
        try:
            handler()
        except Exception as error:
            self.failed(error)
        with suppress(Exception):  # The screen is about to fail on the same cause, and say so.
            app.remember()
        self._redraw()

    def failed(self, error: Exception) -> None:
        if isinstance(error, Conflict):
            return self.app.tell(explain_conflict(self.app, error))
        if refusal := refusal_in(error):
            try:
                return self.app.tell(explain(refusal))
            except KeyError as unworded:
                error = unworded
        elif isinstance(error, ValidationError) and (message := explain_invalid(error)):
            return self.app.tell(message)
        log.error("A screen failed", exc_info=error)
        self.app.crash = error
        return None

    def describe(self) -> Widget:
        root, app = self._described(), self.app
        subject = None if app.crash else (app.session.record.id, app.who)
        self._sight = Sight(root, subject, self.viewport.height)
        return root

    def _described(self) -> Widget:
        i18n.use(self.app.language)
        self.app.background.look_away()
        if self.app.crash is None:
            try:
                return self.frame.describe(self.viewport)
            except Exception as error:
                log.exception("A screen could not be described")
                self.app.crash = error
        return crash_page(self.app)

    def set_typing(self, typing: bool) -> None:
        self.viewport.typing = typing
        self._redraw()

    def focus(self, field: ft.TextField) -> None:
        """Flutter's own autofocus leaves the focus on the button that opened the panel."""

        async def take_focus() -> None:
            with suppress(RuntimeError):  # The panel was closed first.
                await asyncio.sleep(FOCUS_DELAY)
                await field.focus()  # type: ignore[no-untyped-call]

        self.app.run(take_focus)

    def tabbed_past(self, bodies: Sequence[controls.Column]) -> None:
        """Flutter scrolls only ahead of the focus, so each round of Tab rewinds the screen."""

        async def rewind() -> None:
            await asyncio.sleep(FOCUS_DELAY)  # The key may be reported after its effect.
            backwards, at = self._tabbed
            if self.app.clock() - at < TAB_SECONDS:
                with suppress(RuntimeError):  # The panel was closed first.
                    for body in bodies:
                        await body.jump_to(-1 if backwards else 0)

        self.app.run(rewind)
        self._redraw()

    def back(self) -> None:
        self.handle(self.app.close)

    def press(
        self, key: str, *, ctrl: bool = False, shift: bool = False, alt: bool = False
    ) -> None:
        if key == "Tab":
            self._tabbed = shift, self.app.clock()
        if key.startswith(("Tab", "Arrow")) and not self.viewport.tabbing:
            self.viewport.tabbing = True
            self._redraw()
        if key == "R" and not self.viewport.typing:
            # A key that is held down would roll over and over.
            rolled_at, self._rolled_by_key_at = self._rolled_by_key_at, self.app.clock()
            if self._rolled_by_key_at - rolled_at < DOUBLE_TAP_SECONDS:
                return
        if handler := self._shortcut(key.removeprefix("Numpad "), ctrl, shift, alt):
            self.handle(handler)

    def _shortcut(self, key: str, ctrl: bool, shift: bool, alt: bool) -> Tap | None:
        app = self.app
        if key == "Escape":
            return app.close
        if self.viewport.typing or app.crash:
            return None
        if ctrl:
            step = {"Z": redo if shift else undo, "Y": redo}.get(key)
            return (lambda: step(app)) if step else None
        if alt:
            tabs = {str(number): tab.id for number, tab in enumerate(app.screens.tabs, 1)}
            return (lambda: app.go(tabs[key])) if key in tabs else None
        return self.frame.keys.get(key)
