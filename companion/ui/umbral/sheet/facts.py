"""A card to read and not to tap."""

from collections.abc import Iterable

from companion.ui.kit.base import Widget
from companion.ui.kit.layout import card
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import Style, Tone


def facts(rows: Iterable[tuple[str, str]]) -> Widget:
    """Each row is a fact and the small print under it."""
    return card(
        *(Text(fact, then=(Span(f"\n{under}", Style.SMALL, Tone.MUTED),)) for fact, under in rows)
    )
