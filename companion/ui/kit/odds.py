"""The chance of each outcome, as a bar and in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from companion.ui.kit import controls
from companion.ui.kit.base import Pen, Room, Widget
from companion.ui.kit.i18n import percent
from companion.ui.kit.measure import text_widths
from companion.ui.kit.text import text_style
from companion.ui.kit.theme import Style, Tone

_GAP = 3
_HEIGHT = 8
# A legend takes 92 to 97% of its estimate, and German's just fits a small phone.
_OF_ESTIMATE = 0.96
# The client compiles one shader for gradients of five to eight bands, and others for fewer.
LEAST_BANDS = 5


@dataclass(frozen=True)
class Chance:
    label: str
    chance: Fraction
    tone: Tone


class _Band(NamedTuple):
    tone: Tone
    start: float
    end: float

    @property
    def width(self) -> float:
        return self.end - self.start


@dataclass(frozen=True)
class OddsBar(Widget):
    chances: Sequence[Chance]
    stacked: bool = False
    """Each figure stands under its word, where one line is too short for them all."""

    @property
    def plain(self) -> str:
        return ", ".join(f"{each.label} {percent(each.chance)}" for each in self.chances)

    def fitted(self, room: Room) -> Widget:
        words = self.plain.replace(", ", "")
        line = _OF_ESTIMATE * text_widths(words, Style.LEGEND)[1] * room.text_scale
        gaps = _GAP * (len(self.chances) - 1)
        labels = text_widths("".join(each.label for each in self.chances), Style.LEGEND)[1]
        stacks = labels * room.text_scale + gaps <= room.width < line + gaps
        return replace(self, stacked=True) if stacks else self

    def least_height(self, text_scale: float) -> float:
        return _HEIGHT + 2 + Style.LEGEND.value.line * text_scale * (1 + self.stacked)

    def draw(self, pen: Pen) -> controls.Control:
        between = "\n" if self.stacked else " "
        legend = [
            controls.Text(
                value=f"{each.label}{between}{percent(each.chance)}",
                style=text_style(Style.LEGEND, pen.palette[each.tone]),
            )
            for each in self.chances
        ]
        bar = controls.Container(
            height=_HEIGHT, border_radius=4, clip_behavior="none", gradient=self._bands(pen)
        )
        words = controls.Row(
            controls=list(legend), wrap=True, spacing=_GAP, run_spacing=0, alignment="spaceBetween"
        )
        return controls.Column(controls=[bar, words], spacing=2, horizontal_alignment="stretch")

    def _bands(self, pen: Pen) -> controls.Values:
        shown = [each for each in self.chances if each.chance]
        ends = [float(end) for end in accumulate(each.chance for each in shown)]
        bands: list[_Band] = []
        for each, start, end in zip(shown, [0.0, *ends], ends, strict=False):
            seam = end if end >= 1 else max(start, end - 0.006)
            bands += [_Band(each.tone, start, seam), _Band(Tone.CARD, seam, end)]
        bands = [band for band in bands if band.width]
        while 0 < len(bands) < LEAST_BANDS:
            at = bands.index(widest := max(bands, key=lambda band: band.width))
            middle = widest.start + widest.width / 2
            bands[at : at + 1] = widest._replace(end=middle), widest._replace(start=middle)
        return controls.bands((pen.palette[band.tone], band.end) for band in bands)
