"""A screen that nobody sees, for the browser's client to draw while Python is still loading.

The client's first screen takes far longer than its second: it compiles its own code, reads the
fonts and builds its shaders. Nothing here may import pydantic, which loads in the meantime.
"""

from collections.abc import Sequence
from fractions import Fraction

import flet as ft

from companion.ui.kit import controls
from companion.ui.kit.base import Room, Tap, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layers import Layer, Layers
from companion.ui.kit.layout import Column, Grid, Row
from companion.ui.kit.odds import Chance, OddsBar
from companion.ui.kit.page_theme import dress
from companion.ui.kit.painter import Mount
from companion.ui.kit.text import Text
from companion.ui.kit.theme import DARK, LIGHT, MARGIN, Style, Tone

WORDS = "Umbral 12"
ROOM = Room(360)


class _Deaf:
    """The page's cover takes every tap."""

    may_autofocus = False

    def tap(self, button: Button) -> None: ...

    def handle(self, handler: Tap) -> None: ...

    def set_typing(self, typing: bool) -> None: ...

    def focus(self, field: ft.TextField) -> None: ...

    def tabbed_past(self, bodies: Sequence[controls.Column]) -> None: ...


def draw_preload_screen(page: ft.Page) -> None:
    dress(page)
    paper = (LIGHT if page.platform_brightness == ft.Brightness.LIGHT else DARK)[Tone.PAGE]
    invisible = Mount("preload", dict.fromkeys(Tone, paper), _Deaf())
    unread = controls.Semantics(content=invisible.paint(_samples(), ROOM), exclude_semantics=True)
    page.add(controls.SafeArea(content=unread, expand=1))  # type: ignore[arg-type]  # It is drawn.


def _samples() -> Widget:
    """One of each kind that the first screen has."""
    chips = [Button(WORDS, caption=WORDS, selected=it, grow=1) for it in (True, False)]
    top = Row([Text(WORDS, Style.TITLE, max_lines=1), Button(WORDS, face=icon(Icon.MORE))])
    odds = OddsBar([Chance(WORDS, Fraction(1, 4), Tone.GOOD)] * 4)
    dock = [odds, Button(WORDS, look=Look.PRIMARY)]
    parts = [
        Column([top, Grid(chips)], scrolls=True, grow=1),
        Column(dock, fill=Tone.DOCK, padding=(MARGIN, 8), ruled=True),
    ]
    return Layers([Layer(parts)])
