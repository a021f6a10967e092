"""One-tap choices."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, TypeVar

from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import list_row
from companion.ui.kit.picture import Picture
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone

T = TypeVar("T")


@dataclass(frozen=True)
class Option(Generic[T]):
    value: T
    label: str
    caption: str = ""
    why_not: str = ""
    """A few words. The segment stays in sight and shows them."""
    mark: Widget | None = None
    """A small drawing over the label."""
    spoken: str = ""
    """Its name for screen readers, where the label alone is not enough."""


def chips(
    options: Sequence[Option[T]],
    chosen: T | None,
    on_choose: Callable[[T], object],
    *,
    lead: str = "",
    lead_width: int = 60,
    columns: int | None = None,
    extra: Sequence[Child] = (),
) -> Grid:
    """One of several, as joined segments. `lead` labels them, and `extra` buttons follow them."""
    buttons = [_chip(it, it.value == chosen, partial(on_choose, it.value), lead) for it in options]
    cells = [*buttons, *map(_joining, extra)]
    return Grid(cells, columns=columns, lead=_label(lead), lead_width=lead_width)


def toggles(
    options: Sequence[Option[T]],
    chosen: Collection[T],
    on_toggle: Callable[[T], object],
    *,
    lead: str = "",
    columns: int | None = None,
    extra: Sequence[Child] = (),
) -> Grid:
    """Any of several."""
    buttons = [_chip(it, it.value in chosen, partial(on_toggle, it.value), lead) for it in options]
    return Grid([*buttons, *map(_joining, extra)], columns=columns, lead=_label(lead))


def _label(lead: str) -> Text | None:
    return Text(lead, Style.LEGEND, Tone.MUTED) if lead else None


def _joining(extra: Child) -> Child:
    if isinstance(extra, Button) and extra.look is Look.CHIP:
        return replace(extra, look=Look.SEGMENT)
    return extra


def switch(
    label: str, on: bool, on_change: Callable[[bool], object], *, caption: str = ""
) -> Button:
    knob = Picture(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 42 24">'
        '<rect x="1" y="1" width="40" height="22" rx="11" stroke="$ink" stroke-width="1.5" '
        f'fill="{"$chosen" if on else "none"}"/>'
        f'<circle cx="{30 if on else 12}" cy="12" r="7" fill="$ink"/></svg>',
        tone=Tone.ACCENT if on else Tone.MUTED,
        width=42,
    )
    row = list_row(label, caption, partial(on_change, not on), trailing=knob, strong=False)
    state = _("on") if on else _("off")
    return replace(row, spoken=f"{label}: {state}", repeats=True)


def _chip(option: Option[T], selected: bool, on_tap: partial[object], lead: str) -> Button:
    return Button(
        option.label,
        on_tap,
        caption=option.caption,
        why_not=option.why_not,
        selected=selected,
        mark=option.mark,
        spoken=option.spoken or (f"{lead}: {option.label}" if lead else ""),
        repeats=True,
        grow=1,
    )
