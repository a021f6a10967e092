"""Headings, the rows of a list, and lists too long to draw at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from companion.ui.kit.base import Child, Tap, Widget, present
from companion.ui.kit.button import Button, Look
from companion.ui.kit.layout import Column, Row, card
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone


@dataclass(frozen=True, kw_only=True)
class _LinkedHeading(Row):
    """As high as its links, which have their margin inside so that it can be tapped."""


def heading(text: str, *beside: Child) -> Widget:
    """A section's label, with links such as "assumed" or "add" at its far end."""
    if present(beside):
        return _LinkedHeading([Text(text, Style.SMALL, Tone.MUTED, grow=1), *beside], gap=0)
    return Column([note(text)], padding=(0, 3))


def sections(children: Sequence[Child], padding: tuple[int, int]) -> Widget:
    """A column with no gap around the headings that have links, as those bring their own."""
    parts: list[Widget] = []
    for linked, run in groupby(present(children), lambda each: isinstance(each, _LinkedHeading)):
        widgets = list(run)
        parts += widgets if linked else [Column(widgets)]
    return Column(parts, gap=0, padding=padding)


def link(label: str, on_tap: Tap, spoken: str = "") -> Button:
    """A quiet button for a heading."""
    face = Text(label, Style.SMALL, Tone.ACCENT)
    return Button(label, on_tap, look=Look.PLAIN, face=face, padding=(11, 0), spoken=spoken)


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
    """A wide button. `trailing` is for show; see `item_row` for a button beside it."""
    words = Text(
        title,
        Style.STRONG if strong else Style.BODY,
        then=(Span(f"\n{subtitle}", Style.SMALL, Tone.MUTED),) if subtitle else (),
        grow=1,
    )
    return Button(
        title,
        on_tap,
        caption=subtitle,
        face=Row([picture, words, trailing], gap=12),
        padding=(11, 8),
        selected=selected,
        grow=1,
        key=key,
    )


def item_row(row: Button, *buttons: Child) -> Widget:
    """A list row with its main actions beside it: the row edits, the button rolls."""
    return Row([row, *buttons], level=True, key=row.key)


def banner(text: str, *buttons: Child, tone: Tone = Tone.TEXT, key: str | None = None) -> Widget:
    return card(note(text, tone), bool(present(buttons)) and Row(buttons, wraps=True), key=key)
