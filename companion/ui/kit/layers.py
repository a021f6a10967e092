"""Screens kept on top of each other, so that each returns at once and where it was left."""

from dataclasses import dataclass

from companion.ui.kit import controls
from companion.ui.kit.base import Pen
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

    def draw(self, pen: Pen) -> controls.Control:
        # The client wraps the content only for properties that are set. If one came or went, it
        # would make the whole screen anew, slowly and scrolled to its top.
        return controls.Container(
            content=controls.Column(
                controls=pen.children,
                spacing=0,
                alignment="end" if self.floats else None,
                horizontal_alignment="stretch",
            ),
            opacity=0 if self.hidden else 1,
            offset={"x": 0, "y": 2 if self.hidden else 0},
            disabled=self.locked,
            ignore_interactions=self.floats,
        )


@dataclass(frozen=True, kw_only=True)
class Backstage(Layer):
    """Drawn behind a curtain, under all else. The client then has its glyphs and shaders ready."""

    hidden: bool = True

    def draw(self, pen: Pen) -> controls.Control:
        column = controls.Column(controls=pen.children, horizontal_alignment="stretch")
        stage = controls.Container(content=column, disabled=True)
        curtain = controls.Container(bgcolor=pen.palette[Tone.PAGE])
        covered = controls.Stack(controls=[stage, curtain], fit="expand")
        return controls.Semantics(content=covered, exclude_semantics=True)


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
