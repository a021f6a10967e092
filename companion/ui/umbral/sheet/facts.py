"""A card to read and not to tap."""

from collections.abc import Iterable

from companion.ui.theme import Style, Tone
from companion.ui.widgets.base import Widget
from companion.ui.widgets.layout import card
from companion.ui.widgets.text import Span, Text


def facts(rows: Iterable[tuple[str, str]]) -> Widget:
    """Each row is a fact and the small print under it."""
    return card(
        *(Text(fact, then=(Span(f"\n{under}", Style.SMALL, Tone.MUTED),)) for fact, under in rows)
    )
