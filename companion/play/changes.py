"""What differs between two states of a campaign, for the journal."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import Enum
from typing import TypeAlias

from companion.rules.model import Frozen, Item

Value: TypeAlias = bool | int | str | None

# Notes can run to pages, and the journal would keep each of their versions.
LONGEST_TEXT = 80


class Step(Frozen):
    """One step down into a campaign: a field, and the listed item in it, if any."""

    field: str
    id: int | None = None
    name: str = ""


class Change(Frozen):
    """A value before and after. Something added has no `before`; something removed, no `after`."""

    path: tuple[Step, ...]
    before: Value = None
    after: Value = None

    @property
    def character(self) -> int | None:
        return self.path[0].id if self.path[0].field == "characters" else None


def changes_between(
    before: Frozen, after: Frozen, shown_as: Mapping[str, str], path: tuple[Step, ...] = ()
) -> Iterator[Change]:
    """Models share what an action left alone, so this visits little more than what changed."""
    for field in type(after).model_fields:
        derived = shown_as.get(field)
        name = derived if derived and hasattr(after, derived) else field
        old, new = getattr(before, name), getattr(after, name)
        if old is not new and name != "deleted":
            yield from _field_changes(name, old, new, shown_as, path)


def _field_changes(
    field: str, old: object, new: object, shown_as: Mapping[str, str], path: tuple[Step, ...]
) -> Iterator[Change]:
    if old == new:
        return
    here = (*path, Step(field=field))
    if isinstance(old, Frozen) and isinstance(new, type(old)):
        yield from changes_between(old, new, shown_as, here)
    elif isinstance(old, tuple | frozenset) and isinstance(new, tuple | frozenset):
        if all(isinstance(item, Item) for item in (*old, *new)):
            yield from _item_changes(field, tuple(old), tuple(new), shown_as, path)
        else:
            olds, news = Counter(map(_brief, old)), Counter(map(_brief, new))
            yield from (Change(path=here, before=value) for value in olds - news)
            yield from (Change(path=here, after=value) for value in news - olds)
    else:
        yield Change(path=here, before=_brief(old), after=_brief(new))


def _item_changes(
    field: str,
    old: tuple[Item, ...],
    new: tuple[Item, ...],
    shown_as: Mapping[str, str],
    path: tuple[Step, ...],
) -> Iterator[Change]:
    def at(item: Item) -> tuple[Step, ...]:
        return (*path, Step(field=field, id=item.id, name=item.name))

    remaining = {item.id: item for item in old}
    for item in new:
        previous = remaining.pop(item.id, None)
        if previous is None:
            yield Change(path=at(item), after=item.name)
        elif previous is not item:
            yield from changes_between(previous, item, shown_as, at(item))
    yield from (Change(path=at(item), before=item.name) for item in remaining.values())


def _brief(value: object) -> Value:
    """A value as the journal keeps it: an enum by its value, a model by its plain fields."""
    if isinstance(value, Item):
        value = value.name
    elif isinstance(value, Frozen):
        fields = (field for _name, field in value if not isinstance(field, bool))
        value = " ".join(str(field) for field in fields if isinstance(field, str | int)).strip()
    elif isinstance(value, Enum):
        value = value.value
    if value is None or isinstance(value, int):
        return value
    text = str(value)
    return text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"
