"""Grids that are laid out alike, so that their columns line up."""

from dataclasses import dataclass

from companion.ui.kit.base import Room, Widget
from companion.ui.kit.layout import Column, Grid, Group


@dataclass(frozen=True)
class Table(Group):
    """Its children are grids with equally many cells. Each column is as wide as its widest."""

    def fitted(self, room: Room) -> Widget:
        scale = room.text_scale
        rows = [each for each in self.parts() if isinstance(each, Grid)]
        columns = tuple(map(max, zip(*(row.needs(scale) for row in rows), strict=True)))
        words = [row.lead.widths(scale)[0] / scale for row in rows if row.lead]
        lead = max([*words, *(row.lead_width for row in rows)])
        alike = [row.but(lead_width=lead, column_needs=columns) for row in rows]
        return Column(alike, gap=self.gap)
