"""Columns, rows, cards and the grid that keeps words whole in any language."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import groupby, pairwise
from typing import TypeGuard

from companion.ui.kit import controls
from companion.ui.kit.base import Child, Pen, Room, Widget, present
from companion.ui.kit.button import Button, Corners
from companion.ui.kit.theme import GAP, LARGE_PRINT, RADIUS, TARGET, Tone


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
    edge: Tone | None = None
    ruled: bool = False
    """Square, with a line above: a band across the screen and not a card on it."""
    centred: bool = False
    """Centre the children instead of stretching them."""
    width: int | None = None
    scrolls: bool = False

    def fitted(self, room: Room) -> Widget:
        return self.but(centred=True) if room.loose and not self.width else self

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
        radius = RADIUS + 4
        edge = controls.outline(1.5, pen.palette[self.edge], radius) if self.edge else None
        rule = controls.border(1, pen.palette[Tone.RULE], "top")
        return controls.Container(
            content=column,
            bgcolor=pen.palette[self.fill] if self.fill else None,
            padding=controls.padding(*self.padding),
            border=rule if self.ruled else None,
            foreground_decoration=edge,
            clip_behavior="none",
            border_radius=None if self.ruled else radius,
            width=self.width,
        )


@dataclass(frozen=True, kw_only=True)
class Later(Column):
    """The long end of a screen. It joins a frame after the rest, and so holds none of that up."""


@dataclass(frozen=True, kw_only=True)
class Narrow(Column):
    """In the middle of a wide window, for a page that has no panes to bound it."""

    widest: int = 440

    def fitted(self, room: Room) -> Widget:
        across, down = self.padding
        return replace(self, padding=(max(across, int(room.width - self.widest) // 2), down))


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
        if room.text_scale > LARGE_PRINT and not (self.wraps or room.loose):
            return self._in_large_print(room)
        return self

    def _in_large_print(self, room: Room) -> Widget:
        """What grows takes a line of its own once the rest leave it too little for its words."""
        parts = self.parts()
        needs = [part.widths(room.text_scale)[0 if part.grow else 1] for part in parts]
        fixed = sum(need for part, need in zip(parts, needs, strict=True) if not part.grow)
        fits = sum(needs) + self.gap * (len(parts) - 1) <= room.width
        if fits or fixed <= TARGET or len(parts) < 2:
            return self
        lines: list[Widget] = []
        for grows, run in groupby(parts, lambda part: bool(part.grow)):
            alike = list(run)
            lines += [Row([it]) for it in alike] if grows else [_Loose(alike, gap=self.gap)]
        return Column(lines, gap=2, grow=self.grow)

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
class _Loose(Row):
    def fitted(self, room: Room) -> Widget:
        if self.widths(room.text_scale)[1] <= room.width:
            return self
        return Grid(self.children, gap=GAP).fitted(room)


@dataclass(frozen=True, kw_only=True)
class Grid(Group):
    """Children share rows, in as few as leave every word unbroken. Segments among them join."""

    columns: int | None = None
    """The most in a row."""
    lead_width: float = 60
    """The least. Rows with the same one line up."""
    lead: Widget | None = field(default=None, compare=False)
    """A label that stands beside a single row if there is room, and above it if not."""
    column_needs: tuple[float, ...] = ()
    """In a table, these stand in for what its own cells need."""

    def parts(self) -> Sequence[Widget]:
        return present([self.lead, *self.children])

    def widths(self, text_scale: float) -> tuple[float, float]:
        return Row(self.children, gap=self.gap).widths(text_scale)

    def needs(self, text_scale: float) -> list[float]:
        return [_need(*cell.widths(text_scale), text_scale) for cell in present(self.children)]

    def fitted(self, room: Room) -> Widget:
        cells = [cell if cell.grow else cell.but(grow=1) for cell in present(self.children)]
        sizes = [cell.widths(room.text_scale) for cell in cells]
        needs = [_need(*size, room.text_scale) for size in sizes]
        # Levelling makes the client lay out every text twice.
        level = room.text_scale != 1 or not all(
            _is_low(cell) and need == wanted
            for cell, need, (_least, wanted) in zip(cells, needs, sizes, strict=True)
        )
        needs = list(self.column_needs) or needs
        if self.lead:
            word = self.lead.widths(room.text_scale)[0]
            lead = math.ceil(max(self.lead_width * room.text_scale, word))
            if beside := self._row(cells, needs, room.width - lead - _LEAD_GAP):
                label, (row,) = Column([self.lead], width=lead), self._drawn([beside], level)
                return Column([Row([label, row.but(grow=1)], gap=_LEAD_GAP)], grow=self.grow)
        rows = self._drawn(self._rows(cells, needs, room), level)
        return Column([self.lead, *rows], gap=self.gap, grow=self.grow)

    def _rows(self, cells: list[Widget], needs: list[float], room: Room) -> list[list[Widget]]:
        if not cells:
            return []
        for count in range(math.ceil(len(cells) / (self.columns or len(cells))), len(cells)):
            length = math.ceil(len(cells) / count)
            rows = [
                self._row(cells[at : at + length], needs[at : at + length], room.width)
                for at in range(0, len(cells), length)
            ]
            if all(rows):
                return rows
        return [[cell] for cell in cells]

    def _row(self, cells: list[Widget], needs: list[float], width: float) -> list[Widget]:
        """Equal cells if each fits in one; else the long ones take what the short ones spare."""
        gaps = sum(not (_is_segment(one) and _is_segment(other)) for one, other in pairwise(cells))
        free = width - self.gap * gaps
        if not cells or sum(needs) > free:
            return []
        if max(needs) * len(cells) <= free:
            return cells
        spare = (free - sum(needs)) / len(cells)
        shares = zip(cells, needs, strict=True)
        return [cell.but(grow=round(need + spare)) for cell, need in shares]

    def _drawn(self, rows: list[list[Widget]], level: bool) -> list[Widget]:
        """Rows of nothing but segments are one block, as they are one choice."""
        drawn: list[Widget] = []
        for whole, run in groupby(rows, lambda row: all(map(_is_segment, row))):
            alike = list(run)
            drawn += [_joined(alike, level)] if whole else (self._mixed(it, level) for it in alike)
        return drawn

    def _mixed(self, row: list[Widget], level: bool) -> Widget:
        cells: list[Widget] = []
        for joins, run in groupby(row, _is_segment):
            alike = list(run)
            cells += [_joined([alike], level, sum(each.grow for each in alike))] if joins else alike
        return Row(cells, gap=self.gap, level=level)


_LEAD_GAP = 4


@dataclass(frozen=True, kw_only=True)
class _Joined(Group):
    """Rows of segments inside one line."""

    def least_height(self, text_scale: float) -> float:
        return sum(row.least_height(text_scale) for row in self.parts())

    def draw(self, pen: Pen) -> controls.Control:
        return controls.Container(
            content=controls.Column(
                controls=pen.children, spacing=0, tight=True, horizontal_alignment="stretch"
            ),
            foreground_decoration=controls.outline(1, pen.palette[Tone.LINE], RADIUS),
        )


def _is_segment(cell: Widget) -> TypeGuard[Button]:
    return isinstance(cell, Button) and cell.is_segment


def _joined(rows: list[list[Widget]], level: bool, grow: int = 0) -> Widget:
    """One that grows stands among pills, and is as high as they are."""

    def placed(row: list[Widget], top: bool, bottom: bool) -> Widget:
        cells = []
        for at, cell in enumerate(filter(_is_segment, row)):
            left, right = at == 0, at == len(row) - 1
            corners = Corners(top and left, top and right, bottom and left, bottom and right)
            cells.append(cell.but(corners=corners, divided=not top))
        return Row(cells, gap=0, level=level, grow=min(grow, 1) * level)

    lines = [placed(row, at == 0, at == len(rows) - 1) for at, row in enumerate(rows)]
    return _Joined(lines, gap=0, grow=grow)


def _is_low(cell: Widget) -> bool:
    """At the usual text size it is just as high as a finger needs, unless its words wrap."""
    if not isinstance(cell, Button) or cell.face or cell.mark or cell.padding:
        return False
    return "\n" not in cell.label + cell.caption + cell.why_not


def _need(least: float, wanted: float, text_scale: float) -> float:
    """Short wording stays on one line; longer wording may take two."""
    return max(least, min(wanted, 76 * text_scale), wanted * 0.6)


def card(*children: Child, key: str | int | None = None, grow: int = 0) -> Column:
    return Column(children, fill=Tone.CARD, padding=(12, 10), key=key, grow=grow)
