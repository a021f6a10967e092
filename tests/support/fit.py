"""Lays widgets out as Flutter does, and says what does not fit.

Each widget chooses its layout from the estimates in `kit/measure.py`, as it does in the app.
What it then takes is worked out from the fonts. Kerning is left out, so text comes out a hair wide.
"""

import math
import re
from functools import cache
from typing import NamedTuple

from fontTools.ttLib import TTFont

from companion.launch.assets import assets_dir
from companion.ui.kit.base import Room, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.layers import Layer, Layers, Panes
from companion.ui.kit.layout import Column, Group, Row
from companion.ui.kit.text import Span, Text, line_height
from companion.ui.kit.theme import BODY_FONT, FONTS, TARGET

# Up to where a line may end, and the spaces that may then hang over its edge.
WORD = re.compile(r"((?:[^ \n\-–/\u200b]|[-/](?=\d))*[-–/\u200b]?)( *)(\n?)")


class Fitted(NamedTuple):
    widget: Widget
    parts: list["Fitted"]


class Word(NamedTuple):
    text: str
    width: float
    space: float
    ends_line: bool


def misfits(root, width, text_scale):
    return list(_misfits(_fitted(root, Room(width, text_scale)), width, text_scale, 0))


def _fitted(given, room):
    widget = given.fitted(room)
    if isinstance(widget, Layer) and widget.hidden:
        return Fitted(widget, [])
    return Fitted(widget, list(map(_fitted, widget.parts(), widget.rooms(room))))


def button_widths(root, width, text_scale):
    def sized(node, room):
        if isinstance(node.widget, Button):
            yield node.widget.name, round(room)
        for each in zip(node.parts, _inner_widths(node, room, text_scale), strict=True):
            yield from sized(*each)

    return dict(sized(_fitted(root, Room(width, text_scale)), width))


def out_of_sight(root, width, height, text_scale=1):
    """The names of the buttons that have to be scrolled to, wholly or in part."""
    node = _fitted(root, Room(width, text_scale))
    return list(_beyond(node, width, text_scale, height))


def _beyond(node, width, scale, room):
    """`room` is the height from the node's top to where it is cut off."""
    widget = node.widget
    if isinstance(widget, Button):
        if _height(node, width, scale) > room + 0.5:
            yield widget.name
        return
    sized = list(zip(node.parts, _inner_widths(node, width, scale), strict=True))
    if isinstance(widget, Row | Layers):
        for part, inner in sized:
            yield from _beyond(part, inner, scale, room)
        return
    room -= widget.padding[1] if isinstance(widget, Column) else 0
    fills = [part.widget.grow and _scrolls(part) for part in node.parts]
    heights = [
        0 if filling else _height(part, inner, scale)
        for filling, (part, inner) in zip(fills, sized, strict=True)
    ]
    left = room - sum(heights)
    for filling, high, (part, inner) in zip(fills, heights, sized, strict=True):
        yield from _beyond(part, inner, scale, left if filling else room)
        room -= (max(left, 0) if filling else high) + _gap_down(widget)


def _scrolls(node):
    return getattr(node.widget, "scrolls", False) or any(map(_scrolls, node.parts))


def _gap_down(widget):
    return widget.gap if isinstance(widget, Group) and not isinstance(widget, Layer) else 0


def _height(node, width, scale):
    widget = node.widget
    if isinstance(widget, Text):
        wrapped = min(_lines(widget, width, scale), widget.max_lines or math.inf)
        extra = max(wrapped - 1 - widget.plain.count("\n"), 0)
        return widget.least_height(scale) + extra * line_height(widget.style, scale)
    if not node.parts:
        return widget.least_height(scale)
    widths = _inner_widths(node, width, scale)
    heights = [_height(*each, scale) for each in zip(node.parts, widths, strict=True)]
    if isinstance(widget, Row | Layers):
        lines = math.ceil(sum(widths) / width) if getattr(widget, "wraps", False) else 1
        return max(heights) * max(lines, 1)
    padding = widget.padding[1] if isinstance(widget, Column) else 0
    if isinstance(widget, Button):
        padding = widget.padding_down(scale)
    return sum(heights) + _gap_down(widget) * (len(heights) - 1) + 2 * padding


def _inner_widths(node, width, scale):
    widget = node.widget
    if isinstance(widget, Row):
        return _shares(node, width, scale)
    if isinstance(widget, Column) and widget.width:
        width = widget.width
    return [width - _frame(widget)] * len(node.parts)


def _misfits(node, width, scale, gap):
    widget = node.widget
    if isinstance(widget, Text):
        yield from _text_misfits(widget, width, scale)
    if isinstance(widget, Button):
        if not widget.name.strip():
            yield "a button has no name"
        if round(width + gap) < TARGET:
            yield f"the button {widget.name!r} is {width:.0f} wide"
        if round(high := _height(node, width, scale)) < TARGET:
            yield f"the button {widget.name!r} is {high:.0f} high"
    widths = _inner_widths(node, width, scale)
    if isinstance(widget, Row):
        taken = sum(widths) + _gaps(node)
        if taken > width + 0.5 and not (widget.wraps or _slides(widget)):
            yield f"the row {_wording(node)!r} takes {taken:.0f} of {width:.0f}"
        gap = widget.gap
    for part, inner in zip(node.parts, widths, strict=True):
        yield from _misfits(part, inner, scale, gap)


def _text_misfits(text, width, scale):
    if text.selectable:  # A code, which may break anywhere.
        return
    for word in _words(text, scale):
        if word.width > width + 0.01:
            yield f"the word {word.text!r} takes {word.width:.0f} of {width:.0f}"
    if text.max_lines and (lines := _lines(text, width, scale)) > text.max_lines:
        yield f"the text {text.plain!r} is cut: it takes {lines} lines of {text.max_lines}"


def _lines(text, width, scale):
    lines, used = 1, 0
    for word in _words(text, scale):
        if used and used + word.width > width + 0.01:
            lines, used = lines + 1, 0
        lines, used = (lines + 1, 0) if word.ends_line else (lines, used + word.width + word.space)
    return lines


def _shares(row, width, scale):
    """A part that does not grow takes what it needs, and the others share the rest."""
    needs = [0 if part.widget.grow else _need(part, scale) for part in row.parts]
    if row.widget.wraps:
        return [min(need, width) for need in needs]
    free = max(width - sum(needs) - _gaps(row), 0)
    growth = sum(part.widget.grow for part in row.parts) or 1
    return [
        need + free * part.widget.grow / growth for need, part in zip(needs, row.parts, strict=True)
    ]


def _need(node, scale):
    widget = node.widget
    if isinstance(widget, Text):
        widest = used = 0
        for word in _words(widget, scale):
            widest = max(widest, used + word.width)
            used = 0 if word.ends_line else used + word.width + word.space
        return widest
    if not node.parts or (isinstance(widget, Column) and widget.width):
        return widget.widths(scale)[1]
    needs = [_need(part, scale) for part in node.parts]
    return sum(needs) + _gaps(node) if isinstance(widget, Row) else max(needs) + _frame(widget)


def _frame(widget):
    if isinstance(widget, Button):
        return -widget.rooms(Room(0))[0].width
    return 2 * widget.padding[0] if isinstance(widget, Column) else 0


def _gaps(row):
    return 0 if isinstance(row.widget, Panes) else row.widget.gap * max(len(row.parts) - 1, 0)


def _slides(row):
    return type(row).draw is not Row.draw


def _wording(node):
    if isinstance(node.widget, Text):
        return node.widget.plain
    return " | ".join(filter(None, map(_wording, node.parts)))


@cache
def _words(text, scale):
    spans = Span(text.text, text.style), *text.then
    advances = [
        text.zoom * span.style.value.scale(scale) * _advance(char, span.style.value)
        for span in spans
        for char in span.text
    ]
    return [
        Word(
            found[1],
            sum(advances[slice(*found.span(1))]),
            sum(advances[slice(*found.span(2))]),
            bool(found[3]),
        )
        for found in WORD.finditer(text.plain)
        if found[0]
    ]


@cache
def _advance(char, font):
    return font.size * _ems(font.family).get(char, _ems(BODY_FONT).get(char, 0))


@cache
def _ems(family):
    with TTFont(assets_dir() / FONTS[family]) as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"]
        return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
