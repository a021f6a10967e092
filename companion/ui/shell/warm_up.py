"""What a first roll or a first visit to a tab would have to do, done early and in small steps."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from companion.rules.model import Frozen
from companion.ui.kit import i18n
from companion.ui.shell.frame import Frame

IDLE_SECONDS = 0.5
BREATHER = 0.002
# About what the client needs for a tab. A tap in that time waits for that one tab at most.
LAYOUT_SECONDS = 0.25

Step = tuple[Callable[[], object], float]
"""Something to do, and how long to rest after it."""


class WarmUp:
    """Works only while the player does nothing, and starts again when another game is opened."""

    def __init__(self, frame: Frame, redraw: Callable[[], None]) -> None:
        self._frame = frame
        self._redraw = redraw
        self._busy = True
        self._game = ""

    async def resume(self) -> None:
        """To be called after every tap."""
        app = self._frame.app
        self._busy = True
        if self._game == (game := app.session.record.game):
            return
        self._game = game
        for step, rest in steps(self._frame, self._redraw):
            while self._busy or app.panels:
                self._busy = False
                await asyncio.sleep(IDLE_SECONDS)
            if app.session.record.game != game:
                return
            i18n.use(app.language)
            with suppress(Exception):  # It happens again when it matters, and is shown then.
                step()
            await asyncio.sleep(rest)


def steps(frame: Frame, redraw: Callable[[], None]) -> Iterator[Step]:
    """None of them changes what is seen, and any may be left out."""
    yield from _schemas()
    for tab in frame.app.screens.tabs:
        if tab.id != frame.app.tab:
            yield partial(frame.prepare, tab.id), BREATHER
            yield redraw, LAYOUT_SECONDS
    yield from _schemas()


def _schemas() -> Iterator[Step]:
    return ((model.model_rebuild, BREATHER) for model in unbuilt_models())


def unbuilt_models(base: type[Frozen] = Frozen) -> Iterator[type[Frozen]]:
    for model in base.__subclasses__():
        if not model.__pydantic_complete__:
            yield model
        yield from unbuilt_models(model)
