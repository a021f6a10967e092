"""What a window holds for one campaign, to and from the workspace."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple

from pydantic import ValidationError

from companion.play import workspace
from companion.rules.model import Frozen
from companion.ui.engine import drafts
from companion.ui.engine.drafts import Kept
from companion.ui.engine.games import FIRST_TAB
from companion.ui.engine.panels import Panel

log = logging.getLogger(__name__)

MOST_SHOWN = 40
MOST_SPENT = 40


class Shown(NamedTuple):
    """Where a result came up, and with which character on screen."""

    step: int
    place: str
    tab: str
    who: int | None
    dismissed: bool = False
    folded: bool = False
    """The player is building the next roll, so a small screen gives it one line."""


class _Stored(Frozen):
    tab: str = FIRST_TAB
    panels: tuple[Any, ...] = ()
    panels_opened: int = 0
    drafts: dict[str, Kept] = {}  # noqa: RUF012 (pydantic copies it)
    shown: tuple[Shown, ...] = ()


@dataclass
class Desk:
    drafts: dict[str, Kept] = field(default_factory=dict)
    shown: tuple[Shown, ...] = ()
    panels_opened: int = 0
    """Drafts and results name a panel by its number, so none is given twice."""
    resumed_at: int = 0
    """The last id that was given out before this window opened the campaign."""
    spent: dict[int, dict[str, tuple[Kept, Kept]]] = field(default_factory=dict)
    """By step, the drafts that it used up, before and after. It ends with the window."""

    def note_spent(self, step: int, before: Mapping[str, Kept]) -> None:
        self.spent[step] = drafts.spent(before, self.drafts)
        if len(self.spent) > MOST_SPENT:
            del self.spent[next(iter(self.spent))]

    def follow(self, undone: Iterable[int], redone: Iterable[int]) -> None:
        """A roll's choices come back with its undo, unless others have been made since."""
        for steps, order in ((undone, -1), (redone, 1)):
            for step in steps:
                for name, pair in self.spent.get(step, {}).items():
                    now, wanted = pair[::order]
                    if self.drafts.get(name) == now:
                        self.drafts[name] = wanted

    def show(self, shown: Shown) -> None:
        others = (each for each in self.shown[-MOST_SHOWN:] if each.step != shown.step)
        self.shown = (*others, shown)

    def is_folded(self, step: int) -> bool:
        return any(each.folded for each in self.shown if each.step == step)

    def fold(self, step: int, folded: bool = True) -> None:
        self.shown = tuple(
            each._replace(folded=folded) if each.step == step else each for each in self.shown
        )

    def stored(self, tab: str, panels: Sequence[Panel]) -> workspace.Desk:
        return {
            "tab": tab,
            "panels": list(takewhile(bool, (panel.stored for panel in panels))),
            "panels_opened": self.panels_opened,
            "drafts": drafts.storable(self.drafts),
            "shown": self.shown,
        }


def restored(desk: workspace.Desk, last_id: int) -> Desk:
    stored = _parsed(desk)
    return Desk(dict(stored.drafts), stored.shown, stored.panels_opened, last_id)


def place(desk: workspace.Desk) -> tuple[str, list[Panel]]:
    """The tab, and as many of the panels over it as can be found again."""
    stored, panels = _parsed(desk), []
    try:
        for panel in stored.panels:
            panels.append(Panel.restored(panel))
    except Exception:  # A new release may have other screens.
        log.warning("A panel was dropped", exc_info=True)
    return stored.tab, panels


def _parsed(desk: workspace.Desk) -> _Stored:
    try:
        return _Stored.model_validate(desk) if desk else _Stored.model_construct()
    except ValidationError:
        log.warning("The drafts were dropped", exc_info=True)
        return _Stored()
