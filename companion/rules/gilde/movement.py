"""Fields, metres and how far an AP goes."""

from fractions import Fraction

from companion.rules.gilde.creature import Status
from companion.rules.gilde.house_rules import HouseRules

METRES_PER_FIELD = Fraction(3, 2)
MELEE_REACH = Fraction(3, 2)
"""In fields: enough for all eight around."""
SHOVE_FIELDS = 2
DIFFICULT_COST = 2


def metres(fields: int | Fraction) -> Fraction:
    return fields * METRES_PER_FIELD


def speed(movement: int, statuses: tuple[Status, ...], rules: HouseRules) -> int:
    """Fields per AP."""
    if Status.GRAPPLED in statuses:
        return 0
    return rules.half(movement) if Status.PRONE in statuses else movement


def fields_covered(speed: int, ap: int, *, difficult: bool = False) -> int:
    """Climbing and swimming count as difficult ground."""
    return speed * ap // (DIFFICULT_COST if difficult else 1)


def ap_to_cover(fields: int, speed: int, *, difficult: bool = False) -> int | None:
    """None when no number of AP would do."""
    cost = fields * (DIFFICULT_COST if difficult else 1)
    if not speed:
        return None if cost else 0
    return -(-cost // speed)
