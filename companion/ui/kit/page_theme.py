"""Our palette in Material's terms, for what Flutter colours itself: fields, focus, selection."""

from typing import Any

import flet as ft

from companion.ui.kit import theme
from companion.ui.kit.theme import (
    BODY_FONT,
    FOCUS_VEIL,
    HOVER_VEIL,
    PRESS_VEIL,
    Palette,
    Tone,
    veil,
)


def dress(page: ft.Page, scheme: theme.Scheme = theme.AMBER) -> None:
    page.title = "Companion"
    if not page.web:  # A browser has them from its font manifest, before the first frame.
        page.fonts = dict(theme.FONTS)
    page.theme, page.dark_theme = _material(scheme.light), _material(scheme.dark)
    # Else every control is rebuilt in each frame of a fade from Flutter's own theme, at start.
    page.theme_animation_style = ft.AnimationStyle.no_animation()
    page.padding = 0


def _material(palette: Palette) -> Any:
    """What Flet would send for a `Theme`, whose module takes long to import."""
    return {
        "font_family": BODY_FONT,
        "color_scheme": {
            "primary": palette[Tone.ACCENT],
            "on_primary": palette[Tone.PAGE],
            "surface": palette[Tone.PAGE],
            "on_surface": palette[Tone.TEXT],
            "on_surface_variant": palette[Tone.MUTED],
            "outline": palette[Tone.LINE],
        },
        "scaffold_bgcolor": palette[Tone.PAGE],
        "focus_color": veil(palette, *FOCUS_VEIL),
        "hover_color": veil(palette, *HOVER_VEIL),
        "highlight_color": veil(palette, *PRESS_VEIL),
        "splash_color": veil(palette, *PRESS_VEIL),
    }
