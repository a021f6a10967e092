"""What the rules leave open. Each field's default is our assumption, and a table may change it."""

from enum import StrEnum, auto

from pydantic import Field

from companion.rules.model import Frozen


class Edges(StrEnum):
    """What several advantages and disadvantages on one roll come to."""

    CANCEL = auto()
    """Any of one kind cancels all of the other, and there is one d6 at most."""
    STACK = auto()
    """They cancel one for one, and each that is left is a d6."""
    ROLL_ALL = auto()


class LevelSteps(StrEnum):
    FROM_FIVE = auto()
    FROM_FOUR = auto()


class CriticalDice(StrEnum):
    ONCE = auto()
    CHAIN = auto()


class DyingSix(StrEnum):
    NO_PENALTY = auto()
    PENALTY = auto()
    ONE_LIFE = auto()


class PenaltyEnds(StrEnum):
    HEALED = auto()
    FIGHT_OVER = auto()
    LONG_REST = auto()


class HouseRules(Frozen):
    edges: Edges = Edges.CANCEL
    naturals_decide: bool = True
    level_steps: LevelSteps = LevelSteps.FROM_FIVE
    keep_spare_experience: bool = True
    critical_dice: CriticalDice = CriticalDice.ONCE
    halve_last: bool = True
    """Cover halves the flanking and prone dice too, not only the weapon's damage."""
    round_halves_up: bool = False
    guard_above_maximum: bool = True
    opportunity_ap: int = Field(default=0, ge=0, le=3)
    readied_lapses: bool = True
    dying_six: DyingSix = DyingSix.NO_PENALTY
    penalty_ends: PenaltyEnds = PenaltyEnds.HEALED
    dying_again: bool = True
    """Damage at 0 LP means another choice, or a new countdown for someone stable."""
    heads_stabilises: bool = True
    split_rest: bool = True
    rest_die_per_level: bool = True
    """Otherwise one d10 is multiplied by the level."""

    def half(self, amount: int) -> int:
        return (amount + self.round_halves_up) // 2


ASSUMED = HouseRules.model_construct()
