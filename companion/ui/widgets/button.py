"""The one thing that can be tapped. Chips, list rows, tabs and keys are all looks of it."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from typing import Protocol

import flet as ft

from companion.ui.theme import GAP, RADIUS, TARGET, Style, Tone
from companion.ui.widgets import controls
from companion.ui.widgets.base import Pen, Room, Tap, Widget
from companion.ui.widgets.picture import Picture
from companion.ui.widgets.text import Span, Text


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
        return max(least + frame, TARGET - GAP), max(wanted + frame, TARGET - GAP)

    def draw(self, pen: Pen) -> controls.Control:
        fill, edge = self._tones()
        across, down = self._padding()
        inset = _BORDER if edge else 0
        enabled = not self.why_not
        # Each control costs at every rebuild, and most buttons need no column to centre their text.
        bare = self.grow and not self.face
        body = controls.Container(
            content=pen.children[0] if bare else self._centred(pen),
            alignment={"x": 0, "y": 0} if bare else None,
            padding=controls.padding(max(across + _BORDER - inset, 0), max(down - inset, 0)),
            bgcolor=pen.palette[fill] if fill else None,
            border=controls.border(_BORDER, pen.palette[edge]) if edge else None,
            clip_behavior="none",
            border_radius=2 * RADIUS + 2 if self.look is Look.PRIMARY else RADIUS,
            ink=enabled and (pen.inked or self.first_stop),
            on_click=pen.tap if enabled else None,
            action=self.gesture.action() if self.gesture and enabled else None,
        )
        name = self.name if self._has_own_name else None
        return controls.Semantics(
            content=body, button=True, container=True, selected=self.selected, label=name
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
        """Enough to make the target 48 high with one line, or with two."""
        if self.padding is not None:
            return self.padding
        if self.face:
            return 10, 8
        return 3 if self.grow else 12, 8 if self.why_not or self.caption else 15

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


def icon_button(
    picture: Picture, label: str, on_tap: Tap, *, look: Look = Look.PLAIN, repeats: bool = False
) -> Button:
    margin = (TARGET - picture.size) // 2
    return Button(
        label, on_tap, look=look, face=picture, padding=(margin - 1, margin), repeats=repeats
    )
