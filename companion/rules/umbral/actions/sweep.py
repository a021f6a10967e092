"""A large one's blow crosses several squares, and each target in them is a roll."""

from companion.rules.model import find
from companion.rules.refusal import Refusal
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.exchange import CombatReason
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.size import Size
from companion.rules.umbral.turn import Occasion


def require_sweep(size: Size, targets: int) -> None:
    if size.side == 1:
        raise Refusal(CombatReason.TOO_SMALL_TO_SWEEP)
    if targets > size.side:
        raise Refusal(CombatReason.SWEEP_TOO_WIDE, most=size.side)


def sweep_defences(
    campaign: Campaign, defence: Defence, targets: tuple[int, ...]
) -> tuple[Defence, ...]:
    """The rolls that a foe's sweep calls for: one blow, and each character in it defends."""
    require_sweep(find(campaign.foes, defence.foe).size, len(targets))
    return tuple(defence.but(who=campaign.defender_of(who).id, sweeps=True) for who in targets)


def sweep_attacks(
    campaign: Campaign, attack: Attack, foes: tuple[int | None, ...]
) -> tuple[Attack, ...]:
    """The rolls of a large character's sweep. Only the first costs the action."""
    require_sweep(campaign.character(attack.who).size, len(foes))
    return tuple(
        attack.but(foe=foe, sweeps=True, occasion=Occasion.FREE if place else attack.occasion)
        for place, foe in enumerate(foes)
    )
