"""What foes are called. Letter case and accents never tell two names apart."""

from collections.abc import Iterable, Sequence
from itertools import count as numbers_from
from itertools import islice

from companion.rules.limits import MAX_NAME
from companion.rules.model import ItemT
from companion.rules.naming import folded

_LONGEST_STEM = MAX_NAME - 12


def _split(name: str) -> tuple[str, int]:
    """“Wolf 3” is the third wolf, and plain “Wolf” the first."""
    stem, _, number = name.strip().rpartition(" ")
    return (stem, int(number)) if number.isdecimal() and len(number) < 7 else (name.strip(), 1)


def names_for(name: str, count: int, present: Iterable[str]) -> list[str]:
    """Several of a kind are numbered, counting on from those who are already there."""
    taken, stem, first = set(map(folded, present)), name.strip(), 1
    if folded(name) in taken:
        stem, number = _split(name)
        first = number + 1
    elif count == 1 and not any(_split(each)[0] == folded(name) for each in taken):
        return [stem]
    numbered = (f"{stem[:_LONGEST_STEM]} {number}".strip() for number in numbers_from(first))
    return list(islice((each for each in numbered if folded(each) not in taken), count))


def called(name: str, items: Iterable[ItemT]) -> ItemT | None:
    return next((item for item in items if folded(item.name) == folded(name)), None)


def kind_of(name: str, bestiary: Sequence[ItemT]) -> str:
    """“Goblin 2” is a goblin, unless the bestiary has a kind with that very name."""
    return name.strip() if called(name, bestiary) else _split(name)[0]


def name_for_new_kind(name: str, bestiary: Sequence[ItemT]) -> str:
    """A variant's number is in brackets, so that it is not taken for a foe's."""
    variants = (f"{name[:_LONGEST_STEM]} ({number})" for number in numbers_from(2))
    if not called(name, bestiary):
        return name
    return next(each for each in variants if not called(each, bestiary))


def is_variant(candidate: str, name: str) -> bool:
    stem, _, number = candidate.removesuffix(")").rpartition(" (")
    return number.isdecimal() and folded(stem) == folded(name[:_LONGEST_STEM])
