"""Whether a typed word is in a text, however it is spelled or inflected."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

LONGEST_EXCERPT = 110
_WORDS_BEFORE = 4
_STRETCH = 100
# A word this long is also looked for inside others, as German compounds need.
_INSIDE_FROM = 4
_SHORTEST_STEM = 3

_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"\w+|[\u2600-\u27bf\U0001f000-\U0001faff]")
_SPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        ("oeuv(?:re|r|er)", "euver"),  # manoeuvre, maneuver
        ("(?<=[aou])e", ""),  # Rückstoß, Rueckstoss
        (r"(?<=\w\w)our", "or"),  # armour, armor
        ("(?<=en)c(?=e)|(?<=i)z", "s"),  # defence, defense; realize, realise
        (r"tre(?=s?\b)", "ter"),  # metre, meter
        (r"([a-z])\1", r"\1"),  # traveller, traveler; stopped, stop
    )
]
# Of English, Spanish and German together, as they come out of `folded`. The longest is tried first.
_ENDING = re.compile(
    r"(?:acion(?:es)?|mientos?|ungen|ung|ings?|ie[sd]|ando|iendo|[ai]d[oa]s?|li|e[dmnrst]|ern|ens"
    r"|[ai]r|[ao]s|an|ten?|[aeiosnt])$"
)


class Fit(IntEnum):
    NONE = 0
    INSIDE = 2
    STEM = 3
    START = 4
    WORD = 6
    WHOLE = 8


class Word(NamedTuple):
    """A typed word, folded, and what is left of it without an ending."""

    spelled: str
    stem: str

    @classmethod
    def of(cls, spelled: str) -> "Word":
        ending = _ENDING.search(spelled, _SHORTEST_STEM + (len(spelled) > 4))
        return cls(spelled, spelled[: ending.start()] if ending else spelled)

    def fit(self, text: str) -> Fit:
        """`text` is `folded`."""
        spelled, stem = self
        if stem not in text:
            return Fit.NONE
        if f" {spelled} " in text:
            return Fit.WHOLE if len(text) == len(spelled) + 2 else Fit.WORD
        if f" {spelled}" in text:
            return Fit.START
        # Another ending may stand in the place of this one, but "mag" must not find "magnitude".
        if f" {stem}" in text and re.search(rf" {stem}\w{{0,{len(stem) - 1}}} ", text):
            return Fit.STEM
        inside = stem if len(stem) > _INSIDE_FROM else spelled
        return Fit.INSIDE if len(inside) >= _INSIDE_FROM and inside in text else Fit.NONE


def folded(text: str) -> str:
    """Bare words in one spelling, with a space on each side. Emoji count as words."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    bare = bare.replace("qu", "c").replace("y", "i")  # ataque, atacar; ferry, ferries
    for pattern, plain in _SPELLINGS:
        bare = pattern.sub(plain, bare)
    return f" {' '.join(_WORD.findall(bare))} "


@lru_cache(maxsize=16)
def words_of(query: str) -> tuple[Word, ...]:
    return tuple(map(Word.of, dict.fromkeys(folded(query).split())))


def holds(text: str, words: Sequence[Word]) -> bool:
    """`text` is `folded`."""
    return all(word.fit(text) for word in words)


def excerpt(text: str, query: str, term: str = "") -> str:
    """The start of a text, or where that would leave out the word found, the part around it."""
    lead, words = f"{term}: " if term else "", text.split()
    start = _shortened(lead + " ".join(words[:LONGEST_EXCERPT]))

    def has_word(part: str) -> bool:
        return any(word.fit(folded(part)) for word in words_of(query))

    if has_word(start):
        return start
    place = _first_place(words, has_word)
    if place is None:
        return start
    # As early a start as keeps the text's end in sight, and at the latest just before the word.
    for first in range(max(place - LONGEST_EXCERPT, 0), max(place - _WORDS_BEFORE, 0) + 1):
        rest = f"{lead}…{' '.join(words[first : first + LONGEST_EXCERPT])}"
        if len(rest) <= LONGEST_EXCERPT:
            break
    return _shortened(rest)


def _first_place(words: Sequence[str], has_word: Callable[[str], bool]) -> int | None:
    """A stretch at a time, since notes can run to pages."""
    for start in range(0, len(words), _STRETCH):
        stretch = words[start : start + _STRETCH]
        if has_word(" ".join(stretch)):
            return next((at for at, word in enumerate(stretch, start) if has_word(word)), None)
    return None


def _shortened(text: str) -> str:
    if len(text) <= LONGEST_EXCERPT:
        return text
    return text[:LONGEST_EXCERPT].rsplit(" ", 1)[0].rstrip(",;:.") + "…"
