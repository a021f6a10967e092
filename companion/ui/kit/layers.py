"""Screens kept on top of each other, so that each returns at once and where it was left."""

from dataclasses import dataclass

from companion.ui.kit import controls
from companion.ui.kit.base import Pen, Widget
from companion.ui.kit.layout import Column, Group, Row
from companion.ui.kit.theme import Tone


@dataclass(frozen=True, kw_only=True)
class Layers(Group):
    def draw(self, pen: Pen) -> controls.Control:
        return controls.Stack(controls=pen.children, fit="expand")


@dataclass(frozen=True, kw_only=True)
class Layer(Group):
    hidden: bool = False
    """Not seen, not read aloud, and out of reach of taps."""
    locked: bool = False
    """Out of the keyboard's reach too. Flutter makes each button anew when this changes."""
    floats: bool = False
    """Seen at the bottom, while taps go through it."""
    backstage: bool = False
    """Hidden, and yet drawn: a `Curtain` has to lie over it."""

    def draw(self, pen: Pen) -> controls.Control:
        # The client wraps the content only for properties that are set. If one came or went, it
        # would make the whole screen anew, slowly and scrolled to its top.
        column = controls.Column(
            controls=pen.children,
            spacing=0,
            alignment="end" if self.floats else None,
            horizontal_alignment="stretch",
        )
        is_away = self.hidden and not self.backstage
        return controls.Container(
            content=controls.Semantics(content=column, exclude_semantics=self.backstage),
            opacity=0 if is_away else 1,
            offset={"x": 0, "y": 2 if is_away else 0},
            disabled=self.locked,
            ignore_interactions=self.floats,
        )


@dataclass(frozen=True, kw_only=True)
class Curtain(Widget):
    """In a stack of layers, it covers those below and takes their taps."""

    closed: bool

    def draw(self, pen: Pen) -> controls.Control:
        if self.closed:
            return controls.Container(bgcolor=pen.palette[Tone.PAGE])
        return controls.Column()  # A container would take the taps even with no colour.


@dataclass(frozen=True, kw_only=True)
class Panes(Row):
    """Side by side, each at full height."""

    def draw(self, pen: Pen) -> controls.Control:
        return controls.Row(controls=pen.children, spacing=0, vertical_alignment="stretch")


@dataclass(frozen=True, kw_only=True)
class TabGroup(Group):
    """The Tab key visits all of its one child before it moves on.

    Flutter orders by position, so what is scrolled out of sight would mix with the bars around it.
    Of Flet's controls only a radio group keeps its contents together.
    """

    def draw(self, pen: Pen) -> controls.Control:
        content = controls.Column(controls=pen.children, horizontal_alignment="stretch")
        # A radio group cannot expand, and the body would be too high to scroll.
        return controls.Container(content=controls.RadioGroup(content=content))


@dataclass(frozen=True, kw_only=True)
class Announced(Group):
    """A screen reader speaks this when it appears or changes."""

    def widths(self, text_scale: float) -> tuple[float, float]:
        return Column(self.children).widths(text_scale)

    def draw(self, pen: Pen) -> controls.Control:
        content = controls.Column(
            controls=pen.children, spacing=self.gap, horizontal_alignment="stretch"
        )
        return controls.Semantics(content=content, container=True, live_region=True)
