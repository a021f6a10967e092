"""The 49 glyphs: a family's stave, crossed by a function's mark. They are drawn on 48 by 76."""

from collections.abc import Iterable, Sequence
from functools import cache

from companion.rules.umbral.rune import Family, Function, Rune
from companion.ui.kit.picture import Picture
from companion.ui.kit.theme import Tone

_WIDTH, _HEIGHT = 48, 76

# A stave has a crown and a foot of its own. The lame families stand on one leg, and the
# stave of Zaeth, which nobody carves, is never whole.
_STAVES = {
    Family.KHORN: "M14 7h20v19H14zM24 16.5h.01M24 26v44M15 70h18",
    Family.VAEL: "M10 14l7-7 7 7 7-7 7 7M10 24l7-7 7 7 7-7 7 7M24 24v46M14 70l5-5 5 5 5-5 5 5",
    Family.SUNN: "M24 12a7 7 0 1 0 .01 0zM24 26v44M24 4v3M9 19h3M36 19h3M13 8l2 2M35 8l-2 2",
    Family.GROTH: "M24 6v58M11 16l13 11 13-11M15 8l9 8 9-8M17 70l7-6 7 6",
    Family.BRENN: "M24 28c-10 0-12-9-7-16l4 5q0-8 6-12c0 6 7 9 7 15q0 8-10 8zM24 28v35l9 7",
    Family.DHURN: "M12 7h24M14 14h20L24 27zM24 27v43h-9",
    Family.ZAETH: "M12 6l19 15-7 7-7-7L36 6M12 15l12-9 12 9M24 28v3M24 63v7",
}
_MARKS = {
    Function.KENN: "M38 35L24 47l14 12M13 47h.01",
    Function.SARR: "M12 37h24v11L24 58 12 48z",
    Function.DRAKH: "M10 37l5 19 9-15 9 15 5-19",
    Function.VOHR: "M10 38l8 9-8 9M30 38l8 9-8 9",
    Function.LITH: "M7 47q17-17 34 0q-17 17-34 0zM24 45a2 2 0 1 0 .01 0z",
    Function.NOKH: "M12 36l24 22M36 36L12 58",
    Function.THAUM: "M11 38h26M11 38L5.5 54h11zM37 38l-5.5 16h11z",
}
_HALO = ((11, 0.07), (7, 0.14))


@cache
def glyph(
    family: Family, function: Function, height: int, tone: Tone = Tone.ACCENT, *, lit: bool = False
) -> Picture:
    """A `lit` glyph glows."""
    return _picture([_STAVES[family] + _MARKS[function]], height, tone, _HALO if lit else ())


def strip(runes: Iterable[Rune], tone: Tone = Tone.ACCENT) -> Picture:
    """A whole inscription, small enough for a row of a list."""
    return _picture([_STAVES[each.family] + _MARKS[each.function] for each in runes], 36, tone, ())


def _picture(
    paths: Sequence[str], height: int, tone: Tone, halo: Sequence[tuple[float, float]]
) -> Picture:
    strokes = [*(("$primary", *ring) for ring in halo), ("$ink", 3 if height > 48 else 3.8, 1)]
    drawing = "".join(
        f'<path d="{path}" transform="translate({place * _WIDTH})" stroke="{colour}" '
        f'stroke-width="{weight}" stroke-opacity="{opacity}"/>'
        for place, path in enumerate(paths)
        for colour, weight, opacity in strokes
    )
    width = _WIDTH * len(paths)
    return Picture(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {_HEIGHT}">'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{drawing}</g></svg>',
        height,
        tone,
        width=round(height * width / _HEIGHT),
    )
