"""What a scene code carries from the game master's phone to the players'."""

from collections.abc import Sequence
from typing import Any, Self

from pydantic import Field

from companion.rules.campaign import AnyCampaign
from companion.rules.command import Command
from companion.rules.encounter.naming import called
from companion.rules.encounter.table import Foe, TableT
from companion.rules.model import Frozen, Item, Name, add


class KnownFoe(Item):
    """A foe as the players may know it. What they may not know has no field here."""

    def told_to(self, known: Any) -> Foe:
        """The foe that a player's phone keeps. `known` is what it kept before, or None."""
        raise NotImplementedError


class Scene(Frozen):
    name: Name = ""
    house_rules: Frozen
    episode: int = Field(default=1, ge=1)
    scene: int = Field(default=1, ge=1)
    round: int = Field(default=0, ge=0)
    foes: tuple[KnownFoe, ...] = ()
    """Those that stand, under the ids that they have on the game master's phone."""

    @classmethod
    def of(cls, campaign: Any) -> Self:
        raise NotImplementedError

    def command(self) -> Command:
        """It brings a player's phone to this scene."""
        raise NotImplementedError

    def is_behind(self, campaign: AnyCampaign) -> bool:
        return (self.episode, self.scene) < (campaign.episode, campaign.scene)


def with_those_who_stay(table: TableT, before: TableT, foes: Sequence[KnownFoe]) -> TableT:
    """A fight's end drops the scanned foes. Those that the code still has are the same ones."""
    listed, here = {(foe.id, foe.name) for foe in foes}, {foe.id for foe in table.foes}
    dropped = (foe for foe in before.foes if foe.id not in here)
    staying = (foe.fresh() for foe in dropped if (foe.origin, foe.name) in listed)
    return table.but(foes=(*table.foes, *staying))


def with_known_foes(table: TableT, foes: Sequence[KnownFoe]) -> TableT:
    """Those who were scanned or told before are brought up to date, and so never come twice."""
    listed = {foe.id for foe in foes}
    for foe in table.foes:
        if foe.origin is not None and foe.origin not in listed:
            table = table.without_foe(foe.id)
    for known in foes:
        scanned = next((foe for foe in table.foes if foe.origin == known.id), None)
        here = scanned or called(known.name, (foe for foe in table.foes if foe.origin is None))
        if here and here.tracked:
            continue
        foe = known.told_to(here).but(name=known.name, remote=True, origin=known.id)
        table = table.with_foe(foe) if here else table.but(foes=add(table.foes, foe))
    return table
