"""Rows of chips that line up as one table."""

import math
from dataclasses import dataclass, replace

from companion.ui.kit.base import Room, Widget, present
from companion.ui.kit.button import Button
from companion.ui.kit.layout import Column, Grid, Group, Row
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import Style, Tone


@dataclass(frozen=True, kw_only=True)
class Scales(Group):
    """Its children are `chips` with a lead. With no room for leads, the chosen chips bear them."""

    def fitted(self, room: Room) -> Widget:
        rows = [row for row in self.parts() if isinstance(row, Grid)]
        scale = room.text_scale
        lead = math.ceil(max(row.lead.widths(scale)[1] for row in rows if row.lead))
        if all(self._fits(row, room.width - lead - self.gap, scale) for row in rows):
            return Column([self._beside(row, lead) for row in rows])
        return Column([Grid([_named(chip, row) for chip in snug(row)]) for row in rows])

    def _fits(self, row: Grid, width: float, text_scale: float) -> bool:
        needs = [chip.widths(text_scale)[1] for chip in present(row.children)]
        return (max(needs) + self.gap) * len(needs) - self.gap <= width

    def _beside(self, row: Grid, lead: int) -> Widget:
        return Row([Column([row.lead], width=lead), Row(row.children, level=True, grow=1)])


def snug(row: Grid) -> list[Button]:
    """A row's chips with less padding, so that more of them fit a small phone."""
    return [
        replace(chip, padding=(0, 8 if chip.caption or chip.why_not else 15))
        for chip in row.children
        if isinstance(chip, Button)
    ]


def _named(chip: Button, row: Grid) -> Button:
    if not chip.selected or chip.why_not or not isinstance(row.lead, Text):
        return chip
    name = Span(f"\n{row.lead.text}", Style.CAPTION, Tone.MUTED)
    return replace(chip, face=Text(chip.label, then=(name,), centred=True), padding=(0, 8))
