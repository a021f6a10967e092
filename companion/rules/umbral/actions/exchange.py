"""What an attack and a defence share. The player rolls both."""

from enum import StrEnum, auto

from companion.rules.model import Count
from companion.rules.umbral.actions.attempt import Attempt
from companion.rules.umbral.campaign import LONE_FOE
from companion.rules.umbral.turn import Occasion


class CombatReason(StrEnum):
    NOT_A_LONG_WEAPON = auto()
    TOO_SMALL_TO_SWEEP = auto()
    SWEEP_TOO_WIDE = auto()


class Exchange(Attempt):
    foe: int = LONE_FOE
    occasion: Occasion = Occasion.ACTION
    """How the attacker comes to strike."""
    earlier: Count | None = None
    """Companions already on the target. None counts them from the round."""
    potency: Count | None = None
    """Replaces the attacker's, size included."""
