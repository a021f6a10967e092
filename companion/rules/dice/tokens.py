"""Cutting typed text into tokens, each of which remembers its place."""

import unicodedata
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from companion.rules.dice.errors import DiceError, DiceReason
from companion.rules.naming import folded


class Kind(Enum):
    NUMBER = auto()
    NAME = auto()
    DIE = auto()
    PERCENT = auto()
    KEEP_HIGHEST = auto()
    KEEP_LOWEST = auto()
    DROP_HIGHEST = auto()
    DROP_LOWEST = auto()
    HIGHEST = auto()
    LOWEST = auto()
    REROLL = auto()
    ONCE = auto()
    AGAIN = auto()
    PLUS = auto()
    MINUS = auto()
    TIMES = auto()
    DIVIDED = auto()
    COMPARISON = auto()
    OPEN = auto()
    CLOSE = auto()
    TAG = auto()
    LABEL = auto()
    END = auto()


class Token(NamedTuple):
    kind: Kind
    start: int
    end: int
    text: str = ""
    """The digits of a number, a name as the caller spells it, a label, or a word in lower case."""


_SIGNS = {
    "+": Kind.PLUS,
    **dict.fromkeys("-−–—", Kind.MINUS),  # Phone keyboards turn a hyphen into a dash.
    **dict.fromkeys("*×·", Kind.TIMES),
    **dict.fromkeys("/÷", Kind.DIVIDED),
    "(": Kind.OPEN,
    ")": Kind.CLOSE,
    "%": Kind.PERCENT,
    "!": Kind.AGAIN,
}
_COMPARISONS = {
    ">=": ">=",
    "<=": "<=",
    "==": "=",
    "≥": ">=",
    "≤": "<=",
    ">": ">",
    "<": "<",
    "=": "=",
}
_WORDS = {
    "d": Kind.DIE,
    "w": Kind.DIE,
    "k": Kind.KEEP_HIGHEST,
    "kh": Kind.KEEP_HIGHEST,
    "kl": Kind.KEEP_LOWEST,
    "dh": Kind.DROP_HIGHEST,
    "dl": Kind.DROP_LOWEST,
    "r": Kind.REROLL,
    "o": Kind.ONCE,
    "x": Kind.TIMES,
}
_LONE_WORDS = {"h": Kind.HIGHEST, "l": Kind.LOWEST}
_OTHER_GAMES = {
    **dict.fromkeys(("df", "wf"), DiceReason.FATE_DICE),
    **dict.fromkeys(("cs", "cf"), DiceReason.COUNTED_SUCCESSES),
}
_DIGITS = "0123456789"


def is_letter(character: str) -> bool:
    return character.isalpha() or bool(unicodedata.combining(character))


def end_of_word(text: str, start: int) -> int:
    return next((at for at in range(start, len(text)) if not is_letter(text[at])), len(text))


def can_be_a_name(name: str) -> bool:
    """False for what dice could not tell from their own notation, such as a trade called "D"."""
    spelled = folded(name)
    first = spelled[: end_of_word(spelled, 0)]
    return bool(first) and first not in _WORDS


class Scanner:
    def __init__(self, text: str, names: Iterable[str]) -> None:
        self._text = text
        self._names = {folded(name): name for name in names}
        self._longest_first = sorted(filter(None, {*self._names, *_WORDS}), key=len, reverse=True)
        pieces = [" " if character.isspace() else folded(character) for character in text]
        self._folded = "".join(pieces)
        # Folding changes lengths: ß becomes two letters, and a combining accent none.
        self._offsets = [0, *accumulate(map(len, pieces))]
        self._places = {offset: place for place, offset in enumerate(self._offsets)}

    def tokens(self, place: int = 0) -> Iterator[Token]:
        """Lazy, so that of several faults the leftmost is the one reported."""
        text = self._text
        while place < len(text):
            if text[place].isspace():
                place += 1
                continue
            found = self.words(place) if is_letter(text[place]) else [self._other(place)]
            yield from found
            place = found[-1].end
        yield Token(Kind.END, place, place)

    def words(self, start: int) -> list[Token]:
        """Split a run of letters, longest word first: `WIL` is a name, `LvlBw` a name and a die."""
        text, end = self._text, end_of_word(self._text, start)
        whole = folded(text[start:end])
        tokens: list[Token] = []
        place = start
        while place < len(text) and is_letter(text[place]) and (token := self._word(place)):
            tokens.append(token)
            place = token.end
        if place >= end:
            return tokens
        if whole in _LONE_WORDS:
            return [Token(_LONE_WORDS[whole], start, end)]
        reason = _OTHER_GAMES.get(whole, DiceReason.UNKNOWN_NAME)
        raise DiceError(reason, start, end, found=text[start:end])

    def _word(self, start: int) -> Token | None:
        offset = self._offsets[start]
        for word in self._longest_first:
            end = self._places.get(offset + len(word))
            if end is not None and self._folded.startswith(word, offset):
                if word in self._names:
                    return Token(Kind.NAME, start, end, self._names[word])
                return Token(_WORDS[word], start, end, word)
        return None

    def _other(self, start: int) -> Token:
        rest = self._text[start:]
        sign = rest[0]
        if digits := rest[: len(rest) - len(rest.lstrip(_DIGITS))]:
            return Token(Kind.NUMBER, start, start + len(digits), digits)
        if sign == "#":
            return Token(Kind.LABEL, start, len(self._text), rest[1:].strip())
        if sign == "[":
            tag, closed, _after = rest[1:].partition("]")
            if not closed:
                raise DiceError(DiceReason.UNCLOSED_BRACKET, start, start + 1)
            return Token(Kind.TAG, start, start + len(tag) + 2, tag.strip())
        if typed := next(filter(rest.startswith, _COMPARISONS), None):
            return Token(Kind.COMPARISON, start, start + len(typed), _COMPARISONS[typed])
        if rest[:2].lower() in ("!!", "!p"):
            raise DiceError(DiceReason.OTHER_EXPLOSION, start, start + 2, found=rest[:2])
        if sign not in _SIGNS:
            raise DiceError(DiceReason.UNKNOWN_CHARACTER, start, start + 1, found=sign)
        return Token(_SIGNS[sign], start, start + 1)


class Cursor:
    """Reads tokens one by one, and looks no further ahead than it is asked to."""

    def __init__(self, tokens: Iterator[Token]) -> None:
        self._tokens = tokens
        self._ahead: list[Token] = []
        self.end = 0
        """Of the last token taken."""

    def peek(self, skipping: int = 0) -> Token:
        while len(self._ahead) <= skipping:
            self._ahead.append(next(self._tokens))
        return self._ahead[skipping]

    def take(self, *kinds: Kind) -> Token | None:
        if self.peek().kind not in kinds:
            return None
        token = self._ahead.pop(0)
        self.end = token.end
        return token


def fault(reason: DiceReason, token: Token, **facts: int) -> DiceError:
    return DiceError(reason, token.start, token.end, **facts)
