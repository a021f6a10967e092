"""Columns, rows, cards and the grid that keeps words whole in any language."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace

from companion.ui.kit import controls
from companion.ui.kit.base import Child, Pen, Room, Widget, present
from companion.ui.kit.button import Button, Look
from companion.ui.kit.theme import GAP, RADIUS, TARGET, Tone


@dataclass(frozen=True)
class Group(Widget):
    children: Sequence[Child] = field(compare=False)
    _: KW_ONLY
    gap: int = GAP

    def parts(self) -> Sequence[Widget]:
        return present(self.children)


@dataclass(frozen=True, kw_only=True)
class Column(Group):
    fill: Tone | None = None
    padding: tuple[int, int] = (0, 0)
    ruled: bool = False
    """Square, with a line above: a band across the screen and not a card on it."""
    centred: bool = False
    """Centre the children instead of stretching them."""
    width: int | None = None
    scrolls: bool = False

    def fitted(self, room: Room) -> Widget:
        return replace(self, centred=True) if room.loose and not self.width else self

    def rooms(self, room: Room) -> Sequence[Room]:
        width = (self.width or room.width) - 2 * self.padding[0]
        inner = room.narrowed(width, loose=room.loose and not self.width)
        return [inner] * len(self.parts())

    def widths(self, text_scale: float) -> tuple[float, float]:
        if self.width:
            return self.width, self.width
        sizes = [part.widths(text_scale) for part in self.parts()] or [(0, 0)]
        frame = 2 * self.padding[0]
        return max(size[0] for size in sizes) + frame, max(size[1] for size in sizes) + frame

    def least_height(self, text_scale: float) -> float:
        heights = [part.least_height(text_scale) for part in self.parts()]
        return sum(heights) + self.gap * len(heights[1:]) + 2 * self.padding[1]

    def draw(self, pen: Pen) -> controls.Control:
        column = controls.Column(
            controls=pen.children,
            spacing=self.gap,
            horizontal_alignment="center" if self.centred else "stretch",
            tight=not self.scrolls,
            width=self.width,
            scroll={"thickness": 3} if self.scrolls else None,
        )
        if not self.fill and self.padding == (0, 0):
            return column
        rule = controls.border(1, pen.palette[Tone.LINE], top_only=True)
        return controls.Container(
            content=column,
            bgcolor=pen.palette[self.fill] if self.fill else None,
            padding=controls.padding(*self.padding),
            border=rule if self.ruled else None,
            clip_behavior="none",
            border_radius=None if self.ruled else RADIUS + 2,
            width=self.width,
        )


@dataclass(frozen=True, kw_only=True)
class Row(Group):
    """Give `grow` to each child that holds long text, or is a column, a grid or a field."""

    level: bool = False
    """Make the children equally tall."""
    wraps: bool = False
    centred: bool = False
    shrinks: bool = False
    """The first child takes only the width it needs, until the row is too narrow for that."""

    def fitted(self, room: Room) -> Widget:
        if self.shrinks and self.widths(room.text_scale)[1] > room.width:
            first, *rest = self.parts()
            return replace(self, children=[replace(first, grow=1), *rest])
        return self

    def rooms(self, room: Room) -> Sequence[Room]:
        parts = self.parts()
        fixed = [0 if part.grow else part.widths(room.text_scale)[1] for part in parts]
        free = room.width - sum(fixed) - self.gap * (len(parts) - 1)
        shares = sum(part.grow for part in parts) or 1
        return [
            room.narrowed(width or free * part.grow / shares, loose=not part.grow)
            for part, width in zip(parts, fixed, strict=True)
        ]

    def widths(self, text_scale: float) -> tuple[float, float]:
        sizes = [part.widths(text_scale) for part in self.parts()]
        gaps = self.gap * (len(sizes) - 1)
        return sum(size[0] for size in sizes) + gaps, sum(size[1] for size in sizes) + gaps

    def draw(self, pen: Pen) -> controls.Control:
        return controls.Row(
            controls=pen.children,
            spacing=self.gap,
            run_spacing=self.gap,
            wrap=self.wraps,
            alignment="center" if self.centred else None,
            vertical_alignment="stretch" if self.level else "center",
            intrinsic_height=self.level,
        )


@dataclass(frozen=True, kw_only=True)
class Grid(Group):
    """Children share rows, in as few as leave every word unbroken."""

    columns: int | None = None
    """The most in a row."""
    lead: Widget | None = field(default=None, compare=False)
    """A label that stands beside a single row if there is room, and above it if not."""

    def parts(self) -> Sequence[Widget]:
        return present([self.lead, *self.children])

    def widths(self, text_scale: float) -> tuple[float, float]:
        return Row(self.children, gap=self.gap).widths(text_scale)

    def fitted(self, room: Room) -> Widget:
        cells = [cell if cell.grow else replace(cell, grow=1) for cell in present(self.children)]
        needs = [_need(cell, room.text_scale) for cell in cells]
        if self.lead:
            lead = max(round(_LEAD * room.text_scale), math.ceil(_need(self.lead, room.text_scale)))
            if beside := self._row(cells, needs, room.width - lead - self.gap):
                label = Column([self.lead], width=lead)
                return Column([Row([label, replace(beside, grow=1)], gap=self.gap)], grow=self.grow)
        return Column([self.lead, *self._rows(cells, needs, room)], gap=self.gap, grow=self.grow)

    def _rows(self, cells: list[Widget], needs: list[float], room: Room) -> list[Child]:
        if not cells:
            return []
        for count in range(math.ceil(len(cells) / (self.columns or len(cells))), len(cells)):
            length = math.ceil(len(cells) / count)
            rows: list[Child] = [
                self._row(cells[at : at + length], needs[at : at + length], room.width)
                for at in range(0, len(cells), length)
            ]
            if all(rows):
                return rows
        return [Row([cell]) for cell in cells]

    def _row(self, cells: list[Widget], needs: list[float], width: float) -> Widget | None:
        """Equal cells if each fits in one; else the long ones take what the short ones spare."""
        free = width - self.gap * (len(cells) - 1)
        if not cells or sum(needs) > width:
            return None
        if sum(needs) > free:
            return _bar(cells) if max(needs) <= TARGET else None
        if max(needs) * len(cells) > free:
            spare = (free - sum(needs)) / len(cells)
            shares = zip(cells, needs, strict=True)
            cells = [replace(cell, grow=round(need + spare)) for cell, need in shares]
        return Row(cells, gap=self.gap, level=True)


_LEAD = 66


def _bar(cells: list[Widget]) -> Widget | None:
    """Small chips join into one bar, where gaps would leave them narrower than a finger."""
    if all(isinstance(cell, Button) and cell.look is Look.CHIP for cell in cells):
        return Column([Row(cells, gap=0, level=True)], fill=Tone.CARD)
    return None


def _need(cell: Widget, text_scale: float) -> float:
    """Short wording stays on one line; longer wording may take two."""
    least, wanted = cell.widths(text_scale)
    return max(least, min(wanted, 76 * text_scale), wanted * 0.6)


def card(*children: Child, key: str | int | None = None, grow: int = 0) -> Column:
    """Buttons on a card want `Look.RAISED`, since a chip has the card's own colour."""
    return Column(children, fill=Tone.CARD, padding=(10, 10), key=key, grow=grow)
