"""Which foes a roll can be aimed at, and which one it is unless the player says otherwise."""

from typing import Annotated

from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen, lookup
from companion.rules.umbral.campaign import NOBODY, Campaign
from companion.rules.umbral.foe import Foe


def standing(campaign: Campaign) -> tuple[Foe, ...]:
    return tuple(foe for foe in campaign.foes if not foe.is_down)


def possible_targets(campaign: Campaign) -> tuple[Foe, ...]:
    """Those on whom damage can land, because this phone keeps their stamina."""
    return tuple(foe for foe in standing(campaign) if foe.tracked)


def still_standing(campaign: Campaign, foes: tuple[int, ...]) -> tuple[int, ...]:
    left = {foe.id for foe in standing(campaign)}
    return tuple(foe for foe in foes if foe in left)


def default_foe(campaign: Campaign, chosen: int | None = None) -> Foe | None:
    """The chosen foe, else that of the last exchange, else the first one still standing."""
    foes = standing(campaign)
    return lookup(foes, chosen) or lookup(foes, campaign.facing) or next(iter(foes), None)


class Aim(Frozen):
    """A player's choice of foe, or of `NOBODY` for one whose numbers were not told."""

    foe: Annotated[int | None, Lasts.FIGHT] = None
    facing: Annotated[int | None, Lasts.FIGHT] = None
    """The choice lapses once someone has traded blows with another foe."""

    def foe_in(self, campaign: Campaign) -> Foe | None:
        chosen = self.foe if self.facing == campaign.facing else None
        return None if chosen == NOBODY else default_foe(campaign, chosen)
