"""Search through a game's entries, in all languages at once."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from companion.rules.model import Frozen
from companion.ui.kit.i18n import LANGUAGES, _, language, speaking
from companion.ui.reference.book import Entry, Line, entries_of

# A word this long is also looked for inside others, as German compounds need.
_INSIDE_FROM = 4
_TITLE, _TERM, _TEXT = 16, 4, 1
LONGEST_EXCERPT = 110
_WORDS_BEFORE = 4


class Hit(NamedTuple):
    entry: Entry
    line: int
    """The place of the line that matches best."""
    score: float


@dataclass(frozen=True)
class _Page:
    """One entry in one language, folded."""

    language: str
    title: str
    terms: Sequence[str]
    texts: Sequence[str]


def folded(text: str) -> str:
    """Bare words, with a space on each side. Rückstoß, Rueckstoss and RUCKSTOSS come out alike."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    words = re.findall(r"\w+", re.sub("(?<=[aou])e", "", bare))
    return f" {' '.join(words)} "


def find(game: str, rules: Frozen, query: str) -> list[Hit]:
    """The entries that have every word of `query` in one language, best first."""
    words = folded(query).split()
    if not words:
        return []
    hits = (
        max((_hit(entry, page, words) for page in pages), key=lambda hit: hit.score)
        for entry, pages in _index(game, rules)
    )
    return sorted((hit for hit in hits if hit.score), key=lambda hit: -hit.score)


def excerpt(line: Line, query: str) -> str:
    """The start of a line, or where that would leave out the word found, the part around it."""
    start = _shortened(line.plain)
    wanted = folded(query).split()

    def has_word(text: str) -> bool:
        return any(_match(word, folded(text)) for word in wanted)

    words = line.text.split()
    place = next((place for place, word in enumerate(words) if has_word(word)), None)
    if place is None or has_word(start):
        return start
    # As early a start as keeps the line's end in sight, and at the latest just before the word.
    for first in range(max(place - _WORDS_BEFORE, 0) + 1):
        rest = replace(line, text=f"…{' '.join(words[first:])}").plain
        if len(rest) <= LONGEST_EXCERPT:
            break
    return _shortened(rest)


def _shortened(text: str) -> str:
    if len(text) <= LONGEST_EXCERPT:
        return text
    return text[:LONGEST_EXCERPT].rsplit(" ", 1)[0].rstrip(",;:.") + "…"


@lru_cache(maxsize=4)
def _index(game: str, rules: Frozen) -> Sequence[tuple[Entry, Sequence[_Page]]]:
    return [
        (entry, [_page(entry, rules, code) for code in LANGUAGES])
        for entry in entries_of(game).values()
    ]


def _page(entry: Entry, rules: Frozen, code: str) -> _Page:
    with speaking(code):
        lines = list(entry.lines(rules))
        terms, texts = [folded(line.term) for line in lines], [folded(line.text) for line in lines]
        return _Page(code, folded(_(entry.title)), terms, texts)


def _hit(entry: Entry, page: _Page, words: Sequence[str]) -> Hit:
    score = 0.0
    by_line = [0] * len(page.texts)
    for word in words:
        here = [
            max(_TERM * _match(word, term), _TEXT * _match(word, text))
            for term, text in zip(page.terms, page.texts, strict=True)
        ]
        best = max(_TITLE * _match(word, page.title), *here)
        if not best:
            return Hit(entry, 0, 0)
        # Of two equal matches, the entry that keeps coming back to the word is more about it.
        score += best + sum(map(bool, here)) / (len(here) + 1)
        by_line = [so_far + more for so_far, more in zip(by_line, here, strict=True)]
    line = 0 if all(_match(word, page.title) for word in words) else by_line.index(max(by_line))
    return Hit(entry, line, score * (1.5 if page.language == language() else 1))


def _match(word: str, text: str) -> int:
    """4 for the whole text, 3 for a whole word of it, 2 for a word's start, 1 for its inside."""
    if f" {word} " in text:
        return 4 if text.strip() == word else 3
    if f" {word}" in text:
        return 2
    return int(len(word) >= _INSIDE_FROM and word in text)
