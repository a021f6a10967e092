"""What an attack or a spell can be expected to do."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from companion.rules.gilde.creature import Creature


class Forecast(NamedTuple):
    odds: Mapping[int, Fraction]
    """The chance of each amount, after criticals, cover and saves."""
    fells: Fraction | None = None
    """The chance that it takes the target's VP and all their LP. None where those are unknown."""

    @property
    def mean(self) -> Fraction:
        return sum((amount * chance for amount, chance in self.odds.items()), Fraction())


def against(target: Creature | None, odds: Mapping[int, Fraction]) -> Forecast:
    if target is None or not target.tracked or not target.life:
        return Forecast(odds)
    needed = target.guard + target.life
    enough = (chance for amount, chance in odds.items() if amount >= needed)
    return Forecast(odds, sum(enough, Fraction()))
