"""The chance of each total, as bars."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import gcd

from companion.ui.kit.base import Room, Widget
from companion.ui.kit.i18n import _, decimal, number, percent
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.picture import Picture
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone

MOST_BARS = 100
UNSEEN_TAIL = 0.0005
HEIGHT = 56
# Wider bars are outlined, as solid ones would outshine the main button.
WIDEST_SOLID_BAR = 12


@dataclass(frozen=True)
class Histogram(Widget):
    odds: Mapping[int, Fraction] = field(compare=False)
    mean: Fraction

    def parts(self) -> tuple[Widget]:
        return (self._legend(),)

    def fitted(self, room: Room) -> Widget:
        width = int(room.width)
        drawing = _drawing(bars(without_tail(self.odds)), width)
        chart = Picture(
            drawing, HEIGHT + 2, Tone.ACCENT, width=width, spoken=_("Odds of each total")
        )
        return Column([chart, self._legend()], gap=2, key=self.key, grow=self.grow)

    def _legend(self) -> Widget:
        peak = max(self.odds.values())
        likeliest = [total for total, chance in self.odds.items() if chance == peak]
        if len(likeliest) <= 2 < len(self.odds):
            wording = _("Mean {mean} · most often {total} ({chance})")
        elif len(likeliest) == len(self.odds):
            wording = _("Mean {mean} · each total {chance}")
        else:
            wording = _("Mean {mean}")
        totals = ", ".join(map(number, likeliest[:2]))
        middle = wording.format(mean=decimal(self.mean), total=totals, chance=percent(peak))
        drawn = max(without_tail(self.odds))
        highest = number(drawn) + ("+" if drawn < max(self.odds) else "")
        return Row(
            [
                Text(number(min(self.odds)), Style.LEGEND, Tone.MUTED),
                Text(middle, Style.LEGEND, centred=True, grow=1),
                Text(highest, Style.LEGEND, Tone.MUTED),
            ]
        )


def without_tail(odds: Mapping[int, Fraction]) -> Mapping[int, Fraction]:
    """Exploding dice can reach totals so rare that they would leave most of the chart empty."""
    totals, rare = sorted(odds), 0.0
    span = totals[-1] - totals[0]
    while (rare := rare + float(odds[totals[-1]])) < UNSEEN_TAIL:
        totals.pop()
    return {total: odds[total] for total in totals} if totals[-1] - totals[0] < span / 2 else odds


def bars(odds: Mapping[int, Fraction]) -> list[float]:
    """Chances along an even scale. Where there are too many totals, neighbours share a bar."""
    lowest = min(odds)
    # The totals of d6×10 lie ten apart, and should not be drawn as thin lines among gaps.
    stride = gcd(*(total - lowest for total in odds)) or 1
    places = (max(odds) - lowest) // stride + 1
    per_bar = -(-places // MOST_BARS)
    heights = [0.0] * -(-places // per_bar)
    for total, chance in odds.items():
        heights[(total - lowest) // stride // per_bar] += float(chance)
    return heights


def _drawing(heights: list[float], width: int) -> str:
    slot, tallest = width / len(heights), max(heights)
    gap = min(slot / 5, 4)
    path = "".join(
        f"M{index * slot + gap / 2:.1f} {HEIGHT}v-{max(height / tallest * HEIGHT, 1):.1f}"
        f"h{slot - gap:.1f}V{HEIGHT}z"
        for index, height in enumerate(heights)
        if height
    )
    paint = 'fill="$chosen" stroke="$ink"' if slot > WIDEST_SOLID_BAR else 'fill="$ink"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -1 {width} {HEIGHT + 2}">'
        f'<path d="{path}" {paint}/></svg>'
    )
