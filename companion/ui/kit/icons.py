"""The app's line icons. They are the glyphs of a font, which build/icon_font.py draws."""

from dataclasses import dataclass
from enum import Enum, auto

from companion.ui.kit import controls
from companion.ui.kit.base import Pen, Widget
from companion.ui.kit.theme import ICON_FONT, Tone

GRID = 24
PIP_WIDTH = 20
_PRIVATE_USE = 0xE000


class Icon(Enum):
    ROLLS = auto()
    SHEET = auto()
    SPELLS = auto()
    RUNES = auto()
    TABLE = auto()
    SEARCH = auto()
    UNDO = auto()
    REDO = auto()
    MORE = auto()
    BACK = auto()
    CLOSE = auto()
    PLUS = auto()
    MINUS = auto()
    DOWN = auto()
    RIGHT = auto()
    EDIT = auto()
    DELETE = auto()
    SHARE = auto()
    BOOK = auto()
    HISTORY = auto()
    TUNE = auto()
    SETTINGS = auto()
    AFFLICTED = auto()
    PRINT = auto()
    ERASE = auto()
    PIP = auto()
    EMPTY_PIP = auto()
    UP = auto()
    NOTE = auto()
    SCAN = auto()
    CHECK = auto()
    PEOPLE = auto()

    @property
    def character(self) -> str:
        return chr(_PRIVATE_USE + self.value)


@dataclass(frozen=True)
class Glyphs(Widget):
    characters: str
    tone: Tone
    size: int
    width: int

    def widths(self, text_scale: float) -> tuple[float, float]:
        return self.width, self.width

    def least_height(self, text_scale: float) -> float:
        return self.size

    def draw(self, pen: Pen) -> controls.Control:
        style = {
            "font_family": ICON_FONT,
            "size": self.size / pen.room.text_scale,  # Larger text leaves icons as they are.
            "height": 1,
            "letter_spacing": 0,
            "color": pen.palette[self.tone],
        }
        return controls.Text(
            value=self.characters,
            style=style,
            text_align="center",
            no_wrap=True,
            semantics_label="",
        )


def icon(which: Icon, tone: Tone = Tone.TEXT, size: int = GRID) -> Glyphs:
    return Glyphs(which.character, tone, size, size)


def pips(filled: int, total: int) -> Glyphs:
    """A row of dots, such as the breath that is left."""
    size = 18
    dots = (Icon.PIP.character * filled).ljust(total, Icon.EMPTY_PIP.character)[:total]
    return Glyphs(dots, Tone.ACCENT, size, round(total * size * PIP_WIDTH / GRID))
