"""The roll: 1d12 + bonus against a threshold. Odds come from the code that reads the die.

This runs on every tap, so it works on plain tuples.
"""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from companion.rules.umbral.grades import Edge, Grade
from companion.rules.umbral.house_rules import ASSUMED, HouseRules
from companion.rules.umbral.names import require_whole

SIDES = 12
FACES = range(1, SIDES + 1)
GRADES = tuple(Grade)

Odds = Mapping[Grade, Fraction]


class Scale(NamedTuple):
    """How a kind of roll is read."""

    cuts: tuple[int, int, int]
    inverted: bool = False
    """The margin and the grade are the opponent's, so the one who rolls wants them low."""
    on_twelve: int = 1
    on_one: int = -1
    """The grades that a natural die shifts."""
    floor: Grade = Grade.FAILURE


class Reading(NamedTuple):
    """The stages from a die to its grade."""

    margin: int
    band: Grade
    after_natural: Grade
    grade: Grade


def check_scale(rules: HouseRules) -> Scale:
    return Scale(rules.bands.cuts)


def dice_for(edge: Edge) -> int:
    return 1 if edge is Edge.NONE else 2


def kept(faces: tuple[int, ...], edge: Edge) -> int:
    return min(faces) if edge is Edge.DISADVANTAGE else max(faces)


def read(face: int, bonus: int, threshold: int, scale: Scale) -> Reading:
    return Reading(*_stages(face, bonus, threshold, scale))


def _stages(face: int, bonus: int, threshold: int, scale: Scale) -> tuple[int, Grade, Grade, Grade]:
    margin = threshold - face - bonus if scale.inverted else face + bonus - threshold
    grade = band = GRADES[bisect_right(scale.cuts, margin)]
    if face == SIDES:
        grade = band.shifted(scale.on_twelve)
    elif face == 1:
        grade = band.shifted(scale.on_one)
    return margin, band, grade, grade if grade > scale.floor else scale.floor


def _ways(edge: Edge) -> tuple[int, ...]:
    throws = [(a,) if dice_for(edge) == 1 else (a, b) for a in FACES for b in FACES]
    faces = [kept(throw, edge) for throw in throws]
    return tuple(faces.count(face) for face in FACES)


WAYS = {edge: _ways(edge) for edge in Edge}
"""In how many of 144 throws each face is the one kept."""
THROWS = SIDES * SIDES


def odds(bonus: int, thresholds: Iterable[int], edge: Edge, scale: Scale) -> Odds:
    """The chance of each grade. There are several `thresholds` when a rival rolls for it."""
    counts = [0] * (len(GRADES) + 1)
    for threshold in thresholds:
        for face, ways in zip(FACES, WAYS[edge], strict=True):
            counts[_stages(face, bonus, threshold, scale)[-1]] += ways
    total = sum(counts)
    return {grade: Fraction(counts[grade], total) for grade in GRADES}


def success_or_better(chances: Odds) -> Fraction:
    return chances[Grade.SUCCESS] + chances[Grade.FULL]


def margin_chance(at_most: int, bonus: int, threshold: int, edge: Edge, scale: Scale) -> Fraction:
    margins = (read(face, bonus, threshold, scale).margin for face in FACES)
    ways = (ways for margin, ways in zip(margins, WAYS[edge], strict=True) if margin <= at_most)
    return Fraction(sum(ways), THROWS)


def check_odds(
    bonus: int, threshold: int, edge: Edge | str = Edge.NONE, rules: HouseRules = ASSUMED
) -> Odds:
    require_whole(bonus=bonus, threshold=threshold)
    return odds(bonus, (threshold,), Edge(edge), check_scale(rules))
