"""Widgets are cheap, immutable descriptions. Only those that changed become Flet controls."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, Self, TypeAlias

import flet as ft

from companion.ui.kit.controls import Control
from companion.ui.kit.theme import Palette

Tap: TypeAlias = Callable[[], object]


class Room(NamedTuple):
    """About how wide a widget may be, and how much the device enlarges text."""

    width: float
    text_scale: float = 1.0
    silent: bool = False
    """Inside a button that has a name of its own, which screen readers should say only once."""
    loose: bool = False
    """In a row and not growing: there is no width to stretch to."""
    inked: bool = False
    """Buttons show hover and focus. That brings a ripple, whose frames hold up a tap's answer."""

    @property
    def manner(self) -> tuple[float, bool, bool]:
        """All of it that `Widget.draw` may depend on."""
        return self.text_scale, self.silent, self.inked

    def narrowed(self, width: float, *, loose: bool | None = None) -> "Room":
        loose = self.loose if loose is None else loose
        return Room(width, self.text_scale, self.silent, loose, self.inked)


class Pen(Protocol):
    """What a widget draws with."""

    @property
    def palette(self) -> Palette: ...

    @property
    def room(self) -> Room: ...

    @property
    def children(self) -> list[Control]:
        """The children's controls. Flet re-parents a reused control only inside a list."""

    def tap(self) -> None:
        """Handles a tap with the newest description of this widget, however old its control."""

    def typed(self, event: ft.Event[Any]) -> None: ...

    def focused(self, event: ft.Event[Any]) -> None: ...

    def tabbed_past(self) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Widget:
    """Two widgets are equal when they look the same: handlers and children are left out."""

    key: str | int | None = None
    """Tells list items apart, so that focus and double taps stay with the item."""
    grow: int = 0
    """Its share of the free space in a row."""
    is_drawn: ClassVar[bool] = True

    def but(self, **changes: object) -> Self:
        """Like `replace`, at a fifth of its cost: a tap lays out every segment on the screen."""
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        return changed

    def parts(self) -> Sequence["Widget"]:
        return ()

    def fitted(self, room: Room) -> "Widget":
        """The widget to draw in `room`, for those whose layout depends on it."""
        return self

    def rooms(self, room: Room) -> Sequence[Room]:
        return [room] * len(self.parts())

    def widths(self, text_scale: float) -> tuple[float, float]:
        """The least width that breaks no word, and the width it would like."""
        return 0, 0

    def least_height(self, text_scale: float) -> float:
        return max((part.least_height(text_scale) for part in self.parts()), default=0)

    def draw(self, pen: Pen) -> Control:
        raise NotImplementedError


Child: TypeAlias = Widget | Literal[False] | None
"""Lists of children may hold None or False, so that `condition and widget` reads well."""


def present(children: Iterable[Child]) -> list[Widget]:
    return [child for child in children if child and child.is_drawn]


def walk(widget: Widget) -> Iterable[Widget]:
    yield widget
    for part in widget.parts():
        yield from walk(part)
