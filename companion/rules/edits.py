"""The few commands that all plain edits share."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeAlias, get_args

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from companion.rules.campaign import Campaign
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.limits import MAX_NUMBER
from companion.rules.model import Frozen, add, clamp, drop, find, put

Path: TypeAlias = tuple[str | int, ...]
"""Fields, and ids in lists, down from the campaign: `("characters", 3, "weapons", 7)`."""


def of_character(character_id: int, *inside: str | int) -> Path:
    return ("characters", character_id, *inside)


def value_at(start: Any, path: Path) -> Any:
    """It refuses if something on the way is gone."""
    for part in path:
        start = find(start, part) if isinstance(part, int) else getattr(start, part)
    return start


def _changed(holder: Any, path: Path, change: Callable[[Any], Any]) -> Any:
    if not path:
        return change(holder)
    part, rest = path[0], path[1:]
    if isinstance(holder, Campaign) and part == "characters" and rest:
        # A game may have more to do when a character changes.
        return holder.with_character(_changed(value_at(holder, path[:2]), rest[1:], change))
    inner = _changed(value_at(holder, (part,)), rest, change)
    return put(holder, inner) if isinstance(part, int) else holder.but(**{part: inner})


class SetFields(Command):
    path: Path
    values: dict[str, JsonValue]

    def run(self, campaign: Any, dice: DiceSource) -> tuple[Any, None]:
        return _changed(campaign, self.path, lambda it: it.but(**self.values)), None

    def joined(self, later: Command) -> Command:
        if isinstance(later, SetFields) and later.path == self.path:
            return later.but(values=self.values | later.values)
        return super().joined(later)


def set_fields(path: Path, /, **values: object) -> SetFields:
    return SetFields(path=path, values={name: _plain(value) for name, value in values.items()})


def set_changed(path: Path, before: Frozen, after: Frozen) -> SetFields:
    """Only the fields in which `after` differs, for a form that hands back a whole value."""
    return set_fields(path, **{name: new for name, new in after if new != getattr(before, name)})


class Adjust(Command):
    """A number up or down. Unlike setting it, this stays right if an earlier roll is corrected."""

    relative: ClassVar[bool] = True

    path: Path
    field: str
    by: int
    low: int = 0
    high: int = MAX_NUMBER

    def run(self, campaign: Any, dice: DiceSource) -> tuple[Any, None]:
        def adjusted(holder: Frozen) -> Frozen:
            value = clamp(getattr(holder, self.field) + self.by, self.low, self.high)
            return holder.but(**{self.field: value})

        return _changed(campaign, self.path, adjusted), None


class AddItem(Command):
    """Appends to the list at `path`, under a new id."""

    path: Path
    item: JsonValue

    def run(self, campaign: Any, dice: DiceSource) -> tuple[Any, None]:
        holder = value_at(campaign, self.path[:-1])
        model = get_args(type(holder).model_fields[self.path[-1]].annotation)[0]
        item = model.model_validate(self.item)
        return _changed(campaign, self.path, lambda items: add(items, item)), None


def add_item(path: Path, item: Frozen) -> AddItem:
    return AddItem(path=path, item=_plain(item))


class RemoveItem(Command):
    """`path` ends in the item's id."""

    path: Path

    def run(self, campaign: Any, dice: DiceSource) -> tuple[Any, None]:
        item_id = value_at(campaign, self.path).id
        return _changed(campaign, self.path[:-1], lambda items: drop(items, item_id)), None


class PutFirst(Command):
    """`path` ends in the item's id."""

    path: Path

    def run(self, campaign: Any, dice: DiceSource) -> tuple[Any, None]:
        item = value_at(campaign, self.path)
        return _changed(campaign, self.path[:-1], lambda items: (item, *drop(items, item.id))), None


class DismissDamage(Command):
    """It does not mind if a correction has since taken the damage away."""

    waiting: int

    def run(self, campaign: Any, dice: DiceSource) -> tuple[Any, None]:
        return campaign.but(waiting=drop(campaign.waiting, self.waiting)), None


def _plain(value: object) -> Any:
    """Text is left for its own field to judge, which says what is wrong with it."""
    return value if type(value) is str else to_jsonable_python(value)
