"""A character's colour and emblem, as a disc."""

from dataclasses import dataclass
from typing import Protocol

from companion.play.colours import Wearer, colour_worn
from companion.ui.kit import controls
from companion.ui.kit.base import Pen, Widget
from companion.ui.kit.marks import Mark
from companion.ui.kit.theme import BODY_FONT, DISPLAY_FONT, ICON_FONT

COLOURS = "#9db4e0", "#e8905c", "#b7cf8a", "#d9a0cc", "#7cc9c0", "#e6c56c", "#b9a5ee"
"""A character stores the place, so new ones go last. They are the same in every theme."""
INK = "#1b1508"
_DRAWN = {each.value: each.character for each in Mark}


class Someone(Wearer, Protocol):
    @property
    def name(self) -> str: ...

    @property
    def emblem(self) -> str: ...


@dataclass(frozen=True)
class Emblem(Widget):
    name: str
    colour: int
    emblem: str = ""
    """A `Mark`'s value. For any other, the name's initial is drawn."""
    size: int = 32

    def widths(self, text_scale: float) -> tuple[float, float]:
        return self.size, self.size

    def least_height(self, text_scale: float) -> float:
        return self.size

    def draw(self, pen: Pen) -> controls.Control:
        drawn = _DRAWN.get(self.emblem)
        initial = next((char for char in self.name if char.isalnum()), "").upper()[:1]
        is_letter = bool(initial) and not drawn
        style = {
            "font_family": DISPLAY_FONT if is_letter else ICON_FONT,
            "font_family_fallback": (BODY_FONT,),
            "size": self.size * (0.56 if is_letter else 0.64) / pen.room.text_scale,
            "height": 1,
            "letter_spacing": 0,
            "color": INK,
        }
        sign = drawn or initial or Mark.STAR.character
        return controls.Container(
            content=controls.Text(value=sign, style=style, no_wrap=True, semantics_label=""),
            width=self.size,
            height=self.size,
            alignment={"x": 0, "y": 0.12 if is_letter else 0},
            bgcolor=COLOURS[self.colour % len(COLOURS)],
            border_radius=self.size,
            clip_behavior="none",
        )


def emblem_of(character: Someone, size: int = 32) -> Emblem:
    return Emblem(character.name, colour_worn(character), character.emblem, size)
