"""All that can wait until the answer to a tap is on its way to the screen."""

import asyncio
from collections.abc import Callable

from companion.ui.engine.app import AnyApp

# Long enough for the redraw to be sent before the save begins.
SAVE_DELAY = 0.005
# The dice must be on screen before they can be seen to turn.
SPIN_DELAY = 0.08
TOAST_SECONDS = 5
LETTERS_READ_A_SECOND = 30


class DeferredWork:
    def __init__(self, app: AnyApp, redraw: Callable[[], None]) -> None:
        self._app = app
        self._redraw = redraw
        self._spun_for = 0
        self._toasts = 0

    async def save(self) -> None:
        host = self._app.host
        await asyncio.sleep(SAVE_DELAY)
        failed_before = host.session.library.save_error is not None
        host.flush()
        if failed_before != (host.session.library.save_error is not None):
            host.changed()

    async def spin_dice(self) -> None:
        app = self._app
        is_new, self._spun_for = self._spun_for != app.rolls, app.rolls
        if is_new and app.settings.animate_dice and not app.reduced_motion:
            await asyncio.sleep(SPIN_DELAY)
            app.spins += 1
            self._redraw()

    async def dismiss_toast(self) -> None:
        """A tap clears the message, so one that is there now is new, even with the same words."""
        app = self._app
        self._toasts = mine = self._toasts + 1
        if app.toast:
            await asyncio.sleep(TOAST_SECONDS + len(app.toast) / LETTERS_READ_A_SECOND)
            if self._toasts == mine:
                app.toast = ""
                self._redraw()
