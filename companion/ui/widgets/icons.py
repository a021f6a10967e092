"""The app's line icons, on a grid of 24."""

from enum import Enum

from companion.ui.theme import Tone
from companion.ui.widgets.picture import Picture


class Icon(Enum):
    ROLLS = "M12 3l9 6.6-3.4 10.6H6.4L3 9.6z"
    SHEET = "M12 4a4 4 0 1 0 0 8a4 4 0 1 0 0-8M4.5 21c.5-4 3.5-6 7.5-6s7 2 7.5 6"
    SPELLS = "M12 3l2.4 6.6L21 12l-6.6 2.4L12 21l-2.4-6.6L3 12l6.6-2.4z"
    RUNES = "M8 3v18M8 4l8 5-8 4 8 7"
    TABLE = "M4 4l15 15M20 4L5 19M14 19l5-5M5 14l5 5"
    SEARCH = "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15.5 15.5L21 21"
    UNDO = "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3"
    REDO = "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3"
    MORE = "M12 4.6v.8M12 11.6v.8M12 18.6v.8"
    BACK = "M11 5l-7 7 7 7M4 12h16"
    CLOSE = "M6 6l12 12M18 6L6 18"
    PLUS = "M12 5v14M5 12h14"
    MINUS = "M5 12h14"
    DOWN = "M6 9l6 6 6-6"
    RIGHT = "M9 6l6 6-6 6"
    EDIT = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5"
    DELETE = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5"
    SHARE = "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2"
    BOOK = "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14"
    HISTORY = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M12 7v5l3.5 2"
    TUNE = "M4 7h16M4 17h16M9 4v6M15 14v6"
    SETTINGS = "M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 9a3 3 0 1 0 0 6a3 3 0 1 0 0-6"
    AFFLICTED = "M12 21C5 16 3 12 3 9c0-5 7-7 9-2 2-5 9-3 9 2 0 3-2 7-9 12M12 7l-2 4 4 2-2 4"
    PRINT = "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z"
    ERASE = "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5"


def icon(which: Icon, tone: Tone = Tone.TEXT, size: int = 24) -> Picture:
    weight = 2.6 if which is Icon.MORE else 1.8
    return Picture(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">'
        f'<path d="{which.value}" fill="none" stroke="$ink" stroke-width="{weight}" '
        'stroke-linecap="round" stroke-linejoin="round"/></svg>',
        size,
        tone,
    )


def pips(filled: int, total: int) -> Picture:
    """A row of dots, such as the breath that is left."""
    dots = "".join(
        f'<circle cx="{8 + 18 * index}" cy="10" r="6" stroke="$ink" stroke-width="2" '
        f'fill="{"$ink" if index < filled else "none"}"/>'
        for index in range(total)
    )
    width = 18 * total - 2
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 20">{dots}</svg>'
    return Picture(svg, 22, Tone.ACCENT, width=width)
