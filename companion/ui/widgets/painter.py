"""Turns a tree of widgets into Flet controls, reusing every control whose widget is unchanged.

Flet skips a control that it has seen before, so a tap costs what it changed and no more.
"""

from collections import Counter
from dataclasses import replace
from typing import Any, Protocol

import flet as ft

from companion.ui.theme import Palette
from companion.ui.widgets.base import Room, Tap, Widget
from companion.ui.widgets.button import Button
from companion.ui.widgets.field import Field


class Events(Protocol):
    def handle(self, handler: Tap, *, once: object = None) -> None:
        """Run a handler and redraw. A quick second call with the same `once` is a double tap."""

    def set_typing(self, typing: bool) -> None: ...


class Mount:
    """A place on screen: the widget now there, its control, and the places inside it."""

    def __init__(self, slot: str, palette: Palette, events: Events) -> None:
        self.slot = slot
        self.palette = palette
        self.silent = False
        self.children: list[ft.Control] = []
        self._events = events
        self._given: tuple[Widget, Room] | None = None
        self._widget: Widget | None = None
        self._control: ft.Control | None = None
        self._mounts: dict[str, Mount] = {}

    def paint(self, given: Widget, room: Room) -> ft.Control:
        if self._control and self._given and self._given[0] is given and self._given[1] == room:
            return self._control
        widget = given.fitted(room)
        children = self._paint_parts(widget, room)
        same_children = list(map(id, children)) == list(map(id, self.children))
        unchanged = same_children and widget == self._widget and room.silent == self.silent
        self._given, self._widget = (given, room), widget
        if self._control is None or not unchanged:
            self.children, self.silent = children, room.silent
            self._control = widget.draw(self)
            self._control.key = self.slot
            self._control.expand = widget.grow or None
        return self._control

    def _paint_parts(self, widget: Widget, room: Room) -> list[ft.Control]:
        parts = widget.parts()
        if not parts and not self._mounts:
            return []
        seen: Counter[str] = Counter()
        previous, self._mounts = self._mounts, {}
        controls = []
        for part, inner in zip(parts, widget.rooms(room), strict=True):
            kind = f"{type(part).__name__}:{'' if part.key is None else part.key}"
            seen[kind] += 1
            slot = f"{kind}:{seen[kind]}"
            mount = previous.get(slot) or Mount(slot, self.palette, self._events)
            self._mounts[slot] = mount
            controls.append(mount.paint(part, inner))
        return controls

    def tap(self) -> None:
        widget = self._widget
        if isinstance(widget, Button):
            self._events.handle(widget.on_tap, once=None if widget.repeats else self)
        elif isinstance(widget, Field) and widget.on_submit:
            self._events.handle(widget.on_submit)

    def typed(self, event: ft.Event[Any]) -> None:
        field, text = self._widget, str(event.data or "")
        if isinstance(field, Field):
            # The screen shows this text already. Sending it back could undo a later key.
            self._given, self._widget = None, replace(field, value=text)
            self._events.handle(lambda: field.on_change(text))

    def focused(self, event: ft.Event[Any]) -> None:
        self._events.set_typing(event.name == "focus")
