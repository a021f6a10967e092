"""Our palette in Material's terms, for what Flutter colours itself: fields, focus, selection."""

from typing import Any

from companion.ui.theme import BODY_FONT, Palette, Tone


def page_theme(palette: Palette) -> Any:
    """What Flet would send for a `Theme`, whose module takes long to import."""

    def veil(opacity: str, tone: Tone = Tone.ACCENT) -> str:
        return f"#{opacity}{palette[tone][1:]}"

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
        # In the accent colour it would not show on the main button, and look like a choice.
        "focus_color": veil("66", Tone.GREAT),
        "hover_color": veil("14"),
        "highlight_color": veil("22"),
        "splash_color": veil("22"),
    }
