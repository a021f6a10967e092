"""A row that leads to another panel."""

from companion.ui.theme import Tone
from companion.ui.widgets.base import Tap
from companion.ui.widgets.button import Button
from companion.ui.widgets.icons import Icon, icon
from companion.ui.widgets.lists import list_row


def panel_row(title: str, subtitle: str, on_tap: Tap) -> Button:
    """Its arrow tells it from the cards of plain text around it."""
    return list_row(
        title, subtitle, on_tap, trailing=icon(Icon.RIGHT, Tone.MUTED, 20), strong=False
    )
