"""Kinds of foe and prepared encounters, from one game master's phone to another's."""

from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field, JsonValue

from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.encounter.foes import as_kind, model_of
from companion.rules.encounter.naming import called, is_variant, name_for_new_kind
from companion.rules.encounter.prepared import line_up, with_count
from companion.rules.encounter.table import MOST_AT_ONCE, AnyTable, Foe, Prepared
from companion.rules.model import Frozen, Name, Text, add, put
from companion.rules.naming import is_copy, name_for_copy

FoeT = TypeVar("FoeT", bound=Foe)


class Troop(Frozen, Generic[FoeT]):
    foe: FoeT
    count: Annotated[int, Field(ge=1, le=MOST_AT_ONCE)] = 1


class Encounter(Frozen, Generic[FoeT]):
    """A prepared one that brings its kinds along, and so needs no bestiary."""

    name: Name = ""
    notes: Text = ""
    groups: Annotated[tuple[Troop[FoeT], ...], Field(max_length=MOST_AT_ONCE)] = ()


def encounter_model(foe: type[Foe]) -> type[Encounter[Any]]:
    generic: Any = Encounter
    model: type[Encounter[Any]] = generic[foe]
    return model


def packed_encounter(table: AnyTable, prepared: Prepared) -> Encounter[Any]:
    groups = [{"foe": kind.but(id=0), "count": count} for kind, count in line_up(table, prepared)]
    return encounter_model(model_of(table, "bestiary")).model_validate(
        {"name": prepared.name, "notes": prepared.notes, "groups": groups}
    )


class TakeKind(Command):
    foe: JsonValue
    replace: bool = False
    """An entry of its name makes way. Otherwise it joins the bestiary as a variant."""

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        kind = model_of(campaign, "bestiary").model_validate(self.foe)
        return _with_kind(campaign, kind, self.replace)[0], None


class TakeEncounter(Command):
    encounter: JsonValue
    replace: bool = False
    """Its namesake and those of its kinds make way."""

    def run(self, campaign: AnyTable, dice: DiceSource) -> tuple[AnyTable, None]:
        arriving = encounter_model(model_of(campaign, "bestiary")).model_validate(self.encounter)
        new = Prepared(name=arriving.name, notes=arriving.notes)
        for troop in arriving.groups:
            campaign, entry = _with_kind(campaign, troop.foe, self.replace)
            count = min(new.count_of(entry) + troop.count, MOST_AT_ONCE)
            new = with_count(campaign, new, entry, count)
        return campaign.but(prepared=self._among(campaign.prepared, new)), None

    def _among(self, here: tuple[Prepared, ...], new: Prepared) -> tuple[Prepared, ...]:
        rival = called(new.name, here)
        if rival is None:
            return add(here, new)
        if self.replace:
            return put(here, new.but(id=rival.id))
        twins = (rival, *(each for each in here if is_copy(each.name, new.name)))
        if any(each.but(id=0, name=new.name) == new for each in twins):
            return here
        return add(here, new.but(name=name_for_copy(new.name, (each.name for each in here))))


def _with_kind(table: AnyTable, kind: Foe, replace: bool) -> tuple[AnyTable, int]:
    """With the id of the entry that stands for `kind`, which may have been there before."""
    kind, bestiary = as_kind(kind), table.bestiary
    rival = called(kind.name, bestiary)
    variants = () if replace else (each for each in bestiary if is_variant(each.name, kind.name))
    for twin in (rival, *variants):
        if twin and _numbers(twin) == _numbers(kind):
            return table, twin.id
    if rival and replace:
        return table.but(bestiary=put(bestiary, kind.but(id=rival.id))), rival.id
    bestiary = add(bestiary, kind.but(name=name_for_new_kind(kind.name, bestiary)))
    return table.but(bestiary=bestiary), bestiary[-1].id


def _numbers(kind: Foe) -> object:
    """Ids mean nothing on another phone, not even those of its weapons."""
    return _without_ids(as_kind(kind).but(name="").model_dump(mode="json"))


def _without_ids(data: JsonValue) -> JsonValue:
    if isinstance(data, dict):
        return {key: _without_ids(value) for key, value in data.items() if key != "id"}
    return list(map(_without_ids, data)) if isinstance(data, list) else data
