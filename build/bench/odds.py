"""The odds of a check, from our rules and from icepool. The two must agree to count."""

import time
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from statistics import median
from typing import Any, NamedTuple

import icepool  # type: ignore[import-untyped]

from bench.table import Finding
from companion.rules.gilde import check as gilde
from companion.rules.umbral import check as umbral
from companion.rules.umbral.grades import Edge

Odds = Mapping[Any, Fraction] | Fraction
"""The chance of each of Umbral's grades, or of passing in Gilde."""


class Case(NamedTuple):
    game: str
    edge: str
    ours: Callable[[int, int], Odds]
    """From a bonus and a target. Our rules keep no cache of odds."""
    icepool: Callable[[int, int], Odds]


def _die(sides: int) -> "icepool.Die[int]":
    """A new one each time: icepool keeps what it has worked out on the die, as on its `d12`."""
    return icepool.Die(range(1, sides + 1))


def _umbral_by_icepool(bonus: int, threshold: int, edge: Edge) -> Odds:
    def grade(face: int) -> int:
        margin = face + bonus - threshold
        band = 1 + (margin >= -3) + (margin >= 0) + (margin >= 4)
        return min(max(band + (face == 12) - (face == 1), 1), 4)

    die = _die(12)
    if edge is not Edge.NONE:
        die = die.highest(2) if edge is Edge.ADVANTAGE else die.lowest(2)
    grades = die.map(grade)
    return {each: grades.probability(each) for each in range(1, 5)}


def _gilde_by_icepool(bonus: int, target: int, edge: gilde.Edge) -> Odds:
    def passes(natural: int, shift: int = 0) -> bool:
        return natural == 20 or (natural > 1 and natural + shift + bonus >= target)

    dice = [_die(20)]
    if edge is not gilde.Edge.NONE:
        dice.append(_die(6) if edge is gilde.Edge.ADVANTAGE else -_die(6))
    chance: Fraction = icepool.map(passes, *dice).probability(True)
    return chance


CASES = [
    Case("Umbral", it, partial(umbral.check_odds, edge=it), partial(_umbral_by_icepool, edge=it))
    for it in Edge
] + [
    Case("Gilde", it, partial(gilde.check_odds, edge=it), partial(_gilde_by_icepool, edge=it))
    for it in gilde.Edge
]
CHECKS = [(bonus, target) for bonus in range(-2, 8) for target in range(6, 24, 3)]


def timed(case: Case) -> tuple[float, float]:
    """The median microseconds for one check: ours, then icepool's."""
    ours, theirs = [], []
    for check in CHECKS * 5:
        started = time.perf_counter()
        our_odds = case.ours(*check)
        between = time.perf_counter()
        their_odds = case.icepool(*check)
        theirs.append(time.perf_counter() - between)
        ours.append(between - started)
        if our_odds != their_odds:
            raise AssertionError(f"The odds differ for {case.game}, {case.edge}, {check}.")
    return median(ours) * 1e6, median(theirs) * 1e6


def measure() -> Iterator[Finding]:
    """For each game, the kind of check in which our lead is smallest."""
    for game in ("Umbral", "Gilde"):
        times = [timed(case) for case in CASES if case.game == game]
        ours, theirs = max(times, key=lambda pair: pair[0] / pair[1])
        yield Finding(f"Odds of a check, {game}", ours, "µs", "icepool", theirs, times_faster=5)
