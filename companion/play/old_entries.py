"""What format 1's entries leave unsaid: who took part, and which of them are one roll."""

from collections.abc import Iterator
from typing import Any

from companion.play.changes import Change
from companion.play.journal import Entry, fields_in

_PEOPLE = ("ally", "rolls", "tosses", "progress", "regained", "renewals", "expired", "died")
_SETTLED_KINDS = ("gilde.attack", "gilde.cast", "gilde.contest", "gilde.short_rest")
_SETTLED_LATER = ("landing", "winner", "ruled", "to_life", "regained")


def participants(entry: Entry) -> Iterator[int | str]:
    """Characters by id, or where only that was stored, by name."""
    for field, value in fields_in(entry.data):
        if isinstance(value, dict):
            is_character = value.get("side") == "party" or value.get("is_foe") is False
            if is_character and isinstance(value.get("id"), int):
                yield value["id"]
        name = value.get("name") if isinstance(value, dict) else value
        if field in _PEOPLE and isinstance(name, str) and name:
            yield name


def amends(later: Entry, earlier: Entry) -> bool:
    """A reroll, an "Apply" or a ruling wrote the roll down again, right after itself."""
    if later.id is not None or earlier.id is not None or later.kind is None:
        return False
    if (later.kind, later.actor) != (earlier.kind, earlier.actor):
        return False
    if isinstance(taken := later.data.get("taken"), list) and taken:
        same = later.data.get("attempt") == earlier.data.get("attempt")
        return same and taken[:-1] == earlier.data.get("taken", [])
    if later.kind not in _SETTLED_KINDS:
        return False
    has_landed = any(field == "landing" and value for field, value in fields_in(earlier.data))
    return not has_landed and later.data != earlier.data and _rolled(later) == _rolled(earlier)


def as_one(later: Entry, earlier: Entry) -> Entry:
    """Each holds only the changes since the one before it."""
    changes = list(earlier.changes)
    for change in later.changes:
        begun = next((each for each in changes if _leads_to(each, change)), None)
        if begun is None:
            changes.append(change)
        else:
            changes[changes.index(begun)] = begun.but(after=change.after)
    return later.but(at=earlier.at, changes=[it for it in changes if it.before != it.after])


def _leads_to(first: Change, second: Change) -> bool:
    return first.path == second.path and first.after == second.before


def _rolled(entry: Entry) -> Any:
    def bare(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: bare(each) for key, each in value.items() if key not in _SETTLED_LATER}
        return list(map(bare, value)) if isinstance(value, list) else value

    return bare(entry.data)
