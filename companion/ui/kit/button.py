"""The one thing that can be tapped. Chips, list rows, tabs and keys are all looks of it."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from typing import Protocol

import flet as ft

from companion.ui.kit import controls
from companion.ui.kit.base import Pen, Room, Tap, Widget
from companion.ui.kit.icons import Glyphs
from companion.ui.kit.picture import Picture
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import FOCUS_VEIL, HOVER_VEIL, RADIUS, TARGET, Style, Tone, veil


class Look(Enum):
    CHIP = auto()
    RAISED = auto()
    OUTLINED = auto()
    PRIMARY = auto()
    PLAIN = auto()


_FILLS = {
    Look.CHIP: Tone.CARD,
    Look.RAISED: Tone.RAISED,
    Look.OUTLINED: Tone.RAISED,
    Look.PRIMARY: Tone.PRIMARY,
}
_BORDER = 1.5
_PRIMARY_HEIGHT = 52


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

    def parts(self) -> Sequence[Widget]:
        return (self.face or self._wording(),)

    def rooms(self, room: Room) -> Sequence[Room]:
        width = room.width - 2 * self._padding()[0]
        return (Room(width, room.text_scale, silent=self._has_own_name, loose=room.loose),)

    @property
    def _has_own_name(self) -> bool:
        return bool(self.face or self.spoken)

    def widths(self, text_scale: float) -> tuple[float, float]:
        least, wanted = self.parts()[0].widths(text_scale)
        frame = 2 * (self._padding()[0] + _BORDER)
        return max(least + frame, TARGET), max(wanted + frame, TARGET)

    def least_height(self, text_scale: float) -> float:
        return self.parts()[0].least_height(text_scale) + 2 * self._padding_down(text_scale)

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
        fill, edge = self._tones()
        across, down = self._padding()[0], self._padding_down(pen.room.text_scale)
        inset = _BORDER if edge else 0
        # Each control costs at every rebuild, and most buttons need no column to centre their text.
        bare = self.grow and not self.face
        return controls.Container(
            content=pen.children[0] if bare else self._centred(pen),
            alignment={"x": 0, "y": 0} if bare else None,
            padding=controls.padding(max(across + _BORDER - inset, 0), max(down - inset, 0)),
            bgcolor=pen.palette[fill] if fill else None,
            border=controls.border(_BORDER, pen.palette[edge]) if edge else None,
            clip_behavior="none",
            border_radius=2 * RADIUS + 2 if self.look is Look.PRIMARY else RADIUS,
            ink=taps and pen.room.inked,
            on_click=pen.tap if taps else None,
            action=self.gesture.action() if self.gesture and taps else None,
        )

    def _centred(self, pen: Pen) -> controls.Column:
        return controls.Column(
            controls=pen.children,
            alignment="center",
            horizontal_alignment="stretch" if self.grow else "center",
        )

    def _tones(self) -> tuple[Tone | None, Tone | None]:
        if self.look is Look.PLAIN:
            return None, None
        if self.why_not:
            return None, Tone.ACCENT if self.selected else Tone.LINE
        if self.selected:
            return Tone.CHOSEN, Tone.ACCENT
        return _FILLS[self.look], Tone.ACCENT if self.look is Look.OUTLINED else None

    def _padding(self) -> tuple[int, int]:
        if self.padding is not None:
            return self.padding
        return (10, 8) if self.face else (3 if self.grow else 12, 5)

    def _padding_down(self, text_scale: float) -> int:
        height = _PRIMARY_HEIGHT if self.look is Look.PRIMARY else TARGET
        missing = height - self.parts()[0].least_height(text_scale)
        return max(self._padding()[1], math.ceil(missing / 2))

    def _wording(self) -> Text:
        primary = self.look is Look.PRIMARY and not self.why_not
        ink = Tone.ON_PRIMARY if primary else Tone.MUTED if self.why_not else self.tone
        caption = self.why_not or self.caption
        small = Span(f"\n{caption}", Style.CAPTION, Tone.ON_PRIMARY if primary else Tone.MUTED)
        return Text(
            self.label,
            Style.LARGE if self.look is Look.PRIMARY else Style.BODY,
            ink or Tone.TEXT,
            then=(small,) if caption else (),
            centred=True,
        )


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
    margin = (TARGET - picture.size) // 2 - 1
    return Button(label, on_tap, look=look, face=picture, padding=(margin, 0), repeats=repeats)
