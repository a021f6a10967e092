"""How much work exact odds would take, worked out before any of it is done.

The unit is a step: one pair of outcomes combined by icepool. The weights are fitted to timings.
"""

from typing import NamedTuple

from companion.rules.dice.spans import bounds, joined_bounds
from companion.rules.dice.tree import (
    Brackets,
    Chain,
    Constant,
    Negation,
    Node,
    Pool,
    Tagged,
)

LIVE_STEPS = 250_000
"""Quick enough to follow typing in a browser."""
PATIENT_STEPS = 10_000_000

_PER_OUTCOME = 16
_PER_FRACTION = 12
# To keep several dice, icepool recurses once for each face.
_DEEPEST_KEEP = 120


class _Estimate(NamedTuple):
    steps: int
    outcomes: int


def steps(node: Node) -> int:
    estimate = _estimate(node)
    return estimate.steps + estimate.outcomes * _PER_FRACTION


def _estimate(node: Node) -> _Estimate:
    match node:
        case Constant():
            return _Estimate(0, 1)
        case Pool():
            return _pool(node)
        case Brackets(inner) | Tagged(inner):
            return _estimate(inner)
        case Negation(inner):
            work, outcomes = _estimate(inner)
            return _Estimate(work + outcomes * _PER_OUTCOME, outcomes)
        case Chain(first, rest):
            work, outcomes = _estimate(first)
            span = bounds(first)
            for operator, operand in rest:
                other = _estimate(operand)
                span = joined_bounds(operator, span, bounds(operand))
                pairs = outcomes * other.outcomes
                outcomes = min(pairs, span[1] - span[0] + 1)
                work += other.steps + pairs + outcomes * _PER_OUTCOME
            return _Estimate(work, outcomes)


def _pool(pool: Pool) -> _Estimate:
    faces = pool.sides * (pool.again + 1)
    outcomes = pool.keep * (faces - 1) + 1
    if pool.keep == pool.count:
        sums = (pool.count - 1) * (outcomes + 1) // 2 if pool.count else 0
        work = sums * (faces + _PER_OUTCOME)
    elif pool.keep == 1:
        work = faces * pool.count * (1 + pool.again // 4)  # Chains make the integers long.
    elif faces > _DEEPEST_KEEP:
        work = PATIENT_STEPS + 1
    else:
        work = faces * (pool.count + _PER_OUTCOME) * pool.keep * (outcomes // 3 + 20)
    return _Estimate(work + faces * _PER_OUTCOME, outcomes)
