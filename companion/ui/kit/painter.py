"""Turns a tree of widgets into Flet controls, reusing every control whose widget is unchanged.

Flet skips a control that it has seen before, so a tap costs what it changed and no more.
"""

import weakref
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Protocol

import flet as ft

from companion.ui.kit import controls
from companion.ui.kit.base import Room, Tap, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.controls import Control
from companion.ui.kit.field import Field
from companion.ui.kit.layers import Layer
from companion.ui.kit.layout import Later
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Palette

_serials = count()


class Events(Protocol):
    may_autofocus: bool
    """Not where a field that takes the focus by itself gets a cursor and no keyboard."""

    def tap(self, button: Button) -> None:
        """Handle a tap, unless it is a slip of the finger."""

    def handle(self, handler: Tap) -> None:
        """Run a handler and redraw."""

    def set_typing(self, typing: bool) -> None: ...

    def focus(self, field: ft.TextField) -> None: ...

    def tabbed_past(self, bodies: Sequence[controls.Column]) -> None:
        """The focus has left the first stop. `bodies` are what scrolls, of all that is in sight."""


@dataclass
class Backlog:
    """What follows the answer to a tap by a frame."""

    takes_chips: bool = False
    """One choice changes the chance on a dozen other chips."""
    takes_ends: bool = False
    """Those of new screens, marked `Later`."""
    waiting: int = 0
    """How many widgets it has taken."""


class Mount:
    """A place on screen: the widget now there, its control, and the places inside it."""

    def __init__(
        self, slot: str, palette: Palette, events: Events, parent: "Mount | None" = None
    ) -> None:
        self.key = f"{slot} {next(_serials)}"
        self.palette = palette
        self.room = Room(0)
        self.children: list[Control] = []
        self.backlog: Backlog = parent.backlog if parent else Backlog()
        self._events = events
        self._parent = weakref.ref(parent) if parent else None
        self._given: tuple[Widget, Room] | None = None
        self._widget: Widget | None = None
        self._control: Control | None = None
        self._mounts: dict[str, Mount] = {}

    def paint(self, given: Widget, room: Room) -> Control:
        if self._control and self._given and self._given[1] == room:
            earlier = self._given[0]
            if earlier is given:
                return self._control
            if _plain(given) and _plain(earlier):
                if self.backlog.takes_chips and (behind := _with_old_caption(given, earlier)):
                    given = behind
                    self.backlog.waiting += 1
                if given == earlier:
                    self._given, self._widget = (given, room), given
                    return self._control
        if self._control is None and isinstance(given, Later) and self.backlog.takes_ends:
            given = given.but(children=())
            self.backlog.waiting += 1
        widget, waiting = given.fitted(room), self.backlog.waiting
        children = self._paint_parts(widget, room)
        same_children = list(map(id, children)) == list(map(id, self.children))
        unchanged = same_children and room.manner == self.room.manner and widget == self._widget
        is_whole = self.backlog.waiting == waiting
        self._given, self._widget = (given, room) if is_whole else None, widget
        if self._control is None or not unchanged:
            is_new = self._control is None
            self.children, self.room = children, room
            self._control = widget.draw(self)
            self._control.key = self.key
            self._control.expand = widget.grow or None
            if isinstance(self._control, ft.TextField) and self._control.autofocus:
                self._control.autofocus = self._events.may_autofocus
                if is_new and self._control.autofocus:
                    self._events.focus(self._control)
        return self._control

    def _paint_parts(self, widget: Widget, room: Room) -> list[Control]:
        parts = widget.parts()
        if not parts and not self._mounts:
            return []
        slots = _slots(parts)
        previous, self._mounts = self._staying(slots), {}
        painted = []
        for slot, part, inner in zip(slots, parts, widget.rooms(room), strict=True):
            mount = previous.get(slot) or Mount(slot, self.palette, self._events, self)
            self._mounts[slot] = mount
            painted.append(mount.paint(part, inner))
        return painted

    def _staying(self, slots: list[str]) -> dict[str, "Mount"]:
        """The mounts to reuse: not those that overtake a sibling, unless one may hold the focus.

        Flet patches a control that moves at its old index, confuses it with the one that comes
        to stand there, and sends a patch that leaves the screen garbled for good.
        """
        if slots == list(self._mounts):
            return self._mounts
        was_at = {slot: index for index, slot in enumerate(self._mounts)}
        staying, following = {}, len(was_at)
        for slot in reversed(slots):
            if mount := self._mounts.get(slot):
                in_order = was_at[slot] < following
                following = min(following, was_at[slot])
                if in_order or isinstance(mount._widget, Field):
                    staying[slot] = mount
        return staying

    def tap(self) -> None:
        widget = self._widget
        if self._out_of_sight():
            return  # A key was pressed on a button that kept the focus when it was covered.
        if isinstance(widget, Button):
            self._events.tap(widget)
        elif isinstance(widget, Field) and widget.on_submit:
            self._events.handle(widget.on_submit)

    def _out_of_sight(self) -> bool:
        if isinstance(self._widget, Layer) and self._widget.hidden:
            return True
        parent = self._parent() if self._parent else None
        return parent is not None and parent._out_of_sight()

    def typed(self, event: ft.Event[Any]) -> None:
        field, text = self._widget, str(event.data or "")
        if isinstance(field, Field):
            # The screen shows this text already. Sending it back could undo a later key.
            self._given, self._widget = None, replace(field, value=text)
            self._events.handle(lambda: field.on_change(text))

    def focused(self, event: ft.Event[Any]) -> None:
        self._events.set_typing(event.name == "focus")

    def tabbed_past(self) -> None:
        if parent := self._parent() if self._parent else None:
            parent.tabbed_past()
        else:
            self._events.tabbed_past(list(self._bodies()))

    def _bodies(self) -> Iterator[controls.Column]:
        if isinstance(self._control, controls.Column) and self._control.scroll:
            yield self._control
        elif not (isinstance(self._widget, Layer) and self._widget.hidden):
            for mount in self._mounts.values():
                yield from mount._bodies()


def _plain(widget: Widget) -> bool:
    """Whether equality covers all that it shows."""
    return type(widget) is Text or (type(widget) is Button and widget.face is None)


def _with_old_caption(chip: Widget, earlier: Widget) -> Widget | None:
    """For a chip whose caption is all that changed."""
    if not (isinstance(chip, Button) and isinstance(earlier, Button)):
        return None
    if chip.selected is None or chip.caption == earlier.caption:
        return None
    behind = chip.but(caption=earlier.caption)
    return behind if behind == earlier else None


def _slots(parts: Sequence[Widget]) -> list[str]:
    """A name for each part, by which it finds its mount again."""
    seen: dict[str, int] = {}
    slots = []
    for part in parts:
        kind = f"{type(part).__name__}:{'' if part.key is None else part.key}"
        seen[kind] = number = seen.get(kind, 0) + 1
        slots.append(f"{kind}:{number}")
    return slots
