"""Exact odds and means. icepool is imported on first use, to keep start-up short."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING

from companion.rules.dice.cost import LIVE_STEPS, PATIENT_STEPS, steps
from companion.rules.dice.errors import DiceError, DiceReason
from companion.rules.dice.parser import parse
from companion.rules.dice.tree import (
    OPERATIONS,
    Brackets,
    Chain,
    Constant,
    Goal,
    Negation,
    Node,
    Pool,
    Tagged,
)

if TYPE_CHECKING:
    from icepool import Die  # type: ignore[import-untyped]


def odds(
    text: str, variables: Mapping[str, int] | None = None, *, again: int = 0, live: bool = False
) -> Mapping[int, Fraction]:
    """The chance of each total that `roll` can give, lowest first.

    Odds that would take seconds are refused at once; with `live`, also those too slow for typing.
    """
    root = parse(text, variables, again=again).root
    _afford(steps(root), text, live)
    return _odds(root)


def chance_of(goal: Goal, totals: Mapping[int, Fraction]) -> Fraction:
    return sum((chance for total, chance in totals.items() if goal.met_by(total)), Fraction(0))


def mean(
    text: str, variables: Mapping[str, int] | None = None, *, again: int = 0, live: bool = False
) -> Fraction:
    """Only dropping and dividing need odds, so most expressions without odds have a mean."""
    root = parse(text, variables, again=again).root
    _afford(sum(map(steps, _needing_odds(root))), text, live)
    return _mean(root)


def _afford(work: int, text: str, live: bool) -> None:
    if work > (LIVE_STEPS if live else PATIENT_STEPS):
        raise DiceError(DiceReason.ODDS_TOO_SLOW, 0, len(text))


@lru_cache(maxsize=16)
def _odds(node: Node) -> Mapping[int, Fraction]:
    die = _die(node)
    ways = die.denominator()
    return MappingProxyType({total: Fraction(count, ways) for total, count in die.items() if count})


def _die(node: Node) -> "Die[int]":
    from icepool import Die

    match node:
        case Constant(value):
            return Die([value])
        case Pool():
            return _pool(node) if node.keep else Die([0])
        case Brackets(inner) | Tagged(inner):
            return _die(inner)
        case Negation(inner):
            return -_die(inner)
        case Chain(first, rest):
            die = _die(first)
            for operator, operand in rest:
                die = OPERATIONS[operator](die, _die(operand))
            return die


def _pool(pool: Pool) -> "Die[int]":
    from icepool import Die, evaluator

    single: Die[int] = Die(_ways(pool))
    if pool.keep == 1:
        return single.lowest(pool.count) if pool.lowest else single.highest(pool.count)
    if pool.keep < pool.count:
        dice = single.pool(pool.count)
        kept = dice.lowest(pool.keep) if pool.lowest else dice.highest(pool.keep)
        # An evaluator of our own, since icepool's shared one never lets go of its cache.
        return evaluator.SumEvaluator().evaluate(kept)
    # Not `count @ single`, which recurses once for each die and keeps every partial sum.
    total = single
    for _ in range(pool.count - 1):
        total = total + single
    return total


def _face_ways(pool: Pool) -> dict[int, int]:
    """In how many ways each face is the one that stands after any reroll."""
    faces = range(1, pool.sides + 1)
    if pool.reroll_once:
        return {face: len(pool.rerolls) + pool.sides * (face not in pool.rerolls) for face in faces}
    return {face: 1 for face in faces if face not in pool.rerolls}


def _ways(pool: Pool) -> dict[int, int]:
    """In how many ways one die reaches each value, when its maximum is rolled again."""
    sides, again, faces = pool.sides, pool.again, _face_ways(pool)
    if not again or sides not in faces:
        return faces
    maximum = faces.pop(sides)
    ways = {face: count * sides**again for face, count in faces.items()}
    for maxima in range(1, again + 1):
        count = maximum * sides ** (again - maxima)
        ways |= {maxima * sides + face: count for face in range(1, sides)}
    return {**ways, sides * (again + 1): maximum}


def _needs_odds(node: Node) -> bool:
    if isinstance(node, Chain):
        return any(operator == "/" for operator, _ in node.rest)
    return isinstance(node, Pool) and node.keep < node.count


def _needing_odds(node: Node) -> Iterator[Node]:
    if _needs_odds(node):
        yield node
    elif isinstance(node, Brackets | Tagged | Negation):
        yield from _needing_odds(node.inner)
    elif isinstance(node, Chain):
        for operand in (node.first, *(operand for _, operand in node.rest)):
            yield from _needing_odds(operand)


def _mean(node: Node) -> Fraction:
    if _needs_odds(node):
        return Fraction(sum(total * chance for total, chance in _odds(node).items()))
    match node:
        case Constant(value):
            return Fraction(value)
        case Pool():
            return node.count * _mean_of_one(node)
        case Brackets(inner) | Tagged(inner):
            return _mean(inner)
        case Negation(inner):
            return -_mean(inner)
        case Chain(first, rest):
            # No die appears twice, so the mean of a product is the product of the means.
            result = _mean(first)
            for operator, operand in rest:
                result = OPERATIONS[operator](result, _mean(operand))
            return result


def _mean_of_one(pool: Pool) -> Fraction:
    faces = _face_ways(pool)
    more_rolls = sum(Fraction(1, pool.sides**maxima) for maxima in range(pool.again))
    added = faces.get(pool.sides, 0) * more_rolls * Fraction(pool.sides + 1, 2)
    return (sum(face * ways for face, ways in faces.items()) + added) / sum(faces.values())
