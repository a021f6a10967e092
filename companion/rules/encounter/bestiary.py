"""The table's own kinds of foe. No entry is ever replaced unless the command names it."""

from pydantic import JsonValue

from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.encounter.foes import as_kind, model_of, with_new_kind
from companion.rules.encounter.naming import called, kind_of, name_for_new_kind
from companion.rules.encounter.table import AnyTable, Foe
from companion.rules.model import drop, find, put


def entry_for(table: AnyTable, foe: Foe) -> Foe | None:
    """The kind that a foe on the table is named after."""
    return called(kind_of(foe.name, table.bestiary), table.bestiary)


def matches(entry: Foe, foe: Foe) -> bool:
    return as_kind(foe).but(id=entry.id, name=entry.name) == entry


class AddKind(Command):
    kind: JsonValue

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        kind = model_of(campaign, "bestiary").model_validate(self.kind)
        return with_new_kind(campaign, kind), None


def add_kind(kind: Foe) -> AddKind:
    return AddKind(kind=kind.model_dump(mode="json"))


class KeepAsNewKind(Command):
    foe: int

    def name(self, campaign: AnyTable) -> str:
        kind = kind_of(find(campaign.foes, self.foe).name, campaign.bestiary)
        return name_for_new_kind(kind, campaign.bestiary)

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        kind = find(campaign.foes, self.foe).but(name=self.name(campaign))
        return with_new_kind(campaign, kind), None


class UpdateKind(Command):
    """The entry takes the numbers of a foe on the table, and keeps its name."""

    entry: int
    foe: int

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        entry, foe = find(campaign.bestiary, self.entry), find(campaign.foes, self.foe)
        updated = as_kind(foe).but(id=entry.id, name=entry.name)
        return campaign.but(bestiary=put(campaign.bestiary, updated)), None


class ForgetKind(Command):
    """A prepared encounter that lists it goes on naming it, as gone."""

    entry: int

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        entry = find(campaign.bestiary, self.entry)
        prepared = tuple(
            each.but(
                groups=tuple(
                    group.but(name=entry.name) if group.entry == entry.id else group
                    for group in each.groups
                )
            )
            for each in campaign.prepared
        )
        return campaign.but(bestiary=drop(campaign.bestiary, entry.id), prepared=prepared), None
