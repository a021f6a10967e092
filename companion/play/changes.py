"""What differs between two states of a campaign, for the journal."""

from bisect import bisect
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from enum import Enum
from functools import partial
from typing import TypeAlias

from companion.rules.model import Frozen, Item

Plain: TypeAlias = bool | int | str | None
Value: TypeAlias = Plain | tuple[Plain, ...]

# Notes can run to pages, and the journal would keep each of their versions.
LONGEST_TEXT = 80
LEAD_IN = 20
LONGEST_LIST = 12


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
        if old is not new and name not in ("deleted", "identity"):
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
            yield from _list_changes(here, old, new)
    else:
        before, after = _where_they_differ(_plain(old), _plain(new))
        yield Change(path=here, before=before, after=after)


def _list_changes(
    path: tuple[Step, ...], old: Collection[object], new: Collection[object]
) -> Iterator[Change]:
    """What only came or went is named alone. Any other list is shown before and after."""
    olds, news = [tuple(_brief(_plain(each)) for each in it) for it in (old, new)]
    gone, come = Counter(olds) - Counter(news), Counter(news) - Counter(olds)
    is_scale = all(type(each) is int for each in (*old, *new))
    is_whole = is_scale or bool(gone) == bool(come)
    is_short = all(0 < len(each) <= LONGEST_LIST for each in (old, new))
    if is_whole and is_short and isinstance(old, tuple) and olds != news:
        yield Change(path=path, before=olds, after=news)
    else:
        yield from (Change(path=path, before=value) for value in gone)
        yield from (Change(path=path, after=value) for value in come)


def _where_they_differ(old: Plain, new: Plain) -> tuple[Plain, Plain]:
    """Two long texts are shown from just before their first difference."""
    if isinstance(old, str) and isinstance(new, str) and max(len(old), len(new)) > LONGEST_TEXT:
        same = bisect(range(min(len(old), len(new))), False, key=partial(_differ, old, new))
        if same > 2 * LEAD_IN:
            start = old.find(" ", same - LEAD_IN, same) + 1 or same - LEAD_IN
            old, new = (f"…{text[start : start + LONGEST_TEXT]}" for text in (old, new))
    return _brief(old), _brief(new)


def _differ(old: str, new: str, last: int) -> bool:
    return old[: last + 1] != new[: last + 1]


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


def _plain(value: object) -> Plain:
    """A value as the journal keeps it: an enum by its value, a model by its plain fields."""
    if isinstance(value, Item):
        value = value.name
    elif isinstance(value, Frozen):
        fields = (field for _name, field in value if not isinstance(field, bool))
        value = " ".join(str(field) for field in fields if isinstance(field, str | int)).strip()
    elif isinstance(value, Enum):
        value = value.value
    return value if value is None or isinstance(value, int) else str(value)


def _brief(value: Plain) -> Plain:
    is_long = isinstance(value, str) and len(value) > LONGEST_TEXT
    return f"{str(value)[: LONGEST_TEXT - 1]}…" if is_long else value
