"""Which place of the palette a newcomer takes, so that they can be told from the others."""

from collections.abc import Iterable
from typing import Protocol

PLACES = 7
"""As many as the interface's palette has."""


class Wearer(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def colour(self) -> int | None: ...


def colour_worn(character: Wearer) -> int:
    return (character.id - 1 if character.colour is None else character.colour) % PLACES


def rarest_colour(party: Iterable[Wearer], unlike: Wearer | None = None) -> int:
    """Never that of `unlike`: a copy has their initial and their emblem already."""
    worn = [colour_worn(each) for each in party]
    free = (place for place in range(PLACES) if not unlike or place != colour_worn(unlike))
    return min(free, key=worn.count)
