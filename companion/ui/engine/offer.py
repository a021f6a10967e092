"""What a game's screens are told of a gift that has arrived by code."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from companion.rules.command import Command


@dataclass(frozen=True)
class Offer:
    gift: Any
    owner: Any
    """Who would receive it, in whichever campaign. None while there is no character."""
    take: Callable[[Command], None]
    """Accepts it with another command than the gift's own."""
