"""Foes on the table, the bestiary, and states set by hand."""

from enum import StrEnum, auto
from itertools import count as counting
from itertools import islice

from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.limits import MAX_NAME
from companion.rules.model import add, drop, find, put
from companion.rules.naming import folded
from companion.rules.refusal import Refusal
from companion.rules.umbral.campaign import LONE_FOE, Campaign
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.states import State, toggled

MOST_AT_ONCE = 100


class EncounterReason(StrEnum):
    COUNT_OUT_OF_RANGE = auto()


def _names(name: str, count: int, taken: set[str]) -> list[str]:
    if count == 1 and not taken & {name, f"{name} 1".strip()}:
        return [name]
    stem = name[: MAX_NAME - 8]
    numbered = (f"{stem} {number}".strip() for number in counting(2 if name in taken else 1))
    return list(islice((each for each in numbered if each not in taken), count))


def add_foes(
    campaign: Campaign, dice: DiceSource, *, foe: Foe, count: int = 1
) -> tuple[Campaign, None]:
    """Numbered, unhurt copies of `foe`. They start a fight if there is none."""
    if not 1 <= count <= MOST_AT_ONCE:
        raise Refusal(EncounterReason.COUNT_OUT_OF_RANGE, most=MOST_AT_ONCE)
    names = _names(foe.name, count, {each.name for each in campaign.foes})
    foes = add(campaign.foes, *(foe.fresh().but(name=name) for name in names))
    return campaign.but(foes=foes, round=max(campaign.round, 1)), None


def remove_foe(campaign: Campaign, dice: DiceSource, *, foe: int) -> tuple[Campaign, None]:
    find(campaign.foes, foe)
    return campaign.but(
        foes=drop(campaign.foes, foe),
        facing=LONE_FOE if campaign.facing == foe else campaign.facing,
        characters=tuple(
            each.but(turn=each.turn.forgetting(foe)) if foe in each.turn.attackers else each
            for each in campaign.characters
        ),
    ), None


def remove_foes(
    campaign: Campaign, dice: DiceSource, *, standing_too: bool = False
) -> tuple[Campaign, None]:
    for foe in campaign.foes:
        if standing_too or not foe.stamina:
            campaign, _ = remove_foe(campaign, dice, foe=foe.id)
    return campaign, None


def keep_in_bestiary(campaign: Campaign, dice: DiceSource, *, foe: Foe) -> tuple[Campaign, None]:
    """It replaces an entry of the same name."""
    for entry in campaign.bestiary:
        if folded(entry.name) == folded(foe.name):
            return campaign.but(bestiary=put(campaign.bestiary, foe.fresh().but(id=entry.id))), None
    return campaign.but(bestiary=add(campaign.bestiary, foe.fresh())), None


class ToggleFoeState(Command):
    foe: int
    state: State

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        foe = find(campaign.foes, self.foe)
        return campaign.with_foe(foe.but(states=toggled(foe.states, self.state))), None


def toggle_foe_state(
    campaign: Campaign, dice: DiceSource, *, foe: int, state: State
) -> tuple[Campaign, None]:
    target = campaign.foe(foe)
    return campaign.with_foe(target.but(states=toggled(target.states, state))), None
