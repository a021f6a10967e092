"""Marks in the manner of the rune glyphs. They are in the icon font: see build/mark_drawings.py."""

from enum import StrEnum, auto

from companion.ui.kit.icons import Glyphs
from companion.ui.kit.theme import Tone

_PRIVATE_USE = 0xE100


class Mark(StrEnum):
    """A character stores the value as their emblem, so no member is ever renamed."""

    SWORD = auto()
    SHIELD = auto()
    AXE = auto()
    BOW = auto()
    HAMMER = auto()
    ANVIL = auto()
    CROWN = auto()
    KEY = auto()
    EYE = auto()
    SKULL = auto()
    WOLF = auto()
    ANTLERS = auto()
    FLAME = auto()
    WAVE = auto()
    WIND = auto()
    MOUNTAIN = auto()
    BOLT = auto()
    FROST = auto()
    SUN = auto()
    MOON = auto()
    STAR = auto()
    TREE = auto()
    DROP = auto()
    SPIDER = auto()
    HOURGLASS = auto()
    KNOT = auto()
    ALTAR = auto()
    BROKEN_STAVE = auto()
    HALF_STAVE = auto()
    WHOLE_STAVE = auto()
    CROWNED_STAVE = auto()

    @property
    def character(self) -> str:
        return _CHARACTERS[self]


_CHARACTERS = {each: chr(_PRIVATE_USE + place) for place, each in enumerate(Mark)}


def mark(which: Mark, tone: Tone = Tone.ACCENT, size: int = 20) -> Glyphs:
    return Glyphs(which.character, tone, size, size)
