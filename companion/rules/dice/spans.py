"""Which totals an expression can have, without their odds."""

from companion.rules.dice.tree import (
    OPERATIONS,
    Brackets,
    Chain,
    Constant,
    Negation,
    Node,
    Operator,
    Pool,
    Tagged,
)

_MOST_PAIRS = 2000


class _TooMany(Exception):
    pass


def bounds(node: Node) -> tuple[int, int]:
    """No total lies outside these two."""
    match node:
        case Constant(value):
            return value, value
        case Pool():
            return node.keep, node.keep * node.sides * (node.again + 1)
        case Brackets(inner) | Tagged(inner):
            return bounds(inner)
        case Negation(inner):
            low, high = bounds(inner)
            return -high, -low
        case Chain(first, rest):
            span = bounds(first)
            for operator, operand in rest:
                span = joined_bounds(operator, span, bounds(operand))
            return span


def joined_bounds(
    operator: Operator, left: tuple[int, int], right: tuple[int, int]
) -> tuple[int, int]:
    ends = set(right)
    if operator == "/":
        # A divisor is never 0, so the largest quotients come from its neighbours.
        ends = (ends | {one for one in (-1, 1) if right[0] <= one <= right[1]}) - {0}
    corners = [OPERATIONS[operator](a, b) for a in left for b in ends]
    return min(corners), max(corners)


def can_be_zero(node: Node) -> bool:
    """Where the totals lie on both sides of 0 and are too many to list, it is taken that it can."""
    low, high = bounds(node)
    try:
        return low <= 0 <= high and 0 in _totals(node)
    except _TooMany:
        return True


def _totals(node: Node) -> set[int]:
    match node:
        case Constant(value):
            return {value}
        case Pool():
            if node.sides * (node.again + 1) > _MOST_PAIRS:
                raise _TooMany
            totals, single = {0}, _values(node)
            for _ in range(node.keep):
                totals = _combined("+", totals, single)
            return totals
        case Brackets(inner) | Tagged(inner):
            return _totals(inner)
        case Negation(inner):
            return {-total for total in _totals(inner)}
        case Chain(first, rest):
            totals = _totals(first)
            for operator, operand in rest:
                totals = _combined(operator, totals, _totals(operand))
            return totals


def _values(pool: Pool) -> set[int]:
    """What one die can come to."""
    faces = set(range(1, pool.sides + 1)) - (set() if pool.reroll_once else pool.rerolls)
    if not pool.again or pool.sides not in faces:
        return faces
    most = pool.sides * (pool.again + 1)
    chained = {value for value in range(pool.sides, most) if value % pool.sides}
    return faces - {pool.sides} | chained | {most}


def _combined(operator: Operator, left: set[int], right: set[int]) -> set[int]:
    if len(left) * len(right) > _MOST_PAIRS:
        raise _TooMany
    return {OPERATIONS[operator](a, b) for a in left for b in right}
