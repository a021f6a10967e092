"""Cutting typed text into tokens, each of which remembers its place."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from companion.rules.dice.errors import DiceError, DiceReason
from companion.rules.naming import folded


class Kind(Enum):
    NUMBER = auto()
    NAME = auto()
    DIE = auto()
    PERCENT = auto()
    HIGHEST = auto()
    LOWEST = auto()
    PLUS = auto()
    MINUS = auto()
    TIMES = auto()
    OPEN = auto()
    CLOSE = auto()
    END = auto()


class Token(NamedTuple):
    kind: Kind
    start: int
    end: int
    text: str = ""
    """The digits of a number, or a name as the caller spells it."""


_SIGNS = {
    "+": Kind.PLUS,
    **dict.fromkeys("-−–—", Kind.MINUS),  # Phone keyboards turn a hyphen into a dash.
    **dict.fromkeys("*×·", Kind.TIMES),
    "(": Kind.OPEN,
    ")": Kind.CLOSE,
    "%": Kind.PERCENT,
}
_WORDS = {
    "d": Kind.DIE,
    "w": Kind.DIE,
    "k": Kind.HIGHEST,
    "kh": Kind.HIGHEST,
    "kl": Kind.LOWEST,
    "x": Kind.TIMES,
}


def tokenize(text: str, names: Iterable[str]) -> Iterator[Token]:
    """Lazy, so that of several faults the leftmost is the one reported."""
    spellings = {folded(name): name for name in names}
    end = 0
    for group, characters in groupby(text, _group):
        run = "".join(characters)
        start, end = end, end + len(run)
        if group == "digit":
            yield Token(Kind.NUMBER, start, end, run)
        elif group == "letter":
            yield from _words(text, start, end, spellings)
        elif group == "sign":
            for place, sign in enumerate(run, start):
                if sign not in _SIGNS:
                    raise DiceError(DiceReason.UNKNOWN_CHARACTER, place, place + 1, found=sign)
                yield Token(_SIGNS[sign], place, place + 1)
    yield Token(Kind.END, end, end)


def _group(character: str) -> str:
    if character in "0123456789":
        return "digit"
    if character.isalpha() or unicodedata.combining(character):
        return "letter"
    return "space" if character.isspace() else "sign"


def _words(text: str, start: int, end: int, spellings: Mapping[str, str]) -> list[Token]:
    """Split a run of letters, longest word first: `WIL` is a name, `LvlBw` a name and a die."""
    tokens: list[Token] = []
    place = start
    while place < end:
        for stop in range(end, place, -1):
            word = folded(text[place:stop])
            if word in spellings or word in _WORDS:
                break
        else:
            raise DiceError(DiceReason.UNKNOWN_NAME, start, end, found=text[start:end])
        kind = Kind.NAME if word in spellings else _WORDS[word]
        tokens.append(Token(kind, place, stop, spellings.get(word, "")))
        place = stop
    return tokens
