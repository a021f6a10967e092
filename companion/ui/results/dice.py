"""Drawings of dice."""

import math
from functools import cache

from companion.ui.kit.picture import Motion, Picture, Token
from companion.ui.kit.theme import Tone
from companion.ui.results.report import Face, Moment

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
MOMENT_TONES = {Moment.BEST: Tone.GREAT, Moment.WORST: Tone.BAD, Moment.BACKLASH: Tone.ARCANE}
_MOTIONS = {
    Moment.BEST: Motion(900, "elasticOut"),
    Moment.WORST: Motion(800, "bounceOut"),
    Moment.BACKLASH: Motion(700, "elasticInOut"),
}
_HALO = (
    '<defs><radialGradient id="halo"><stop offset=".6" stop-color="$ink" stop-opacity=".6"/>'
    '<stop offset="1" stop-color="$ink" stop-opacity="0"/></radialGradient></defs>'
    '<circle r="30" fill="url(#halo)"/>'
)


def die(face: Face, size: int = 52, turns: int = 0, moment: Moment | None = None) -> Token:
    """A dropped die is only an outline, so that it differs by more than colour."""
    if moment and makes(face, moment):
        lit = Picture(_lit(face.sides, "$ink"), round(size * 1.2), MOMENT_TONES[moment])
        return Token(lit, str(face.value), Tone.PAGE, turns, _MOTIONS[moment])
    picture = Picture(_drawing(face.sides, face.kept), size)
    return Token(picture, str(face.value), Tone.ON_PRIMARY if face.kept else Tone.MUTED, turns)


def makes(face: Face, moment: Moment) -> bool:
    """Whether this is the die that the moment is about."""
    natural = {Moment.BEST: face.sides, Moment.WORST: 1}.get(moment, face.value)
    return face.kept and face.value == natural


def glowing_die(sides: int, size: int) -> Token:
    return Token(Picture(_lit(sides, "$primary"), size, Tone.PRIMARY), str(sides), Tone.ON_PRIMARY)


def unknown_die(sides: int, size: int) -> Token:
    return Token(Picture(_drawing(sides, False), size), "?", Tone.ACCENT)


def die_icon(sides: int, size: int) -> Picture:
    """With lines that are still seen at the size of an icon."""
    return Picture(_drawing(sides, False, 2.6), size)


@cache
def _drawing(sides: int, kept: bool, line: float = 1.2) -> str:
    colours = ("$chosen", "$primary", "$accent") if kept else ("none", "none", "$muted")
    return _svg(_shapes(sides, *colours, line), 25)


@cache
def _lit(sides: int, colour: str) -> str:
    return _svg(_HALO + _shapes(sides, "$card", colour, "$ink", 1.4), 30)


def _svg(shapes: str, radius: int) -> str:
    box = f"{-radius} {-radius} {2 * radius} {2 * radius}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{shapes}</svg>'


def _shapes(sides: int, body: str, face: str, edge: str, line: float) -> str:
    outline, upper, radius = _SHAPES.get(sides, _ROUND)
    rim = _corners(outline, 26 if sides in (4, 6) else 23, upright=sides == 8)
    shapes = f'<polygon points="{rim}" '
    shapes += f'fill="{body if upper else face}" stroke="{edge}" stroke-width="{line}"/>'
    if upper:
        inner = _corners(upper, radius, upright=True)
        shapes += f'<polygon points="{inner}" fill="{face}" stroke="{edge}" '
        shapes += f'stroke-width="{line * 0.4:.1f}"/>'
    return shapes


def _corners(count: int, radius: float, *, upright: bool = False) -> str:
    """A regular polygon that points up, except that a cube stands on its side."""
    start = math.tau / 8 if count == 4 and not upright else 0
    angles = (start + math.tau * index / count for index in range(count))
    lift = 2.5 if count == 3 and not upright else 0
    return " ".join(
        f"{radius * math.sin(angle):.1f},{lift - radius * math.cos(angle):.1f}" for angle in angles
    )
