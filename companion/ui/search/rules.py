"""Search through a game's rules, in all languages at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from companion.rules.model import Frozen
from companion.ui.kit.i18n import LANGUAGES, _, language, speaking
from companion.ui.reference.book import Chapter, Entry, chapters_of
from companion.ui.search.matching import Fit, Word, folded, words_of

_TITLE, _CHAPTER, _TERM, _TEXT = 16, 6, 4, 1
_SHORTEST_PART = 4
_LONGEST_WORD = 40
_LIKENESS = 0.82
_FILLER = 3
"""A word of no more letters may be missing, as "how" and "to" are from the rule on resting."""

Reading: TypeAlias = Sequence[Word]
"""What one typed word stands for: itself, the parts of a compound, or a word spelled like it."""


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
    chapter: str
    """With the other names that the entry goes by."""
    terms: Sequence[str]
    texts: Sequence[str]
    synonyms: Sequence[str]
    """Those of each line."""
    whole: str

    def fit(self, word: Word, text: str) -> Fit:
        """Only German has words inside words: "crit" has nothing to do with "escrito"."""
        fit = word.fit(text)
        return Fit.NONE if fit is Fit.INSIDE and self.language != "de" else fit


@dataclass(frozen=True)
class _Index:
    entries: Sequence[tuple[Entry, Sequence[_Page]]]
    vocabulary: str


def find(game: str, rules: Frozen, query: str) -> list[Hit]:
    """The entries that have every word of `query` in one language, best first."""
    index, words = _index(game, rules), words_of(query)
    readings = [_reading(word, index.vocabulary) for word in words]
    weighty = [
        each for word, each in zip(words, readings, strict=True) if len(word.spelled) > _FILLER
    ]
    return _hits(index, readings) or _hits(index, weighty)


def _hits(index: _Index, readings: Sequence[Reading]) -> list[Hit]:
    hits = (
        max((_hit(entry, page, readings) for page in pages), key=lambda hit: hit.score)
        for entry, pages in index.entries
    )
    return sorted((hit for hit in hits if hit.score), key=lambda hit: -hit.score)


def _reading(word: Word, vocabulary: str) -> Reading:
    """Guesses are only made for a word that no rule has."""
    spelled = word.spelled
    if word.fit(vocabulary) or not _SHORTEST_PART < len(spelled) <= _LONGEST_WORD:
        return [word]
    if parts := next(_compounds(spelled, vocabulary), None):
        return parts
    alike = (known for known in vocabulary.split() if known[0] == spelled[0])
    if close := get_close_matches(spelled, list(alike), 1, _LIKENESS):
        return [Word.of(close[0])]
    # A German compound is a kind of its last part: Giftschaden is Schaden.
    tails = (spelled[cut:] for cut in range(_SHORTEST_PART - 1, len(spelled) - _SHORTEST_PART))
    return [Word.of(next((tail for tail in tails if f" {tail} " in vocabulary), spelled))]


def _compounds(spelled: str, vocabulary: str) -> Iterator[list[Word]]:
    """Each way to cut it into known words, the longest first part first."""
    for cut in range(len(spelled) - _SHORTEST_PART, _SHORTEST_PART - 1, -1):
        head, tail = Word.of(spelled[:cut]), Word.of(spelled[cut:])
        if head.fit(vocabulary) >= Fit.STEM:
            if f" {tail.spelled} " in vocabulary or f" {tail.stem} " in vocabulary:
                yield [head, tail]
            elif rest := next(_compounds(tail.spelled, vocabulary), None):
                yield [head, *rest]


@lru_cache(maxsize=4)
def _index(game: str, rules: Frozen) -> _Index:
    entries = [
        (entry, [_page(chapter, entry, rules, code) for code in LANGUAGES])
        for chapter in chapters_of(game)
        for entry in chapter.entries
    ]
    words = {word for _entry, pages in entries for page in pages for word in page.whole.split()}
    return _Index(entries, f" {' '.join(sorted(words))} ")


def _page(chapter: Chapter, entry: Entry, rules: Frozen, code: str) -> _Page:
    with speaking(code):
        lines = list(entry.lines(rules))
        title = folded(_(entry.title))
        above = folded(f"{_(chapter.title)} {_(entry.also)}")
    terms, texts = [folded(line.term) for line in lines], [folded(line.text) for line in lines]
    synonyms = [folded(line.also) for line in lines]
    whole = "".join([title, above, *terms, *texts, *synonyms])
    return _Page(code, title, above, terms, texts, synonyms, whole)


def _hit(entry: Entry, page: _Page, readings: Sequence[Reading]) -> Hit:
    found = [[word for word in reading if page.fit(word, page.whole)] for reading in readings]
    if not all(found):
        return Hit(entry, 0, 0)
    words = [word for parts in found for word in parts]
    score = 0.0
    by_line = [0] * len(page.texts)
    for word in words:
        here = [
            max(
                _TERM * page.fit(word, term),
                _TEXT * page.fit(word, text),
                _CHAPTER * min(page.fit(word, synonyms), Fit.WORD),
            )
            for term, text, synonyms in zip(page.terms, page.texts, page.synonyms, strict=True)
        ]
        best = max(
            _TITLE * page.fit(word, page.title),
            _CHAPTER * min(page.fit(word, page.chapter), Fit.WORD),
            *here,
        )
        # Of two equal matches, the entry that keeps coming back to the word is more about it.
        score += best + sum(map(bool, here)) / (len(here) + 1)
        by_line = [so_far + more for so_far, more in zip(by_line, here, strict=True)]
    line = 0 if all(page.fit(word, page.title) for word in words) else by_line.index(max(by_line))
    share = len(words) / max(sum(map(len, readings)), 1)
    return Hit(entry, line, score * share**3 * (1.5 if page.language == language() else 1))
