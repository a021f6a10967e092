"""The base of every stored value, and helpers for tuples of things with ids."""

from collections.abc import Iterable
from operator import is_
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from companion.rules import ids
from companion.rules.limits import MAX_NAME, MAX_NUMBER, MAX_TEXT
from companion.rules.refusal import Reason, Refusal

Name = Annotated[str, Field(max_length=MAX_NAME)]
Text = Annotated[str, Field(max_length=MAX_TEXT)]
Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Number = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]


class Frozen(BaseModel):
    """An immutable value. Its schema is built on first use, which keeps start-up short."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A validated copy with `changes`; the fields left alone are shared, not copied."""
        fields = {name: getattr(self, name) for name in type(self).model_fields}
        return type(self)(**{**fields, **changes})


class Item(Frozen):
    """Something kept in a list. Its id is never reused, and is 0 until `add` gives it one."""

    id: int = Field(default=0, ge=0)
    name: Name = ""


ItemT = TypeVar("ItemT", bound=Item)


def next_id(items: Iterable[Item]) -> int:
    return ids.issue(above=max((item.id for item in items), default=0))


def highest_id(value: object, known: object = None) -> int:
    """Of all items anywhere in `value`. What it shares with `known` is passed over."""
    if value is known:
        return 0
    if isinstance(value, tuple):
        olds = known if isinstance(known, tuple) else ()
        if len(value) == len(olds) and all(map(is_, value, olds)):
            return 0
        earlier = {vars(each).get("id", 0): each for each in olds if _is_model(each)}
        parts = [each for each in value if _is_model(each)]
        inside = [highest_id(it, earlier.get(vars(it).get("id", 0))) for it in parts]
    elif _is_model(value):
        was = vars(known) if type(known) is type(value) else {}
        inside = [
            highest_id(it, was.get(name))
            for name, it in vars(value).items()
            if isinstance(it, tuple) or _is_model(it)
        ]
        inside.append(value.id if isinstance(value, Item) else 0)
    else:
        return 0
    return max(inside, default=0)


def _is_model(value: object) -> bool:
    """`isinstance` is slow on pydantic's classes, and a start asks this of every stored value."""
    return Frozen in type(value).__mro__


def lookup(items: Iterable[ItemT], item_id: int | None) -> ItemT | None:
    return next((item for item in items if item.id == item_id), None)


def find(items: Iterable[ItemT], item_id: int | None) -> ItemT:
    item = lookup(items, item_id)
    if item is None:
        raise Refusal(Reason.GONE)
    return item


def add(items: tuple[ItemT, ...], *new: ItemT) -> tuple[ItemT, ...]:
    """Append `new` under fresh ids."""
    for item in new:
        items = (*items, item.but(id=next_id(items)))
    return items


def put(items: tuple[ItemT, ...], changed: ItemT) -> tuple[ItemT, ...]:
    """Replace the item that has the id of `changed`."""
    find(items, changed.id)
    return tuple(changed if item.id == changed.id else item for item in items)


def drop(items: tuple[ItemT, ...], item_id: int) -> tuple[ItemT, ...]:
    return tuple(item for item in items if item.id != item_id)


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))
