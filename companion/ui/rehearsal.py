"""A screen that nobody sees, for the browser's client to draw while Python is still loading.

The client's first screen takes far longer than its second: it compiles its own code, reads the
fonts and builds its shaders. Nothing here may import pydantic, which loads in the meantime.
"""

from collections.abc import Sequence
from fractions import Fraction

import flet as ft

from companion.ui.page_theme import dress
from companion.ui.theme import DARK, LIGHT, MARGIN, Style, Tone
from companion.ui.widgets import controls
from companion.ui.widgets.base import Room, Tap, Widget
from companion.ui.widgets.button import Button, Look
from companion.ui.widgets.icons import Icon, icon
from companion.ui.widgets.layers import Layer, Layers
from companion.ui.widgets.layout import Column, Row
from companion.ui.widgets.odds import Chance, OddsBar
from companion.ui.widgets.painter import Mount
from companion.ui.widgets.text import Text

WORDS = "Umbral 12"
ROOM = Room(360)


class _Deaf:
    """The page's cover takes every tap."""

    def handle(self, handler: Tap, *, once: object = None) -> None: ...

    def set_typing(self, typing: bool) -> None: ...

    def focus(self, field: ft.TextField) -> None: ...

    def tabbed_past(self, bodies: Sequence[controls.Column]) -> None: ...


def rehearse(page: ft.Page) -> None:
    dress(page)
    paper = (LIGHT if page.platform_brightness == ft.Brightness.LIGHT else DARK)[Tone.PAGE]
    invisible = Mount("rehearsal", dict.fromkeys(Tone, paper), _Deaf())
    unread = controls.Semantics(content=invisible.paint(_samples(), ROOM), exclude_semantics=True)
    page.add(controls.SafeArea(content=unread, expand=1))  # type: ignore[arg-type]  # It is drawn.


def _samples() -> Widget:
    """One of each kind that the first screen has."""
    chips = [Button(WORDS, caption=WORDS, selected=it, grow=1) for it in (True, False)]
    top = Row([Text(WORDS, Style.TITLE, max_lines=1), Button(WORDS, face=icon(Icon.MORE))])
    odds = OddsBar([Chance(WORDS, Fraction(1, 4), Tone.GOOD)] * 4)
    dock = [odds, Button(WORDS, look=Look.PRIMARY)]
    parts = [
        Column([top, Row(chips, level=True)], scrolls=True, grow=1),
        Column(dock, fill=Tone.DOCK, padding=(MARGIN, 8), ruled=True),
    ]
    return Layers([Layer(parts)])
