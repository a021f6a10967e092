"""Losing stamina, whether to a blow, to bleeding or to backlash."""

from enum import auto
from typing import ClassVar

from pydantic import Field

from companion.rules.campaign import Result, Waiting
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.model import Frozen, drop, find
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.names import Keyword
from companion.rules.umbral.targets import possible_targets


class Harm(Frozen):
    """Stamina that a character or a foe has lost."""

    id: int
    name: str
    is_foe: bool
    before: int
    after: int


class Landing(Keyword):
    LANDED = auto()
    WAITS = auto()
    """This phone keeps foes' stamina, but none of them was chosen."""
    SAID = auto()
    """Someone else keeps the target's stamina, so it is a number to say."""


def harm(campaign: Campaign, victim: Character | Foe, damage: int) -> tuple[Campaign, Harm]:
    hurt = victim.with_stamina(victim.stamina - damage)
    done = Harm(
        id=victim.id,
        name=victim.name,
        is_foe=isinstance(victim, Foe),
        before=victim.stamina,
        after=hurt.stamina,
    )
    return campaign.with_foe(hurt) if isinstance(hurt, Foe) else campaign.with_character(hurt), done


def deal(
    campaign: Campaign, damage: int, targets: tuple[int, ...], source: str
) -> tuple[Campaign, tuple[Harm, ...], Landing]:
    """Each of the foes in `targets` takes all of `damage`."""
    if not targets and possible_targets(campaign):
        waiting = Waiting(name=source, amount=damage)
        return campaign.with_waiting(waiting), (), Landing.WAITS
    harmed = []
    for target in dict.fromkeys(targets):
        if (foe := find(campaign.foes, target)).tracked:
            campaign, done = harm(campaign, foe, damage)
            harmed.append(done)
    return campaign, tuple(harmed), Landing.LANDED if harmed else Landing.SAID


class DamagePlaced(Result):
    kind: ClassVar[str] = "umbral.damage_placed"
    source: str
    damage: int
    harmed: tuple[Harm, ...]


class PlaceDamage(Command):
    """For damage that still waits when its roll has closed."""

    waiting: int
    targets: tuple[int, ...] = Field(min_length=1)

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, DamagePlaced]:
        waiting = find(campaign.waiting, self.waiting)
        campaign = campaign.but(waiting=drop(campaign.waiting, waiting.id))
        campaign, harmed, _ = deal(campaign, waiting.amount, self.targets, waiting.name)
        return campaign, DamagePlaced(source=waiting.name, damage=waiting.amount, harmed=harmed)
