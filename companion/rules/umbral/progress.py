"""What a milestone buys, and what money does."""

from enum import StrEnum, auto

from companion.rules.refusal import Refusal
from companion.rules.umbral.house_rules import ASSUMED, HouseRules
from companion.rules.umbral.names import Keyword
from companion.rules.umbral.traits import MOST_LEVEL


class ProgressReason(StrEnum):
    NOT_ENOUGH_MILESTONES = auto()
    AT_THE_TOP = auto()
    NOT_FOR_SALE = auto()


class Advance(Keyword):
    FEAT = auto()
    TRADE = auto()
    ATTRIBUTE = auto()
    PATH = auto()
    THREAD = auto()


PRICE_OF_THE_FOURTH = {Advance.TRADE: 2, Advance.ATTRIBUTE: 3, Advance.THREAD: 1}


def milestone_price(advance: Advance, current: int = 0, rules: HouseRules = ASSUMED) -> int:
    """The milestones it takes to go one up from `current`."""
    top = rules.top_grade if advance in PRICE_OF_THE_FOURTH else MOST_LEVEL
    if current >= top:
        raise Refusal(ProgressReason.AT_THE_TOP, top=top)
    return PRICE_OF_THE_FOURTH.get(advance, 1) if current >= 3 else 1


OUT_OF_REACH_ABOVE = 4


class Verdict(Keyword):
    YOURS = auto()
    DROPS_A_TIER = auto()
    NEEDS_A_SCENE = auto()
    OUT_OF_REACH = auto()


def can_buy(tier: int, price: int) -> Verdict:
    above = price - tier
    if above < 0:
        return Verdict.YOURS
    if above <= 1:
        return Verdict.DROPS_A_TIER
    return Verdict.NEEDS_A_SCENE if above < OUT_OF_REACH_ABOVE else Verdict.OUT_OF_REACH
