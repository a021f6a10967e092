"""How deadly a fight is. A game plays it out on a small state, and this counts the endings.

All of it is generators that yield after each small piece of work, so a caller can stop anywhere.
"""

import math
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from fractions import Fraction
from itertools import accumulate
from random import Random
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from companion.rules.encounter.matchup import Matchup

FIRST_FIGHTS, ALL_FIGHTS = 100, 2500
MOST_ROUNDS = 100
"""A fight that lasts longer is undecided."""
_SEED = 12
_USUAL = Fraction(1, 10), Fraction(9, 10)
_Z_95 = 1.96

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]
Uniform: TypeAlias = Callable[[], float]
"""From 0 up to 1. A die with n sides shows `int(uniform() * n) + 1`."""


class Side(StrEnum):
    PARTY = auto()
    FOES = auto()


class Ending(NamedTuple):
    winner: Side | None
    rounds: int
    standing: tuple[int, ...]
    """Places in the party."""


Endings: TypeAlias = Mapping[Ending, int]
"""How often each came up, or in how many equally likely ways it can."""


class Skirmish(Protocol):
    def play(self, uniform: Uniform) -> Ending: ...

    def exact(self) -> Work[Endings] | None:
        """None where only playing it will do."""


Muster: TypeAlias = Callable[[Matchup], Work[Skirmish]]


class Danger(StrEnum):
    EASY = auto()
    RISKY = auto()
    DANGEROUS = auto()
    DEADLY = auto()
    ENDLESS = auto()


@dataclass(frozen=True)
class Prospect:
    win: Fraction
    clean_win: Fraction
    """With nobody down."""
    undecided: Fraction
    someone_drops: Fraction
    drops: tuple[Fraction, ...]
    """For each of the party."""
    rounds: tuple[int, int]
    """At least four fights in five last from the one to the other."""
    fights: int | None
    """How many were played. None if it is exact."""

    @property
    def margin(self) -> int:
        """In points, at 95% confidence, for the worst case of an even chance."""
        return math.ceil(50 * _Z_95 / math.sqrt(self.fights)) if self.fights else 0

    @property
    def danger(self) -> Danger:
        if self.undecided >= Fraction(1, 2):
            return Danger.ENDLESS
        if self.win < Fraction(3, 4):
            return Danger.DEADLY
        if self.someone_drops >= Fraction(1, 3):
            return Danger.DANGEROUS
        return Danger.RISKY if self.someone_drops >= Fraction(1, 10) else Danger.EASY


@dataclass(frozen=True)
class Estimate:
    matchup: Matchup
    prospect: Prospect
    one_fewer: Prospect | None
    """Without the matchup's `spare` foe. None if it has no other."""
    is_final: bool


def estimates(matchup: Matchup, muster: Muster) -> Iterator[Estimate | None]:
    """A rough one, then the final one. The same matchup always gives the same two."""
    whole = yield from _tally(matchup, muster)
    fewer = (yield from _tally(matchup.one_fewer(), muster)) if len(matchup.foes) > 1 else None
    for fights in (ALL_FIGHTS,) if whole.is_exact else (FIRST_FIGHTS, ALL_FIGHTS):
        prospect = yield from whole.after(fights)
        one_fewer = (yield from fewer.after(fights)) if fewer else None
        yield Estimate(matchup, prospect, one_fewer, is_final=fights == ALL_FIGHTS)


@dataclass
class _Tally:
    skirmish: Skirmish
    party: int
    endings: Counter[Ending]
    is_exact: bool
    random: Random = field(default_factory=lambda: Random(_SEED))

    def after(self, fights: int) -> Work[Prospect]:
        if not self.is_exact:
            for _ in range(fights - self.endings.total()):
                self.endings[self.skirmish.play(self.random.random)] += 1
                yield
        return prospect_of(self.endings, self.party, None if self.is_exact else fights)


def _tally(matchup: Matchup, muster: Muster) -> Work[_Tally]:
    skirmish = yield from muster(matchup)
    counting = skirmish.exact()
    endings = Counter((yield from counting) if counting else {})
    return _Tally(skirmish, len(matchup.party), endings, is_exact=counting is not None)


def prospect_of(endings: Endings, party: int, fights: int | None) -> Prospect:
    total = sum(endings.values())

    def share(holds: Callable[[Ending], bool]) -> Fraction:
        return Fraction(sum(ways for ending, ways in endings.items() if holds(ending)), total)

    def drops(place: int) -> Fraction:
        return share(lambda it: place not in it.standing)

    lengths = [0] * (MOST_ROUNDS + 1)
    for ending, ways in endings.items():
        lengths[ending.rounds] += ways
    over_by = list(accumulate(lengths))
    shortest, longest = (
        next(rounds for rounds, over in enumerate(over_by) if over >= part * total)
        for part in _USUAL
    )
    return Prospect(
        win=share(lambda it: it.winner is Side.PARTY),
        clean_win=share(lambda it: it.winner is Side.PARTY and len(it.standing) == party),
        undecided=share(lambda it: it.winner is None),
        someone_drops=share(lambda it: len(it.standing) < party),
        drops=tuple(map(drops, range(party))),
        rounds=(shortest, longest),
        fights=fights,
    )
