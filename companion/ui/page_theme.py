"""Our palette in Material's terms, for what Flutter colours itself: fields, focus, selection."""

import flet as ft

from companion.ui.theme import BODY_FONT, Palette, Tone


def page_theme(palette: Palette) -> ft.Theme:
    def veil(opacity: str) -> str:
        return f"#{opacity}{palette[Tone.ACCENT][1:]}"

    return ft.Theme(
        font_family=BODY_FONT,
        color_scheme=ft.ColorScheme(
            primary=palette[Tone.ACCENT],
            on_primary=palette[Tone.PAGE],
            surface=palette[Tone.PAGE],
            on_surface=palette[Tone.TEXT],
            on_surface_variant=palette[Tone.MUTED],
            outline=palette[Tone.LINE],
        ),
        scaffold_bgcolor=palette[Tone.PAGE],
        focus_color=veil("55"),
        hover_color=veil("14"),
        highlight_color=veil("22"),
        splash_color=veil("22"),
    )
