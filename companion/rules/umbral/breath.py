"""The chance of a roll when one breath is spent only if it is needed."""

from fractions import Fraction
from functools import lru_cache

from companion.rules.umbral.check import Odds, Scale, check_scale, odds
from companion.rules.umbral.grades import Edge, Grade, net_edge
from companion.rules.umbral.house_rules import ASSUMED, HouseRules
from companion.rules.umbral.names import require_whole


def goal(*, inverted: bool) -> tuple[Grade, ...]:
    """Success or better; or, where the grade is the opponent's, that they fall short of it."""
    return (Grade.FAILURE, Grade.PARTIAL) if inverted else (Grade.SUCCESS, Grade.FULL)


def reaching_goal(chances: Odds, *, inverted: bool) -> Fraction:
    first, second = goal(inverted=inverted)
    return chances[first] + chances[second]


@lru_cache(maxsize=1024)
def goal_chance(bonus: int, threshold: int, edge: Edge, scale: Scale) -> Fraction:
    """Remembered, because every chip asks for it after every tap."""
    return reaching_goal(odds(bonus, (threshold,), edge, scale), inverted=scale.inverted)


@lru_cache(maxsize=256)
def with_breath(
    bonus: int,
    thresholds: tuple[int, ...],
    edges: tuple[Edge, Edge],
    scale: Scale,
    *,
    can_raise: bool,
) -> Fraction:
    """`edges` are those of the roll and of its reroll. A rival's die is not thrown again."""
    inverted, chances = scale.inverted, []
    one_short = Grade.SUCCESS if inverted else Grade.PARTIAL
    for threshold in thresholds:
        first, again = (odds(bonus, (threshold,), edge, scale) for edge in edges)
        sure = reaching_goal(first, inverted=inverted) + (first[one_short] if can_raise else 0)
        chances.append(sure + (1 - sure) * reaching_goal(again, inverted=inverted))
    return sum(chances, Fraction(0)) / len(chances)


def breath_odds(
    bonus: int,
    threshold: int,
    edge: Edge | str = Edge.NONE,
    can_raise: bool = True,
    rules: HouseRules = ASSUMED,
) -> Fraction:
    """Success or better, raising a partial if that is allowed and otherwise rerolling."""
    require_whole(bonus=bonus, threshold=threshold)
    edges = Edge(edge), net_edge((Edge(edge), Edge.ADVANTAGE))
    return with_breath(bonus, (threshold,), edges, check_scale(rules), can_raise=can_raise)
