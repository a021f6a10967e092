"""A row of buttons that slides sideways, and so is one row high however many it has."""

import math
from dataclasses import dataclass, replace

from companion.ui.kit import controls
from companion.ui.kit.base import Pen, Room, Widget
from companion.ui.kit.layout import Column, Group, Row

PEEK = 40
"""How much shows of the first button that does not fit, to tell that there is more."""
AIR = 14
"""A row that slides anyway need not crowd its words."""


@dataclass(frozen=True, kw_only=True)
class Strip(Group):
    def fitted(self, room: Room) -> Widget:
        cells = [replace(cell, grow=1) for cell in self.parts()]
        widths = [math.ceil(cell.widths(room.text_scale)[1]) for cell in cells]
        if sum(widths) + self.gap * (len(widths) - 1) <= room.width:
            shared = [replace(it, grow=width) for it, width in zip(cells, widths, strict=True)]
            return Column([Row(shared, level=True)], grow=self.grow)
        sized = zip(cells, self._peeking([it + AIR for it in widths], room.width), strict=True)
        sliding = _Sliding([Column([Row([it])], width=width) for it, width in sized])
        return Column([sliding], grow=self.grow)

    def _peeking(self, widths: list[int], room: float) -> list[int]:
        """Those wholly in sight widen until the edge cuts the next one."""
        free, whole = room - PEEK, 0
        while widths[whole] + self.gap <= free:
            free -= widths[whole] + self.gap
            whole += 1
        return [width + int(free / whole) for width in widths[:whole]] + widths[whole:]


@dataclass(frozen=True, kw_only=True)
class _Sliding(Row):
    def draw(self, pen: Pen) -> controls.Control:
        return controls.Row(
            controls=pen.children,
            spacing=self.gap,
            scroll={"thickness": 0},
        )


@dataclass(frozen=True, kw_only=True)
class Headed(Group):
    """A head that stays, and a strip that slides beside it; below it, where room is short."""

    def fitted(self, room: Room) -> Widget:
        head, strip = self.parts()
        width = math.ceil(head.widths(room.text_scale)[1]) + AIR
        if width > room.width / 2:
            return Column([head, strip])
        return Column([Row([Column([head], width=width), replace(strip, grow=1)])])
