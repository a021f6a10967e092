"""Exact odds and means. icepool is imported on first use, to keep start-up short."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING

from companion.rules.dice.cost import LIVE_STEPS, PATIENT_STEPS, steps
from companion.rules.dice.errors import DiceError, DiceReason
from companion.rules.dice.parser import parse
from companion.rules.dice.tree import OPERATIONS, Brackets, Chain, Constant, Negation, Node, Pool

if TYPE_CHECKING:
    from icepool import Die  # type: ignore[import-untyped]


def odds(
    text: str, variables: Mapping[str, int] | None = None, *, again: int = 0, live: bool = False
) -> Mapping[int, Fraction]:
    """The chance of each total that `roll` can give, lowest first.

    Odds that would take seconds are refused at once; with `live`, also those too slow for typing.
    """
    if again < 0:
        raise ValueError(f"again must be 0 or more, not {again}")
    root = parse(text, variables).root
    _afford(steps(root, again), text, live)
    return _odds(root, again)


def mean(
    text: str, variables: Mapping[str, int] | None = None, *, again: int = 0, live: bool = False
) -> Fraction:
    """Only dice that are dropped need their odds, so most expressions without odds have a mean."""
    expression = parse(text, variables)
    dropping = (pool for pool in expression.pools if pool.keep < pool.count)
    _afford(sum(steps(pool, again) for pool in dropping), text, live)
    return _mean(expression.root, again)


def _afford(work: int, text: str, live: bool) -> None:
    if work > (LIVE_STEPS if live else PATIENT_STEPS):
        raise DiceError(DiceReason.ODDS_TOO_SLOW, 0, len(text))


@lru_cache(maxsize=16)
def _odds(node: Node, again: int) -> Mapping[int, Fraction]:
    die = _die(node, again)
    ways = die.denominator()
    return MappingProxyType({total: Fraction(count, ways) for total, count in die.items() if count})


def _die(node: Node, again: int) -> "Die[int]":
    from icepool import Die

    match node:
        case Constant(value):
            return Die([value])
        case Pool():
            return _pool(node, again) if node.keep else Die([0])
        case Brackets(inner):
            return _die(inner, again)
        case Negation(inner):
            return -_die(inner, again)
        case Chain(first, rest):
            die = _die(first, again)
            for operator, operand in rest:
                die = OPERATIONS[operator](die, _die(operand, again))
            return die


def _pool(pool: Pool, again: int) -> "Die[int]":
    from icepool import Die, evaluator

    single: Die[int] = Die(_ways(pool.sides, again))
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


def _ways(sides: int, again: int) -> dict[int, int]:
    """In how many ways one die reaches each value, when its maximum is rolled again."""
    ways = {
        maxima * sides + face: sides ** (again - maxima)
        for maxima in range(again + 1)
        for face in range(1, sides)
    }
    return {**ways, sides * (again + 1): 1}


def _mean(node: Node, again: int) -> Fraction:
    match node:
        case Constant(value):
            return Fraction(value)
        case Pool() if node.keep == node.count:
            rolls = sum(Fraction(1, node.sides**maxima) for maxima in range(again + 1))
            return node.count * rolls * Fraction(node.sides + 1, 2)
        case Pool():
            return Fraction(sum(total * chance for total, chance in _odds(node, again).items()))
        case Brackets(inner):
            return _mean(inner, again)
        case Negation(inner):
            return -_mean(inner, again)
        case Chain(first, rest):
            # No die appears twice, so the mean of a product is the product of the means.
            result = _mean(first, again)
            for operator, operand in rest:
                result = OPERATIONS[operator](result, _mean(operand, again))
            return result
