"""Tells a slip of the finger from a quick, deliberate tap."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button
from companion.ui.kit.layers import Announced, Layer, Layers, TabGroup
from companion.ui.kit.layout import Column

DOUBLE_TAP_SECONDS = 0.4
"""Two taps on one button within this are one, unless the button `repeats`."""
SETTLING_SECONDS = 0.6
"""For this long, what has come to lie under the finger takes no tap."""
NUDGE = 20
"""A button that moves by less is still under the same finger."""
BARS = 260
"""About what the bars and the dock leave a body short of the window's height."""

_NUMBERS = re.compile(r"[\d+−]")


class _Spot(NamedTuple):
    """About where something is. The client's real layout is not known here."""

    keys: tuple[Hashable, ...] = ()
    """Of what it lies in, and its place in each row."""
    top: float | None = 0
    bottom: float | None = 0
    """From the window's edges; None where that depends on the window's height."""
    scrolled: float = 0
    """The height of all that scrolls with it."""


@dataclass(frozen=True)
class Sight:
    """What was on screen."""

    root: Widget
    subject: Hashable
    """The campaign and the character. With another, a button does something else."""
    height: float


@dataclass(frozen=True)
class LastTap:
    button: Button
    sight: Sight
    at: float


def is_slip(last: LastTap | None, button: Button, sight: Sight, now: float) -> bool:
    if last is None or now - last.at >= SETTLING_SECONDS:
        return False
    before, after = list(_buttons(last.sight.root, _Spot())), list(_buttons(sight.root, _Spot()))

    def stayed(old: tuple[Button, _Spot], new: tuple[Button, _Spot]) -> bool:
        same_subject = new[0].repeats or last.sight.subject == sight.subject
        return same_subject and _alike(old[0], new[0]) and _near(old[1], new[1], sight.height)

    tapped = next((each for each in before if each[0].on_tap is last.button.on_tap), None)
    tapping = next((each for each in after if each[0].on_tap is button.on_tap), None)
    if tapped is None or tapping is None:
        return False
    if stayed(tapped, tapping):
        return not button.repeats and now - last.at < DOUBLE_TAP_SECONDS
    if any(stayed(tapped, each) for each in after):
        return False  # The first is still under the finger, so the finger has moved.
    return not any(stayed(each, tapping) for each in before)


def _alike(old: Button, new: Button) -> bool:
    """A switch or a counter says its state in its name, and is the same control in any."""
    return (old.repeats and new.repeats) or _meaning(old) == _meaning(new)


def _meaning(button: Button) -> str:
    return _NUMBERS.sub("", button.label)


def _near(old: _Spot, new: _Spot, window: float) -> bool:
    # A list that is scrolled to its end slides down when it gets shorter.
    may_slide = old.scrolled > window - BARS and new.scrolled < old.scrolled - NUDGE
    if old.keys != new.keys or may_slide:
        return False
    was, now = (old.top, new.top) if old.top is not None else (old.bottom, new.bottom)
    return was is not None and now is not None and abs(was - now) < NUDGE


def _buttons(widget: Widget, spot: _Spot) -> Iterator[tuple[Button, _Spot]]:
    if isinstance(widget, Layer) and widget.hidden:
        return
    if widget.key is not None:
        spot = spot._replace(keys=(*spot.keys, widget.key))
    if isinstance(widget, Button):
        yield widget, spot
        return
    parts = widget.parts()
    if isinstance(widget, Layers):
        spots: Sequence[_Spot] = [spot] * len(parts)
    elif isinstance(widget, Column | Layer | TabGroup | Announced):
        spots = _down(parts, spot, scrolls=isinstance(widget, Column) and widget.scrolls)
    else:
        spots = _across(parts, spot)
    for part, inner in zip(parts, spots, strict=True):
        yield from _buttons(part, inner)


def _down(parts: Sequence[Widget], spot: _Spot, *, scrolls: bool) -> list[_Spot]:
    """What follows a part that grows hangs from the bottom."""
    heights = [part.least_height(1) for part in parts]
    if scrolls:
        spot = spot._replace(scrolled=sum(heights))
    filler = next((at for at, part in enumerate(parts) if part.grow), None)
    if filler is None or scrolls or spot.top is None or spot.bottom is None:
        filler = 0 if len(parts) == 1 else len(parts) if spot.top is not None else -1
    return [
        spot._replace(
            top=spot.top + sum(heights[:at]) if spot.top is not None and at <= filler else None,
            bottom=spot.bottom + sum(heights[at + 1 :])
            if spot.bottom is not None and at >= filler
            else None,
        )
        for at in range(len(parts))
    ]


def _across(parts: Sequence[Widget], spot: _Spot) -> list[_Spot]:
    """What follows a part that grows is counted from the right."""
    filler = next((at for at, part in enumerate(parts) if part.grow), len(parts))
    places = (at if at <= filler else at - len(parts) for at in range(len(parts)))
    return [spot._replace(keys=(*spot.keys, place)) for place in places]
