"""One roller's chances at any threshold. A screen asks for dozens at a tap, so they are cached."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, Self

from companion.rules.umbral.check import Odds, Scale, margin_chance, odds, success_or_better
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.spell import BACKLASH_MARGIN


class Outlook(NamedTuple):
    bonus: int
    edge: Edge
    scale: Scale

    @classmethod
    def of(cls, preview: Preview) -> Self:
        return cls(preview.bonus, preview.edge, preview.scale)

    def grades(self, threshold: int) -> Odds:
        return _chances(self, threshold)[0]

    def success(self, threshold: int) -> Fraction:
        return _chances(self, threshold)[1]

    def backlash(self, threshold: int) -> Fraction:
        return _chances(self, threshold)[2]


@lru_cache(maxsize=512)
def _chances(outlook: Outlook, threshold: int) -> tuple[Odds, Fraction, Fraction]:
    bonus, edge, scale = outlook
    grades = odds(bonus, (threshold,), edge, scale)
    backlash = margin_chance(BACKLASH_MARGIN, bonus, threshold, edge, scale)
    return grades, success_or_better(grades), backlash
