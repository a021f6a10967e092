"""Foes coming, going and being hurt."""

from typing import Any, ClassVar, get_args

from pydantic import JsonValue

from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.encounter.naming import called, names_for
from companion.rules.encounter.table import MOST_AT_ONCE, AnyTable, EncounterReason, Foe, TableT
from companion.rules.model import Count, add, find
from companion.rules.refusal import Refusal


def model_of(table: AnyTable, field: str) -> Any:
    """The game's own class for one of the table's lists."""
    return get_args(type(table).model_fields[field].annotation)[0]


def with_copies(table: TableT, kind: Foe, count: int) -> TableT:
    if not 1 <= count <= MOST_AT_ONCE:
        raise Refusal(EncounterReason.COUNT_OUT_OF_RANGE, most=MOST_AT_ONCE)
    names = names_for(kind.name, count, (foe.name for foe in table.foes))
    return table.joined_by([kind.fresh().but(name=name, origin=None) for name in names])


class AddFoes(Command):
    """Numbered, unhurt copies of an entry of the bestiary."""

    entry: int
    count: int = 1

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        return with_copies(campaign, find(campaign.bestiary, self.entry), self.count), None


class CopyFoe(Command):
    """More like one that is on the table."""

    foe: int
    count: int = 1

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        return with_copies(campaign, find(campaign.foes, self.foe), self.count), None


class AddNewFoes(Command):
    foe: JsonValue
    count: int = 1
    keep: bool = False
    """Its kind goes into the bestiary too."""

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        kind = model_of(campaign, "foes").model_validate(self.foe)
        if self.keep:
            campaign = with_new_kind(campaign, kind)
        return with_copies(campaign, kind, self.count), None


def add_new_foes(foe: Foe, count: int = 1, *, keep: bool = False) -> AddNewFoes:
    return AddNewFoes(foe=foe.model_dump(mode="json"), count=count, keep=keep)


def as_kind(foe: Foe) -> Foe:
    return foe.fresh().but(remote=False, origin=None)


def with_new_kind(table: AnyTable, kind: Foe) -> AnyTable:
    if not kind.name.strip():
        raise Refusal(EncounterReason.NEEDS_NAME)
    if namesake := called(kind.name, table.bestiary):
        raise Refusal(EncounterReason.NAME_IS_TAKEN, name=namesake.name)
    return table.but(bestiary=add(table.bestiary, as_kind(kind)))


class HurtFoe(Command):
    """Damage that a player has named. It is relative, so it survives a correction."""

    relative: ClassVar[bool] = True

    foe: int
    amount: Count

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        foe = find(campaign.foes, self.foe)
        if not foe.tracked:
            raise Refusal(EncounterReason.KEPT_ELSEWHERE, name=foe.name)
        return campaign.with_foe_hurt(foe.id, self.amount), None


class RemoveFoe(Command):
    foe: int

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        return campaign.without_foe(find(campaign.foes, self.foe).id), None


class ClearFoes(Command):
    """The fallen leave the table."""

    standing_too: bool = False

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        for foe in campaign.foes:
            if self.standing_too or foe.is_down:
                campaign = campaign.without_foe(foe.id)
        return campaign, None
