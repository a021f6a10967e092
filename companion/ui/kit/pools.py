"""Pools as bars with their number, tags for states, and the strip of vitals that they make."""

from dataclasses import dataclass, replace

from companion.ui.kit import controls
from companion.ui.kit.base import Child, Pen, Room, Tap, Widget, present, walk
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, number
from companion.ui.kit.layout import Column, Grid, Row
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import Style, Tone

LOW = 0.4
_BAR_HEIGHT = 6
_TAG_PADDING = 7
# A bar across a wide window would part a pool's name from its number.
_MOST_SPARE = 200


@dataclass(frozen=True)
class Bar(Widget):
    share: float
    tone: Tone | None
    """None draws nothing, and keeps the room."""

    def least_height(self, text_scale: float) -> float:
        return _BAR_HEIGHT

    def draw(self, pen: Pen) -> controls.Control:
        if self.tone is None:
            return controls.Container(height=_BAR_HEIGHT)
        bands = (pen.palette[self.tone], self.share), (pen.palette[Tone.RAISED], 1)
        return controls.Container(
            height=_BAR_HEIGHT,
            border_radius=_BAR_HEIGHT // 2,
            clip_behavior="none",
            gradient=controls.bands(bands if self.share else bands[1:]),
        )


def bar(now: int, most: int, tone: Tone | None = None) -> Bar:
    """With no `tone` it is health: green, and red when low."""
    share = min(max(now / most, 0), 1) if most > 0 else 0
    return Bar(share, tone or (Tone.BAD if share <= LOW else Tone.GOOD))


@dataclass(frozen=True, kw_only=True)
class _Tag(Column):
    tone: Tone

    def draw(self, pen: Pen) -> controls.Control:
        return controls.Container(
            content=controls.Column(controls=pen.children, tight=True),
            padding=controls.padding(*self.padding),
            foreground_decoration=controls.outline(1, pen.palette[self.tone], 10),
        )


def tag(text: str, tone: Tone = Tone.BAD) -> Widget:
    """A state, to be read and not tapped."""
    return _Tag([Text(text, Style.CAPTION, tone)], tone=tone, padding=(_TAG_PADDING, 2))


def tags(*children: Child) -> Child:
    return bool(present(children)) and Row(children, wraps=True, gap=4)


@dataclass(frozen=True, kw_only=True)
class _Caption(Row):
    """A name, tags and a figure. What does not fit beside the name goes below it."""

    def fitted(self, room: Room) -> Widget:
        name, *rest = self.parts()
        least, wanted = name.widths(room.text_scale)
        spare = room.width - sum(each.widths(room.text_scale)[1] + self.gap for each in rest)
        *labels, figure = rest
        if spare >= (min(wanted, room.width / 2) if labels else least):
            return self
        if room.width - figure.widths(room.text_scale)[1] - self.gap >= least:
            return Column([Row([name, figure], gap=self.gap), tags(*labels)], gap=2)
        return Column([replace(name, grow=0), tags(*rest)], gap=0)


def _figure(now: int, most: int) -> Text:
    return Text(number(now), Style.STRONG, then=(Span(f"/{most}", Style.LEGEND, Tone.MUTED),))


def pool(name: str, now: int, most: int, *beside: Child, tone: Tone | None = None) -> Widget:
    """Someone's name, tags and number over their bar."""
    caption = _Caption([Text(name, Style.STRONG, grow=1), *beside, _figure(now, most)], gap=6)
    return Column([caption, bar(now, most, tone)], gap=4)


def pool_row(
    name: str,
    now: int,
    most: int,
    on_tap: Tap,
    *beside: Child,
    caption: str = "",
    tone: Tone | None = None,
    selected: bool | None = None,
    key: str | int | None = None,
) -> Button:
    """A `pool` as a row of a list. Screen readers get its number, then `caption`."""
    return Button(
        name,
        on_tap,
        caption=", ".join(filter(None, [_out_of(now, most), caption])),
        look=Look.ROW,
        face=pool(name, now, most, *beside, tone=tone),
        padding=(10 if selected else 0, 10),
        selected=selected,
        grow=1,
        key=key,
    )


def vital_pool(label: str, now: int, most: int, on_tap: Tap, tone: Tone | None = None) -> Button:
    return _vital(label, _out_of(now, most), _figure(now, most), bar(now, most, tone), on_tap)


def vital_count(label: str, value: str | Widget, on_tap: Tap, *, spoken: str = "") -> Button:
    """A vital that is no pool: a number, or pips with their `spoken` count."""
    if isinstance(value, str):
        return _vital(label, spoken or value, Text(value, Style.STRONG), Bar(0, None), on_tap)
    # The empty text keeps it as high as its neighbours at any text size.
    return _vital(label, spoken, Row([value, Text("", Style.STRONG)], gap=0), Bar(0, None), on_tap)


def vitals_strip(*vitals: Child) -> Widget:
    return _Strip(vitals, gap=12)


@dataclass(frozen=True, kw_only=True)
class _Strip(Grid):
    def fitted(self, room: Room) -> Widget:
        """One row while it can be: labels go over their figures before the row wraps."""
        cells = self.parts()
        free = room.width - self.gap * (len(cells) - 1)
        needs = [cell.widths(room.text_scale)[1] for cell in cells]
        if sum(needs) > free:
            cells = [_stacked(cell) for cell in cells]
            needs = [cell.widths(room.text_scale)[1] for cell in cells]
        if sum(needs) > free:
            return Grid(cells, gap=self.gap).fitted(room)
        # A bar can use more width. A count would only drift from its label.
        weights = [1 if _has_bar(cell) else 0.1 for cell in cells]
        spare = min((free - sum(needs)) / (sum(weights) or 1), _MOST_SPARE)
        shares = (round(need + spare * weight) for need, weight in zip(needs, weights, strict=True))
        sized = [replace(it, grow=share) for it, share in zip(cells, shares, strict=True)]
        rest = round(free - sum(each.grow for each in sized)) - self.gap
        return Row([*sized, rest > 0 and Column([], grow=rest)], gap=self.gap)


def _has_bar(vital: Widget) -> bool:
    return any(isinstance(each, Bar) and each.tone for each in walk(vital))


def _stacked(vital: Widget) -> Widget:
    if not isinstance(vital, Button) or not vital.face:
        return vital
    caption, below = vital.face.parts()
    label, figure = caption.parts()
    return replace(vital, face=Column([replace(label, grow=0), figure, below], gap=0))


def _vital(label: str, spoken: str, figure: Widget, below: Bar, on_tap: Tap) -> Button:
    name = Text(label, Style.LEGEND, Tone.MUTED, max_lines=1, grow=1)
    face = Column([Row([name, figure], gap=4), below], gap=3)
    return Button(f"{label}: {spoken}", on_tap, look=Look.PLAIN, face=face, padding=(0, 3), grow=1)


def _out_of(now: int, most: int) -> str:
    return _("{value} of {most}").format(value=number(now), most=number(most))
