"""The one thing that can be tapped. Pills, segments, list rows and tabs are all looks of it."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum, auto
from functools import cache
from typing import NamedTuple, Protocol

import flet as ft

from companion.ui.kit import controls
from companion.ui.kit.base import Pen, Room, Tap, Widget
from companion.ui.kit.icons import Glyphs
from companion.ui.kit.measure import text_widths
from companion.ui.kit.picture import Picture
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import (
    FOCUS_VEIL,
    HOVER_VEIL,
    PILL_RADIUS,
    RADIUS,
    TARGET,
    Palette,
    Style,
    Tone,
    veil,
)


class Look(Enum):
    CHIP = auto()
    """A pill, which joins the segments when it is one of their `extra` buttons."""
    RAISED = auto()
    """A pill wherever it stands."""
    OUTLINED = auto()
    """A pill that stands out, but not as the screen's main action does."""
    PRIMARY = auto()
    SEGMENT = auto()
    """A part of a choice. A pill that has `selected` is drawn as one too."""
    ROW = auto()
    """Flat, with a line below."""
    TAB = auto()
    PLAIN = auto()


class Corners(NamedTuple):
    """Which corners of a segment are corners of the whole choice."""

    top_left: bool
    top_right: bool
    bottom_left: bool
    bottom_right: bool


_PILLS = (Look.CHIP, Look.RAISED, Look.OUTLINED)
# A text is at least this much of its estimated width.
_SURELY = 0.86
_UNDERLINE = 3 / TARGET


class ClientGesture(Protocol):
    """Something the device must do within the tap itself, as Safari demands of the clipboard.

    Implement it as a frozen dataclass: the button is redrawn when its value changes.
    """

    def action(self) -> "ft.ClientAction": ...


def _nothing() -> None:
    """For a button whose client gesture is all it does."""


@dataclass(frozen=True)
class Button(Widget):
    label: str
    on_tap: Tap = field(default=_nothing, compare=False)
    _: KW_ONLY
    caption: str = ""
    look: Look = Look.CHIP
    selected: bool | None = None
    """None for a button that is no choice."""
    why_not: str = ""
    """Disables the button, and stands in place of its caption."""
    tone: Tone | None = None
    spoken: str = ""
    """Its name for screen readers, where the label alone is not enough."""
    face: Widget | None = field(default=None, compare=False)
    """Shown in place of label and caption. The label stays its spoken name."""
    mark: Widget | None = None
    """A small drawing over the label."""
    corners: Corners | None = None
    """Set by the grid that joins it to others, and draws the line round them all."""
    divided: bool = False
    """A segment with a row of others above it."""
    wraps: bool = False
    """Its words take one more line than they have, so it needs less padding."""
    flush: bool = False
    """Its padding is all at the left, so that its text ends at the margin."""
    padding: tuple[int, int] | None = None
    """The least. It grows until the button is as high as a finger needs."""
    repeats: bool = False
    """Quick taps all count, as on a stepper. Otherwise a double tap counts once."""
    gesture: ClientGesture | None = None
    first_stop: bool = False
    """It takes the focus before any key was pressed, or the first Tab would leave the app."""

    @property
    def name(self) -> str:
        return ", ".join(filter(None, [self.spoken or self.label, self.why_not or self.caption]))

    @property
    def is_segment(self) -> bool:
        return self.look is Look.SEGMENT or (self.selected is not None and self.look in _PILLS)

    def parts(self) -> Sequence[Widget]:
        shown = self.face or self._wording()
        return (self.mark, shown) if self.mark else (shown,)

    def fitted(self, room: Room) -> Widget:
        if self.face or not self.grow or " " not in self.label + self.caption:
            return self
        wanted = self._wording().widths(room.text_scale)[1]
        wraps = _SURELY * wanted > room.width - 2 * self._padding()[0]
        return replace(self, wraps=True) if wraps else self

    def rooms(self, room: Room) -> Sequence[Room]:
        width = room.width - 2 * self._padding()[0]
        inner = Room(width, room.text_scale, silent=self._has_own_name, loose=room.loose)
        return (inner, inner) if self.mark else (inner,)

    @property
    def _has_own_name(self) -> bool:
        return bool(self.face or self.spoken)

    def widths(self, text_scale: float) -> tuple[float, float]:
        # Measured in bold, so that no segment moves when it is chosen.
        least, wanted = (self.face or self._wording(bold=True)).widths(text_scale)
        frame = 2 * self._padding()[0]
        return max(least + frame, TARGET), max(wanted + frame, TARGET)

    def least_height(self, text_scale: float) -> float:
        return self._inner_height(text_scale) + 2 * self.padding_down(text_scale)

    def padding_down(self, text_scale: float) -> float:
        return max(self._padding()[1], math.ceil(TARGET - self._inner_height(text_scale)) / 2)

    def _inner_height(self, text_scale: float) -> float:
        more = Style.CAPTION.value.line * text_scale * self.wraps
        return sum(part.least_height(text_scale) for part in self.parts()) + more

    def draw(self, pen: Pen) -> controls.Control:
        name = self.name if self._has_own_name else None
        if self.first_stop:
            named = controls.Semantics(content=self._body(pen, taps=False), label=name)
            return _first_stop(pen, named)
        body = self._body(pen, taps=not self.why_not)
        return controls.Semantics(
            content=body, button=True, container=True, selected=self.selected, label=name
        )

    def _body(self, pen: Pen, *, taps: bool) -> controls.Container:
        across, down = self._padding()[0], self.padding_down(pen.room.text_scale)
        padding = controls.padding(across, down)
        # Each control costs at every rebuild, and most buttons need no column to centre their text.
        bare = self.grow and not self.mark and _is_centred(self.face)
        return controls.Container(
            content=pen.children[0] if bare else self._centred(pen),
            alignment={"x": 0, "y": 0} if bare else None,
            padding=padding | {"left": 2 * across, "right": 0} if self.flush else padding,
            clip_behavior="none",
            ink=taps and pen.room.inked,
            on_click=pen.tap if taps else None,
            action=self.gesture.action() if self.gesture and taps else None,
            **self._shape(pen.palette),
        )

    def _centred(self, pen: Pen) -> controls.Column:
        return controls.Column(
            controls=pen.children,
            spacing=0,
            alignment="center",
            horizontal_alignment="stretch" if self.grow and not self.mark else "center",
        )

    def _shape(self, palette: Palette) -> controls.Values:
        if self.is_segment:
            return self._segment(palette)
        if self.look is Look.PLAIN:
            return {"border_radius": RADIUS}
        if self.look is Look.TAB:
            line = controls.border(2, palette[Tone.ACCENT], "top")
            return {"foreground_decoration": {"border": line}} if self.selected else {}
        if self.look is Look.ROW:
            if self.selected:
                return {"bgcolor": palette[Tone.CHOSEN], "border_radius": RADIUS}
            line = controls.border(1, palette[Tone.RULE], "bottom")
            return {"foreground_decoration": {"border": line}}
        fill = Tone.PRIMARY if self.look is Look.PRIMARY else Tone.RAISED
        edge = Tone.RULE if self.why_not else Tone.ACCENT if self.look is Look.OUTLINED else None
        return {
            "bgcolor": None if self.why_not else palette[fill],
            "border_radius": PILL_RADIUS,
            "foreground_decoration": edge and controls.outline(1.5, palette[edge], PILL_RADIUS),
        }

    def _segment(self, palette: Palette) -> controls.Values:
        """The underline is a band of the fill: a border could not follow the corners unclipped."""
        shape: controls.Values = {"border_radius": _radii(self.corners) if self.corners else RADIUS}
        if not self.corners:
            shape["foreground_decoration"] = controls.outline(1, palette[Tone.LINE], RADIUS)
        elif self.divided:
            line = controls.border(1, palette[Tone.RULE], "top")
            shape["foreground_decoration"] = {"border": line}
        if self.selected:
            fill = palette[Tone.RAISED if self.why_not else Tone.CHOSEN]
            bands = (fill, 1 - _UNDERLINE), (palette[Tone.ACCENT], 1)
            shape["gradient"] = controls.bands(bands, down=True)
        return shape

    def _padding(self) -> tuple[int, int]:
        if self.padding is not None:
            return self.padding
        if self.face:
            return 10, 8
        if not self.grow:
            short = text_widths(self.label, Style.LABEL)[1] < TARGET / 2 and not self.caption
            return 20 if short else 14, 5
        return 2 if self.is_segment else 10 if self.look is Look.PRIMARY else 7, 5

    def _wording(self, *, bold: bool = False) -> Text:
        primary = self.look is Look.PRIMARY and not self.why_not
        ink = Tone.ON_PRIMARY if primary else Tone.MUTED if self.why_not else self.tone
        caption = self.why_not or self.caption
        small = Span(f"\n{caption}", Style.CAPTION, Tone.ON_PRIMARY if primary else Tone.MUTED)
        if self.look is Look.PRIMARY:
            style = Style.LARGE
        else:
            style = Style.LABEL if bold or self.selected or not self.is_segment else Style.SMALL
        return Text(
            self.label, style, ink or Tone.TEXT, then=(small,) if caption else (), centred=True
        )


def _is_centred(face: Widget | None) -> bool:
    return face.centred if isinstance(face, Text) else face is None or not face.parts()


@cache
def _radii(corners: Corners) -> controls.Values:
    return {corner: RADIUS * is_round for corner, is_round in corners._asdict().items()}


def _first_stop(pen: Pen, content: controls.Control) -> controls.Control:
    """Material's own button, as only that one reports the focus."""
    veils = {"focused": FOCUS_VEIL, "default": HOVER_VEIL}
    style = {
        "padding": controls.padding(0, 0),
        "shape": {"_type": "roundedRectangle", "radius": RADIUS},
        "visual_density": "standard",
        "overlay_color": {state: veil(pen.palette, *look) for state, look in veils.items()},
    }
    return controls.TextButton(
        content=content, style=style, on_click=pen.tap, on_blur=pen.tabbed_past
    )


def icon_button(
    picture: Glyphs | Picture,
    label: str,
    on_tap: Tap,
    *,
    look: Look = Look.PLAIN,
    repeats: bool = False,
) -> Button:
    margin = (TARGET - picture.size) // 2
    return Button(label, on_tap, look=look, face=picture, padding=(margin, 0), repeats=repeats)


def stat_pill(value: str, label: str, on_tap: Tap, *, spoken: str = "") -> Button:
    """A large number over its label."""
    small = (Span(f"\n{label}", Style.CAPTION, Tone.MUTED),)
    face = Text(value, Style.FIGURE, then=small, centred=True)
    name = f"{label} {value}"
    return Button(name, on_tap, look=Look.RAISED, face=face, padding=(6, 4), spoken=spoken, grow=1)


def round_pill(text: str, spoken: str, on_tap: Tap, *, repeats: bool = False) -> Button:
    """For a few characters at the end of a row, such as a bonus to roll."""
    face = Text(text, Style.LABEL, centred=True)
    across = max(8, math.ceil((TARGET - 0.92 * face.widths(1)[1]) / 2))
    return Button(spoken, on_tap, look=Look.RAISED, face=face, padding=(across, 0), repeats=repeats)
