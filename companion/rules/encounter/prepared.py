"""Encounters that are put together before the evening, and begun with one tap."""

from typing import Any

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.encounter.foes import with_copies
from companion.rules.encounter.table import (
    MOST_AT_ONCE,
    AnyTable,
    EncounterReason,
    Foe,
    Group,
    Prepared,
    TableT,
)
from companion.rules.model import find, lookup, put
from companion.rules.refusal import Refusal


def with_count(table: AnyTable, encounter: Prepared, entry: int, count: int) -> Prepared:
    """At 0 the group leaves the list, even if its kind is gone."""
    if not count:
        return encounter.but(groups=tuple(it for it in encounter.groups if it.entry != entry))
    if not 0 < count <= MOST_AT_ONCE:
        raise Refusal(EncounterReason.COUNT_OUT_OF_RANGE, most=MOST_AT_ONCE)
    groups = {group.entry: group for group in encounter.groups}
    groups[entry] = Group(entry=entry, name=find(table.bestiary, entry).name, count=count)
    return encounter.but(groups=tuple(groups.values()))


def line_up(table: AnyTable, encounter: Prepared) -> list[tuple[Foe, int]]:
    """Each kind as the bestiary has it now, and how many of it."""
    if not encounter.groups:
        raise Refusal(EncounterReason.NO_FOES)
    kinds = []
    for group in encounter.groups:
        kind = lookup(table.bestiary, group.entry)
        if kind is None:
            raise Refusal(EncounterReason.KIND_IS_GONE, name=group.name)
        kinds.append((kind, group.count))
    return kinds


class SetGroup(Command):
    encounter: int
    entry: int
    count: int

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        before = find(campaign.prepared, self.encounter)
        after = with_count(campaign, before, self.entry, self.count)
        return campaign.but(prepared=put(campaign.prepared, after)), None


class StartEncounter(Command):
    """Its foes come to the table. If a fight is on, they join it."""

    encounter: int

    def run(self, campaign: Any, dice: DiceSource) -> tuple[Any, Result | None]:
        return self.foes_brought(campaign), None

    def foes_brought(self, campaign: TableT) -> TableT:
        encounter = find(campaign.prepared, self.encounter)
        kinds = line_up(campaign, encounter)
        campaign = campaign if campaign.in_fight else campaign.without_encounters()
        campaign = campaign.but(
            fight_name=campaign.fight_name or encounter.name,
            begun=tuple(dict.fromkeys((*campaign.begun, encounter.id))),
        )
        for kind, count in kinds:
            campaign = with_copies(campaign, kind, count)
        return campaign
