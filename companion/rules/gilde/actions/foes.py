"""Foes coming and going, and the game master's own bestiary."""

import re
from itertools import count as numbers_from
from itertools import islice

from companion.rules.dice.source import DiceSource
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.creature import AP_PER_TURN, Cover, Foe
from companion.rules.limits import MAX_NAME
from companion.rules.model import add, drop, find, put

MAX_AT_ONCE = 30


def add_foes(
    campaign: Campaign, dice: DiceSource, *, foe: Foe, count: int = 1
) -> tuple[Campaign, None]:
    """Several of a kind are numbered, counting on from those already at the table."""
    taken = {other.name for other in campaign.foes}
    kind = re.sub(r" \d+$", "", foe.name) if foe.name in taken else foe.name
    stem = kind[: MAX_NAME - 6]
    names = [foe.name]
    if count != 1 or foe.name in taken or f"{stem} 1" in taken:
        numbered = (f"{stem} {number}" for number in numbers_from(2 if foe.name in taken else 1))
        names = list(islice((name for name in numbered if name not in taken), count))
    newcomers = (_fresh(foe).but(name=name) for name in names)
    return campaign.but(foes=add(campaign.foes, *newcomers)), None


def remove_foe(campaign: Campaign, dice: DiceSource, *, foe_id: int) -> tuple[Campaign, None]:
    campaign = campaign.out_of_the_fight(find(campaign.foes, foe_id).who)
    return campaign.but(foes=drop(campaign.foes, foe_id)), None


def keep_in_bestiary(campaign: Campaign, dice: DiceSource, *, foe: Foe) -> tuple[Campaign, None]:
    """An entry of the same name is brought up to date."""
    entry = _fresh(foe)
    known = next((other for other in campaign.bestiary if other.name == foe.name), None)
    if known:
        return campaign.but(bestiary=put(campaign.bestiary, entry.but(id=known.id))), None
    return campaign.but(bestiary=add(campaign.bestiary, entry)), None


def _fresh(foe: Foe) -> Foe:
    return foe.but(
        life=foe.max_life,
        guard=foe.max_guard,
        ap=AP_PER_TURN,
        statuses=(),
        cover=Cover.NONE,
        readied=None,
    )
