"""Comparing the names that players give, and numbering those that clash."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from companion.rules.limits import MAX_NAME


def folded(name: str) -> str:
    """`name` without case, accents or padding, for comparing."""
    letters = unicodedata.normalize("NFKD", name.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def name_for_copy(name: str, names: Iterable[str]) -> str:
    """`name` with the first number, from 2, that makes it none of `names`."""
    taken = set(map(folded, names))
    candidates = (_numbered(name, str(number)) for number in count(2))
    return next(candidate for candidate in candidates if folded(candidate) not in taken)


def is_copy(candidate: str, name: str) -> bool:
    number = candidate.rpartition(" ")[2]
    return number.isdecimal() and candidate == _numbered(name, number)


def _numbered(name: str, number: str) -> str:
    return f"{name[: MAX_NAME - len(number) - 1]} {number}".lstrip()
