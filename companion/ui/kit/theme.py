"""Colours and type. Widgets name a tone, and the palette in use gives its colour."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import TypeAlias

BODY_FONT, BOLD_FONT, DISPLAY_FONT = "Inter", "Inter Bold", "Vollkorn"
ICON_FONT = "Companion Icons"
FONTS = {
    BODY_FONT: "fonts/Inter-Regular.otf",
    BOLD_FONT: "fonts/Inter-Bold.otf",
    DISPLAY_FONT: "fonts/Vollkorn-SemiBold.ttf",
    ICON_FONT: "fonts/Companion-Icons.ttf",
}

TARGET = 48
GAP = 6
MARGIN = 12
LARGE_PRINT = 1.4
"""The text scale above which what stands side by side has to stack."""
_LARGEST = 28
RADIUS = 12
PILL_RADIUS = 26


class Tone(StrEnum):
    PAGE = auto()
    CARD = auto()
    DOCK = auto()
    RAISED = auto()
    CHOSEN = auto()
    LINE = auto()
    """Round a choice."""
    RULE = auto()
    """Between the rows of a list."""
    TEXT = auto()
    MUTED = auto()
    ACCENT = auto()
    PRIMARY = auto()
    ON_PRIMARY = auto()
    BAD = auto()
    MIXED = auto()
    GOOD = auto()
    GREAT = auto()
    ARCANE = auto()


Palette: TypeAlias = Mapping[Tone, str]

DARK: Palette = {
    Tone.PAGE: "#14120e",
    Tone.CARD: "#221e17",
    Tone.DOCK: "#221e17",
    Tone.RAISED: "#3a3328",
    Tone.CHOSEN: "#483716",
    Tone.LINE: "#524a3c",
    Tone.RULE: "#352e25",
    Tone.TEXT: "#f0eadc",
    Tone.MUTED: "#b9b09d",
    Tone.ACCENT: "#e6b85c",
    Tone.PRIMARY: "#e6b85c",
    Tone.ON_PRIMARY: "#1b1508",
    Tone.BAD: "#f4918a",
    Tone.MIXED: "#eaa94a",
    Tone.GOOD: "#88c493",
    Tone.GREAT: "#86c4ee",
    Tone.ARCANE: "#cfaaf7",
}
LIGHT: Palette = {
    Tone.PAGE: "#f1ebdd",
    Tone.CARD: "#fffcf5",
    Tone.DOCK: "#fffcf5",
    Tone.RAISED: "#e4d9bf",
    Tone.CHOSEN: "#f8e2ab",
    Tone.LINE: "#b9ad92",
    Tone.RULE: "#dad0b9",
    Tone.TEXT: "#241e13",
    Tone.MUTED: "#5f5644",
    Tone.ACCENT: "#7a5200",
    Tone.PRIMARY: "#e2b04a",
    Tone.ON_PRIMARY: "#1b1508",
    Tone.BAD: "#a82b23",
    Tone.MIXED: "#854d00",
    Tone.GOOD: "#236734",
    Tone.GREAT: "#1a5d91",
    Tone.ARCANE: "#6b3aa3",
}


@dataclass(frozen=True, eq=False)
class Scheme:
    """A game's colours, in both themes."""

    dark: Palette
    light: Palette


AMBER = Scheme(DARK, LIGHT)
JADE = Scheme(
    {
        **DARK,
        Tone.PAGE: "#0e1311",
        Tone.CARD: "#18211d",
        Tone.DOCK: "#18211d",
        Tone.RAISED: "#293630",
        Tone.CHOSEN: "#144233",
        Tone.LINE: "#405149",
        Tone.RULE: "#26322d",
        Tone.TEXT: "#e6eee9",
        Tone.MUTED: "#a5b6ad",
        Tone.ACCENT: "#6fd3b0",
        Tone.PRIMARY: "#6fd3b0",
        Tone.ON_PRIMARY: "#06190f",
        Tone.GOOD: "#9ccb84",
    },
    {
        **LIGHT,
        Tone.PAGE: "#eef1ee",
        Tone.CARD: "#ffffff",
        Tone.DOCK: "#ffffff",
        Tone.RAISED: "#d8e1db",
        Tone.CHOSEN: "#c5e7d7",
        Tone.LINE: "#a6b5ac",
        Tone.RULE: "#d0d8d3",
        Tone.TEXT: "#15201a",
        Tone.MUTED: "#4b5a52",
        Tone.ACCENT: "#17664d",
        Tone.PRIMARY: "#17664d",
        Tone.ON_PRIMARY: "#ffffff",
    },
)

# In the accent colour the focus would not show on the main button, and look like a choice.
FOCUS_VEIL = Tone.GREAT, 0x66
HOVER_VEIL = Tone.ACCENT, 0x14
PRESS_VEIL = Tone.ACCENT, 0x22


def veil(palette: Palette, tone: Tone, opacity: int) -> str:
    return f"#{opacity:02x}{palette[tone][1:]}"


@dataclass(frozen=True)
class Font:
    family: str
    size: int
    line: int

    def scale(self, text_scale: float) -> float:
        """In large print, what is large already grows less, as it does on Android."""
        return min(text_scale, max(LARGE_PRINT, _LARGEST / self.size))


class Style(Enum):
    CAPTION = Font(BODY_FONT, 11, 14)
    TAB = Font(BOLD_FONT, 11, 14)
    LEGEND = Font(BODY_FONT, 12, 16)
    SMALL = Font(BODY_FONT, 13, 17)
    LABEL = Font(BOLD_FONT, 13, 17)
    BODY = Font(BODY_FONT, 14, 19)
    STRONG = Font(BOLD_FONT, 15, 19)
    LARGE = Font(BOLD_FONT, 17, 22)
    FIGURE = Font(BOLD_FONT, 20, 24)
    HUGE = Font(BOLD_FONT, 44, 56)
    TITLE = Font(DISPLAY_FONT, 21, 26)
    HEADLINE = Font(DISPLAY_FONT, 26, 30)
    BANNER = Font(DISPLAY_FONT, 34, 40)
