"""Vector drawings in the theme's colours."""

import math
from dataclasses import dataclass
from string import Template
from typing import NamedTuple

from companion.ui.kit import controls
from companion.ui.kit.base import Pen, Widget
from companion.ui.kit.text import text_style
from companion.ui.kit.theme import Style, Tone


@dataclass(frozen=True)
class Picture(Widget):
    svg: str
    """`$ink` stands for `tone`'s colour; `$accent`, `$card` and so on for the other tones."""
    size: int = 24
    tone: Tone = Tone.TEXT
    width: int | None = None
    """For a drawing that is not square; `size` is then its height."""
    spoken: str = ""

    def widths(self, text_scale: float) -> tuple[float, float]:
        return self.width or self.size, self.width or self.size

    def least_height(self, text_scale: float) -> float:
        return self.size

    def draw(self, pen: Pen) -> controls.Image:
        colours = {tone.value: colour for tone, colour in pen.palette.items()}
        return controls.Image(
            src=Template(self.svg).substitute(colours, ink=pen.palette[self.tone]),
            width=self.width or self.size,
            height=self.size,
            fit="contain",
            semantics_label=self.spoken or None,
            exclude_from_semantics=not self.spoken,
        )


class Motion(NamedTuple):
    duration: int
    curve: str


SPIN = Motion(320, "easeOutCubic")


@dataclass(frozen=True)
class Token(Widget):
    """A number on a drawing. When `turns` changes the drawing spins and the number holds still."""

    picture: Picture
    text: str
    tone: Tone
    turns: int = 0
    motion: Motion = SPIN

    def widths(self, text_scale: float) -> tuple[float, float]:
        return self.picture.widths(text_scale)

    def least_height(self, text_scale: float) -> float:
        return self.picture.size

    def draw(self, pen: Pen) -> controls.Control:
        size = self.picture.size
        shape = self.picture.draw(pen)
        shape.rotate = self.turns * math.tau
        shape.animate_rotation = self.motion._asdict()
        # The drawing keeps its size in large print, so the number on it has to.
        height = max(size * (0.3 if len(self.text) < 3 else 0.24), 13) / pen.room.text_scale
        style = text_style(Style.LARGE, pen.palette[self.tone]) | {"size": height, "height": 1}
        label = controls.Text(value=self.text, style=style, no_wrap=True)
        middle = {"x": 0, "y": 0}
        return controls.Stack(controls=[shape, label], width=size, height=size, alignment=middle)
