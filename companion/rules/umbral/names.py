"""Names as people type them."""

import unicodedata
from enum import StrEnum
from typing import Self


def folded(name: str) -> str:
    """`name` without case, accents or padding, for comparing."""
    letters = unicodedata.normalize("NFKD", name.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Keyword(StrEnum):
    """A stored choice. A file edited by hand may spell it in any case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        wanted = folded(value) if isinstance(value, str) else None
        return next((member for member in cls if member.value == wanted), None)
