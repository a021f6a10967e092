"""What a first roll or a first visit to a tab would have to do, done early and in small steps."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import partial

from companion.rules.model import Frozen
from companion.ui.engine.background import BREATHER
from companion.ui.kit import i18n
from companion.ui.kit.base import Widget
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Column
from companion.ui.results.card import sample_cards
from companion.ui.shell.frame import Frame

IDLE_SECONDS = 0.5
# A tap that comes while the client lays out a tab waits for that one tab at most.
LAYOUT_SECONDS = 0.06

Step = tuple[Callable[[], object], float]
"""Something to do, and how long to rest after it."""


class WarmUp:
    """Works only while the player does nothing, and starts again when another game is opened."""

    def __init__(
        self, frame: Frame, redraw: Callable[[], None], caught_up: Callable[[], Awaitable[None]]
    ) -> None:
        self._frame = frame
        self._redraw = redraw
        self._caught_up = caught_up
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
                await self._rest(IDLE_SECONDS)
            if app.session.record.game != game:
                return
            i18n.use(app.language)
            with suppress(Exception):  # It happens again when it matters, and is shown then.
                step()
            await self._rest(rest)

    async def _rest(self, seconds: float) -> None:
        """A slow client is still drawing when the time is up, and the tabs would pile up on it."""
        await asyncio.sleep(seconds)
        if seconds > BREATHER:
            await self._caught_up()
            await asyncio.sleep(seconds)


def steps(frame: Frame, redraw: Callable[[], None]) -> Iterator[Step]:
    """None of them changes what is seen, and any may be left out."""
    yield from _schemas()
    others = [tab.id for tab in frame.app.screens.tabs if tab.id != frame.app.tab]
    unseen: list[Callable[[], None]] = [
        lambda: frame.rehearse(_samples()),
        *(partial(frame.prepare, tab) for tab in others),
        *(partial(frame.rehearse_tab, tab) for tab in others),
        partial(_rehearse_a_panel, frame),
    ]
    for step in unseen:
        yield step, BREATHER
        yield redraw, LAYOUT_SECONDS
    yield redraw, BREATHER
    yield from _schemas()


def _rehearse_a_panel(frame: Frame) -> None:
    from companion.ui.encounter.prepared import encounter_panel

    frame.rehearse_panel(encounter_panel(frame.app, None))


def _samples() -> Widget:
    """What results and panels are made of."""
    fields = [Field(_("Name"), text, len) for text in ("", _("Name"))]
    return Column([*sample_cards(), *fields], scrolls=True)


def _schemas() -> Iterator[Step]:
    return ((model.model_rebuild, BREATHER) for model in unbuilt_models())


def unbuilt_models(base: type[Frozen] = Frozen) -> Iterator[type[Frozen]]:
    for model in base.__subclasses__():
        if not model.__pydantic_complete__:
            yield model
        yield from unbuilt_models(model)
