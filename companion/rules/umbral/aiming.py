"""Whom a spell, a prayer or a binding harms."""

from companion.rules.model import lookup
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.targets import possible_targets, still_standing


def aim(
    campaign: Campaign, chosen: tuple[int, ...], *, harmful: bool, wide: bool
) -> tuple[int, ...]:
    """Those chosen who still stand; else the only foe, or for one target the foe being faced.

    Whom a wide one catches among several is never guessed, so its damage waits.
    """
    if not harmful:
        return ()
    if standing := still_standing(campaign, chosen):
        return standing
    foes = possible_targets(campaign)
    obvious = foes[0] if len(foes) == 1 else None if wide else lookup(foes, campaign.facing)
    return (obvious.id,) if obvious else ()
