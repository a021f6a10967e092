"""Typed text. Every key is reported, so nothing waits for a Save button or a lost focus."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field

import flet as ft

from companion.rules.limits import MAX_NAME, MAX_TEXT
from companion.ui.kit.base import Pen, Tap, Widget
from companion.ui.kit.text import text_style
from companion.ui.kit.theme import RADIUS, Style, Tone


@dataclass(frozen=True)
class Field(Widget):
    label: str
    value: str
    on_change: Callable[[str], object] = field(compare=False)
    _: KW_ONLY
    hint: str = ""
    lines: int = 1
    """More than one makes it a text of several lines, which grows as it fills."""
    limit: int | None = None
    """The most characters it takes; by default, what a name or a note may hold."""
    autofocus: bool = False
    exact: bool = False
    """Turns off the keyboard's corrections, for codes and dice."""
    on_submit: Tap | None = field(default=None, compare=False)

    def widths(self, text_scale: float) -> tuple[float, float]:
        return 120, 240

    def least_height(self, text_scale: float) -> float:
        return 34 + self.lines * Style.BODY.value.line * text_scale

    def draw(self, pen: Pen) -> ft.Control:
        palette, several = pen.palette, self.lines > 1
        return ft.TextField(
            value=self.value,
            label=self.label,
            hint_text=self.hint or None,
            multiline=several,
            align_label_with_hint=several,
            min_lines=self.lines if several else None,
            max_lines=max(self.lines, 8) if several else 1,
            max_length=self.limit or (MAX_TEXT if several else MAX_NAME),
            counter="",
            autofocus=self.autofocus,
            autocorrect=not self.exact,
            enable_suggestions=not self.exact,
            capitalization=None if self.exact else ft.TextCapitalization.SENTENCES,
            text_style=ft.TextStyle(**text_style(Style.BODY, palette[Tone.TEXT])),
            label_style=ft.TextStyle(**text_style(Style.BODY, palette[Tone.MUTED])),
            hint_style=ft.TextStyle(**text_style(Style.BODY, palette[Tone.MUTED])),
            filled=True,
            fill_color=palette[Tone.CARD],
            border=ft.OutlineInputBorder(border_radius=RADIUS),
            content_padding=ft.Padding.symmetric(horizontal=12, vertical=15),
            margin=ft.Margin.only(top=4),
            on_change=pen.typed,
            on_submit=pen.tap,
            on_focus=pen.focused,
            on_blur=pen.focused,
        )
