"""Measures what Flet does not report: the device's text size, and the room a keyboard leaves."""

from collections.abc import Callable
from typing import Any

import flet as ft

from companion.ui.engine.viewport import Viewport
from companion.ui.kit import controls

PROBE_SIZE = 20


class Gauges:
    def __init__(self, viewport: Viewport, redraw: Callable[[], None]) -> None:
        self._viewport = viewport
        self._redraw = redraw
        self.size: tuple[float, float] | None = None
        blank = controls.Text(value=" ", style={"size": PROBE_SIZE, "height": 1})
        line = controls.Container(content=blank, on_size_change=self._text_measured)
        unread = controls.Semantics(content=line, exclude_semantics=True)
        self.controls: list[controls.Control] = [
            controls.Container(on_size_change=self._area_measured),
            controls.Column(controls=[unread]),
        ]
        """To lie unseen under the screen."""

    def _area_measured(self, event: ft.LayoutSizeChangeEvent[Any]) -> None:
        self.size = event.width, event.height
        if self.size != (self._viewport.width, self._viewport.height):
            self._redraw()

    def _text_measured(self, event: ft.LayoutSizeChangeEvent[Any]) -> None:
        scale = round(event.height / PROBE_SIZE, 2)
        if scale > 0 and scale != self._viewport.text_scale:
            self._viewport.text_scale = scale
            self._redraw()
