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
RADIUS = 12


class Tone(StrEnum):
    PAGE = auto()
    CARD = auto()
    DOCK = auto()
    RAISED = auto()
    CHOSEN = auto()
    LINE = auto()
    TEXT = auto()
    MUTED = auto()
    ACCENT = auto()
    PRIMARY = auto()
    ON_PRIMARY = auto()
    BAD = auto()
    MIXED = auto()
    GOOD = auto()
    GREAT = auto()


Palette: TypeAlias = Mapping[Tone, str]

DARK: Palette = {
    Tone.PAGE: "#14120e",
    Tone.CARD: "#242019",
    Tone.DOCK: "#1d1a14",
    Tone.RAISED: "#363027",
    Tone.CHOSEN: "#453516",
    Tone.LINE: "#4d463a",
    Tone.TEXT: "#f0eadc",
    Tone.MUTED: "#b9b09d",
    Tone.ACCENT: "#e6b85c",
    Tone.PRIMARY: "#e2b457",
    Tone.ON_PRIMARY: "#1b1508",
    Tone.BAD: "#f4918a",
    Tone.MIXED: "#eaa94a",
    Tone.GOOD: "#88c493",
    Tone.GREAT: "#86c4ee",
}
LIGHT: Palette = {
    Tone.PAGE: "#f1ebdd",
    Tone.CARD: "#fffcf5",
    Tone.DOCK: "#f9f4e8",
    Tone.RAISED: "#e6dbc2",
    Tone.CHOSEN: "#f8e2ab",
    Tone.LINE: "#c6bba3",
    Tone.TEXT: "#241e13",
    Tone.MUTED: "#5f5644",
    Tone.ACCENT: "#7a5200",
    Tone.PRIMARY: "#e2b04a",
    Tone.ON_PRIMARY: "#1b1508",
    Tone.BAD: "#a82b23",
    Tone.MIXED: "#8a5000",
    Tone.GOOD: "#256b37",
    Tone.GREAT: "#1b6095",
}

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


class Style(Enum):
    CAPTION = Font(BODY_FONT, 11, 14)
    TAB = Font(BOLD_FONT, 11, 14)
    LEGEND = Font(BODY_FONT, 12, 16)
    SMALL = Font(BODY_FONT, 13, 17)
    BODY = Font(BODY_FONT, 14, 19)
    STRONG = Font(BOLD_FONT, 15, 19)
    LARGE = Font(BOLD_FONT, 17, 22)
    FIGURE = Font(BOLD_FONT, 22, 26)
    HUGE = Font(BOLD_FONT, 44, 56)
    TITLE = Font(DISPLAY_FONT, 21, 26)
    HEADLINE = Font(DISPLAY_FONT, 26, 30)
