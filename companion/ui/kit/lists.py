"""Headings, links and the flat rows of a list."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from companion.ui.kit import controls
from companion.ui.kit.base import Child, Pen, Tap, Widget, present
from companion.ui.kit.button import Button, Look
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Row, card
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import TARGET, Style, Tone


@dataclass(frozen=True, kw_only=True)
class _LinkedHeading(Row):
    """As high as its links, which have their margin inside so that it can be tapped."""


@dataclass(frozen=True, kw_only=True)
class _Ruled(Column):
    """A row of a list that is not one button."""

    def draw(self, pen: Pen) -> controls.Control:
        line = controls.border(1, pen.palette[Tone.RULE], "bottom")
        return controls.Container(content=super().draw(pen), border=line)


def heading(text: str, *beside: Child) -> Widget:
    """A section's label, with links such as "+ item" at its far end."""
    if present(beside):
        return _LinkedHeading([Text(text, Style.SMALL, Tone.MUTED, grow=1), *beside], gap=0)
    return Column([note(text), *beside], padding=(0, 3))


def sections(children: Sequence[Child], padding: tuple[int, int]) -> Widget:
    """A column with no gap around the headings that have links, as those bring their own."""
    parts: list[Widget] = []
    for linked, run in groupby(present(children), lambda each: isinstance(each, _LinkedHeading)):
        alike = list(run)
        parts += alike if linked else [Column(_in_lists(alike))]
    return Column(parts, gap=0, padding=padding)


def _in_lists(widgets: Iterable[Widget]) -> list[Widget]:
    """Rows have lines between them, and so no gaps."""
    parts: list[Widget] = []
    for listed, run in groupby(widgets, _is_row):
        alike = list(run)
        parts += [Column(alike, gap=0, key="list")] if listed else alike
    return parts


def _is_row(widget: Widget) -> bool:
    return isinstance(widget, _Ruled) or (isinstance(widget, Button) and widget.look is Look.ROW)


def link(label: str, on_tap: Tap, spoken: str = "") -> Button:
    """A quiet button for a heading."""
    face = Text(label, Style.SMALL, Tone.ACCENT)
    across = max(8, math.ceil((TARGET - 0.85 * face.widths(1)[1]) / 2))
    return Button(
        label, on_tap, look=Look.PLAIN, face=face, padding=(across, 0), flush=True, spoken=spoken
    )


def chevron() -> Widget:
    """For the end of a row that leads to another screen."""
    return icon(Icon.RIGHT, Tone.ACCENT, 16)


def list_row(
    title: str,
    subtitle: str = "",
    on_tap: Tap = lambda: None,
    *,
    picture: Widget | None = None,
    trailing: Widget | None = None,
    selected: bool | None = None,
    strong: bool = True,
    key: str | int | None = None,
) -> Button:
    """A flat, wide button. `trailing` is for show; see `item_row` for a button beside it."""
    words = Text(
        title,
        Style.STRONG if strong else Style.BODY,
        then=(Span(f"\n{subtitle}", Style.LEGEND, Tone.MUTED),) if subtitle else (),
        grow=1,
    )
    return Button(
        title,
        on_tap,
        caption=subtitle,
        look=Look.ROW,
        face=Row([picture, words, trailing], gap=12),
        padding=(0 if selected is None else 10, 8),
        selected=selected,
        grow=1,
        key=key,
    )


def item_row(row: Button, *buttons: Child) -> Widget:
    """A list row with its main actions beside it: the row edits, the pill rolls."""
    look, across = Look.ROW if row.selected else Look.PLAIN, row.padding[0] if row.padding else 0
    bare = replace(row, look=look, padding=(across, 4))
    return ruled(Row([bare, *buttons]), key=row.key)


def ruled(*children: Child, key: str | int | None = None) -> Widget:
    """Any widgets as a row of a list."""
    return _Ruled(children, padding=(0, 4), key=key)


def banner(text: str, *buttons: Child, tone: Tone = Tone.TEXT, key: str | None = None) -> Widget:
    return card(note(text, tone), bool(present(buttons)) and Row(buttons, wraps=True), key=key)
