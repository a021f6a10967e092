"""Screens kept on top of each other, so that each returns at once and where it was left."""

from dataclasses import dataclass

import flet as ft

from companion.ui.widgets.base import Pen
from companion.ui.widgets.layout import Group, Row


@dataclass(frozen=True, kw_only=True)
class Layers(Group):
    def draw(self, pen: Pen) -> ft.Control:
        return ft.Stack(pen.children, fit=ft.StackFit.EXPAND)


@dataclass(frozen=True, kw_only=True)
class Layer(Group):
    hidden: bool = False
    """Not seen, not read aloud, and out of reach of taps and the keyboard."""
    floats: bool = False
    """Seen, while taps go through it."""

    def draw(self, pen: Pen) -> ft.Control:
        return ft.Container(
            ft.Column(pen.children, spacing=0, horizontal_alignment=ft.CrossAxisAlignment.STRETCH),
            opacity=0 if self.hidden else 1,
            disabled=self.hidden,
            ignore_interactions=self.hidden or self.floats,
        )


@dataclass(frozen=True, kw_only=True)
class Panes(Row):
    """Side by side, each at full height."""

    def draw(self, pen: Pen) -> ft.Control:
        return ft.Row(pen.children, spacing=0, vertical_alignment=ft.CrossAxisAlignment.STRETCH)


@dataclass(frozen=True, kw_only=True)
class Announced(Group):
    """A screen reader speaks this when it appears or changes."""

    def draw(self, pen: Pen) -> ft.Control:
        stretch = ft.CrossAxisAlignment.STRETCH
        content = ft.Column(pen.children, spacing=self.gap, horizontal_alignment=stretch)
        return ft.Semantics(content=content, container=True, live_region=True)
