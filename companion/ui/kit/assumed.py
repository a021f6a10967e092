"""What a screen takes for granted where the rules are silent. The frame shows it as one mark."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from companion.ui.kit.base import Child, Widget
from companion.ui.kit.layout import Group
from companion.ui.kit.screen import Screen


@dataclass(frozen=True)
class Assumed(Widget):
    """Stands anywhere among a screen's widgets, and takes no room there."""

    what: str
    topic: str | None = None
    """The house rule that changes it, if one does."""
    detail: str = ""
    is_drawn: ClassVar[bool] = False


def assumed_by(screen: Screen) -> list[Assumed]:
    children = screen.subtitle, *screen.actions, *screen.body, *screen.figures, *screen.dock
    return list(dict.fromkeys(_among(children)))


def _among(children: Iterable[Child]) -> Iterator[Assumed]:
    for child in children:
        if isinstance(child, Assumed):
            yield child
        elif isinstance(child, Group):
            yield from _among(child.children)
