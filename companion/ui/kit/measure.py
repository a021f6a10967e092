"""Estimates of text width, since Flutter cannot be asked before it draws."""

from functools import lru_cache

from companion.ui.kit.theme import BOLD_FONT, DISPLAY_FONT, Style

# Advances in Inter, in ems, rounded up.
_ADVANCES = (
    dict.fromkeys("ijlíI.,:;'!|· \u00a0", 0.28)
    | dict.fromkeys("ftr()/", 0.38)
    | dict.fromkeys("acekszvxyáéä", 0.57)
    | dict.fromkeys("ACDGHNOQUVÄÖÜÑ", 0.75)
    | dict.fromkeys("mwMW%…", 0.9)
)
_FIRST_EMOJI = 0x2600


def _advance(char: str) -> float:
    return 1.27 if ord(char) >= _FIRST_EMOJI else 0.72 if char.isupper() else 0.63


@lru_cache(maxsize=2048)
def text_widths(text: str, style: Style) -> tuple[float, float]:
    """The widths of the longest word and of the longest line."""
    size = style.value.size * (1.06 if style.value.family == BOLD_FONT else 1)
    # Serifs widen the narrow letters.
    narrowest = 0.38 if style.value.family == DISPLAY_FONT else 0

    def width(run: str) -> float:
        return size * sum(max(_ADVANCES.get(char) or _advance(char), narrowest) for char in run)

    lines = text.split("\n")
    words = [word for line in lines for word in line.split(" ")]
    return max(map(width, words)), max(map(width, lines))
