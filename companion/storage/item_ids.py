"""An item that was copied or typed in by hand often has no id of its own."""

from typing import TypeVar

from companion.rules.model import Frozen, Item, next_id

FrozenT = TypeVar("FrozenT", bound=Frozen)


def with_unique_ids(value: FrozenT) -> FrozenT:
    changes: dict[str, object] = {}
    for name, old in value:
        new = old
        if isinstance(old, Frozen):
            new = with_unique_ids(old)
        elif isinstance(old, tuple) and all(isinstance(item, Item) for item in old):
            new = renumbered(tuple(map(with_unique_ids, old)))
        if new is not old and new != old:
            changes[name] = new
    return value.model_copy(update=changes) if changes else value


def renumbered(items: tuple[Item, ...]) -> tuple[Item, ...]:
    spare, unique = next_id(items), dict[int, Item]()
    for item in items:
        if not item.id or item.id in unique:
            item, spare = item.model_copy(update={"id": spare}), spare + 1
        unique[item.id] = item
    return tuple(unique.values())
