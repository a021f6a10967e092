"""Names and numbers as people type them."""

from enum import StrEnum
from numbers import Real
from typing import Self

from companion.rules.naming import folded


def require_whole(**numbers: object) -> None:
    for name, value in numbers.items():
        if not isinstance(value, Real) or value % 1:
            raise ValueError(f"{name} must be a whole number, not {value!r}")


class Keyword(StrEnum):
    """A stored choice. A file edited by hand may spell it in any case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        wanted = folded(value) if isinstance(value, str) else None
        return next((member for member in cls if member.value == wanted), None)
