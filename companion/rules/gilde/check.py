"""Checks: a d20 and a modifier, against a number or against another roll."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.gilde.house_rules import ASSUMED, Edges, HouseRules
from companion.rules.gilde.traits import Attribute, Skill
from companion.rules.model import Frozen

CHECK_DIE = 20
EDGE_DIE = 6


class Edge(StrEnum):
    DISADVANTAGE = auto()
    NONE = auto()
    ADVANTAGE = auto()


class Sources(NamedTuple):
    """How many advantages and disadvantages a roll has, for tables at which that matters."""

    advantages: int = 0
    disadvantages: int = 0


AnyEdge: TypeAlias = Edge | Sources


class Outcome(StrEnum):
    CRITICAL_FAILURE = auto()
    FAILURE = auto()
    SUCCESS = auto()
    CRITICAL_SUCCESS = auto()


class Winner(StrEnum):
    OPPONENT = auto()
    TIE = auto()
    ACTOR = auto()


class Term(Frozen):
    """Part of a modifier. One without a source was typed in."""

    value: int
    source: Attribute | Skill | None = None


def total_of(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)


class Check(Frozen):
    natural: int
    terms: tuple[Term, ...] = ()
    added: tuple[int, ...] = ()
    """The d6 of advantage."""
    subtracted: tuple[int, ...] = ()
    target: int | None = None
    passed: bool | None = None
    """None when there was no target."""

    @property
    def total(self) -> int:
        return self.natural + total_of(self.terms) + sum(self.added) - sum(self.subtracted)

    @property
    def critical(self) -> bool:
        return self.natural in (1, CHECK_DIE)


def edge_dice(edge: AnyEdge, rules: HouseRules) -> tuple[int, int]:
    """How many d6 are added, and how many subtracted."""
    if not isinstance(edge, Sources):
        edge = Edge(edge)
        return int(edge is Edge.ADVANTAGE), int(edge is Edge.DISADVANTAGE)
    up, down = edge
    if rules.edges is Edges.ROLL_ALL:
        return up, down
    net = up - down if rules.edges is Edges.STACK else bool(up) - bool(down)
    return max(net, 0), max(-net, 0)


def passes(natural: int, total: int, target: int, naturals_decide: bool) -> bool:
    if naturals_decide and natural in (1, CHECK_DIE):
        return natural == CHECK_DIE
    return total >= target


def roll_check(
    dice: DiceSource,
    terms: tuple[Term, ...],
    target: int | None,
    edge: AnyEdge,
    rules: HouseRules,
) -> Check:
    up, down = edge_dice(edge, rules)
    (natural,) = dice.roll(CHECK_DIE)
    with thrown_for(Edge.ADVANTAGE):
        added = dice.roll(EDGE_DIE, up) if up else ()
    with thrown_for(Edge.DISADVANTAGE):
        subtracted = dice.roll(EDGE_DIE, down) if down else ()
    check = Check(natural=natural, terms=terms, added=added, subtracted=subtracted)
    if target is None:
        return check
    passed = passes(natural, check.total, target, rules.naturals_decide)
    return check.but(target=target, passed=passed)


def check_odds(
    bonus: int, target: int, edge: AnyEdge = Edge.NONE, *, house_rules: HouseRules = ASSUMED
) -> Fraction:
    """The chance to pass."""
    decide = house_rules.naturals_decide
    shifts = _shifts(edge, house_rules)
    passing = 0
    for shift, ways in shifts.items():
        for natural in range(1, CHECK_DIE + 1):
            if passes(natural, natural + bonus + shift, target, decide):
                passing += ways
    return Fraction(passing, CHECK_DIE * sum(shifts.values()))


def outcome_of(natural: int, passed: bool) -> Outcome:
    if passed:
        return Outcome.CRITICAL_SUCCESS if natural == CHECK_DIE else Outcome.SUCCESS
    return Outcome.CRITICAL_FAILURE if natural == 1 else Outcome.FAILURE


def winner_of(actor: Check, opponent: Check, rules: HouseRules) -> Winner:
    return _compare(
        _standing(actor.natural, actor.total, rules),
        _standing(opponent.natural, opponent.total, rules),
    )


def opposed_odds(
    bonus: int, edge: AnyEdge, opposing_bonus: int, opposing_edge: AnyEdge, rules: HouseRules
) -> Mapping[Winner, Fraction]:
    theirs = _standings(opposing_bonus, opposing_edge, rules).items()
    counts = dict.fromkeys(Winner, 0)
    for mine, my_ways in _standings(bonus, edge, rules).items():
        for other, other_ways in theirs:
            counts[_compare(mine, other)] += my_ways * other_ways
    every = sum(counts.values())
    return {winner: Fraction(ways, every) for winner, ways in counts.items()}


def _standing(natural: int, total: int, rules: HouseRules) -> tuple[int, int]:
    """In an opposed check a deciding natural counts before the total does."""
    return ((natural == CHECK_DIE) - (natural == 1) if rules.naturals_decide else 0), total


def _compare(actor: tuple[int, int], opponent: tuple[int, int]) -> Winner:
    if actor == opponent:
        return Winner.TIE
    return Winner.ACTOR if actor > opponent else Winner.OPPONENT


def _standings(bonus: int, edge: AnyEdge, rules: HouseRules) -> Counter[tuple[int, int]]:
    counts: Counter[tuple[int, int]] = Counter()
    for shift, ways in _shifts(edge, rules).items():
        for natural in range(1, CHECK_DIE + 1):
            counts[_standing(natural, natural + bonus + shift, rules)] += ways
    return counts


def _shifts(edge: AnyEdge, rules: HouseRules) -> dict[int, int]:
    """What the edge dice can add up to, and in how many ways."""
    up, down = edge_dice(edge, rules)
    shifts = {0: 1}
    for sign in (1,) * up + (-1,) * down:
        before, shifts = shifts, {}
        for shift, ways in before.items():
            for face in range(1, EDGE_DIE + 1):
                shifts[shift + sign * face] = shifts.get(shift + sign * face, 0) + ways
    return shifts
