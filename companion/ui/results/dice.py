"""Drawings of dice."""

import math
from functools import cache

from companion.ui.kit.picture import Picture, Token
from companion.ui.kit.theme import Tone
from companion.ui.results.report import Face

# By sides: the corners of the outline, and the corners and radius of the upper face.
_SHAPES = {
    4: (3, 0, 0),
    6: (4, 0, 0),
    8: (4, 0, 0),
    10: (6, 4, 22),
    12: (10, 5, 17),
    20: (6, 6, 18),
}
_ROUND = (24, 24, 18)


def die(face: Face, size: int = 52, turns: int = 0) -> Token:
    """A dropped die is only an outline, so that it differs by more than colour."""
    picture = Picture(_drawing(face.sides, face.kept), size)
    return Token(picture, str(face.value), Tone.ON_PRIMARY if face.kept else Tone.MUTED, turns)


def unknown_die(sides: int, size: int) -> Token:
    return Token(Picture(_drawing(sides, False), size), "?", Tone.ACCENT)


def die_icon(sides: int, size: int) -> Picture:
    """With lines that are still seen at the size of an icon."""
    return Picture(_drawing(sides, False, 2.6), size)


@cache
def _drawing(sides: int, kept: bool, line: float = 1.2) -> str:
    outline, upper, radius = _SHAPES.get(sides, _ROUND)
    body, face, edge = ("$chosen", "$primary", "$accent") if kept else ("none", "none", "$muted")
    rim = _corners(outline, 26 if sides in (4, 6) else 23, upright=sides == 8)
    shapes = f'<polygon points="{rim}" '
    shapes += f'fill="{body if upper else face}" stroke="{edge}" stroke-width="{line}"/>'
    if upper:
        inner = _corners(upper, radius, upright=True)
        shapes += f'<polygon points="{inner}" fill="{face}" stroke="{edge}" '
        shapes += f'stroke-width="{line * 0.4:.1f}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-25 -25 50 50">{shapes}</svg>'


def _corners(count: int, radius: float, *, upright: bool = False) -> str:
    """A regular polygon that points up, except that a cube stands on its side."""
    start = math.tau / 8 if count == 4 and not upright else 0
    angles = (start + math.tau * index / count for index in range(count))
    lift = 2.5 if count == 3 and not upright else 0
    return " ".join(
        f"{radius * math.sin(angle):.1f},{lift - radius * math.cos(angle):.1f}" for angle in angles
    )
