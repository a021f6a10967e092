"""A row that leads to another panel."""

from companion.ui.kit.base import Tap
from companion.ui.kit.button import Button
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.lists import list_row
from companion.ui.kit.theme import Tone


def panel_row(title: str, subtitle: str, on_tap: Tap) -> Button:
    """Its arrow tells it from the cards of plain text around it."""
    return list_row(
        title, subtitle, on_tap, trailing=icon(Icon.RIGHT, Tone.MUTED, 20), strong=False
    )
