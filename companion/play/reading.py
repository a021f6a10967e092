"""Reading the journal as it is shown: newest first, one line a roll, and only the pages wanted."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from companion.play import old_entries
from companion.play.journal import PAGE_SIZE, Entry, Journal
from companion.play.notes import Noted, Titled
from companion.play.page_index import PageIndex, people_in, titled_by
from companion.play.store import Store
from companion.rules.model import Item

PageFilter: TypeAlias = Callable[[str, PageIndex], bool]


class Line(NamedTuple):
    """An entry in its final form, at the time and place of its first."""

    entry: Entry
    number: int
    """Its place in the journal, from 0. Neither a new entry nor a lost page shifts it."""
    first_number: int
    """Lower than `number` where format 1 wrote one roll down several times."""
    earlier: tuple[Entry, ...] = ()
    """Its forms before it was corrected, oldest first."""


def lines(
    store: Store, journal: Journal, wanted: PageFilter | None = None, below: int | None = None
) -> Iterator[Line]:
    """Those of the wanted pages, and those that a wanted page corrects. Deleted notes are left out.

    A page is read only when the reader gets to it.
    """
    found = _with_old_rolls_folded(_Reader(store, journal, wanted, below).lines())
    return (line for line in found if line.entry.kind != Noted.kind or _has_text(line.entry))


def line_at(store: Store, journal: Journal, number: int) -> Line | None:
    line = next(lines(store, journal, below=number + 1), None)
    return line if line and line.number == number else None


def title_of(store: Store, journal: Journal, episode: int) -> Entry | None:
    """The entry that names `episode`. None is written before its episode has begun."""

    def wanted(_page: str, index: PageIndex) -> bool:
        return episode in index.titled

    for line in _Reader(store, journal, wanted, None).lines(since=episode):
        if titled_by(line.entry) == episode:
            return line.entry
    return None


@dataclass(frozen=True)
class Filter:
    character: Item | None = None
    edits: bool = True
    until: int | None = None
    """Pages that hold only later episodes are passed over."""

    def lines(self, store: Store, journal: Journal, below: int | None = None) -> Iterator[Line]:
        wanted = None if self == Filter() else self._page
        return (line for line in lines(store, journal, wanted, below) if self._keeps(line.entry))

    def _page(self, _page: str, index: PageIndex) -> bool:
        if self.until is not None and index.first_episode > self.until:
            return False
        if self.character is None:
            return self.edits or index.has_results
        return self._among((*index.in_results, *(index.in_edits if self.edits else ())))

    def _keeps(self, entry: Entry) -> bool:
        is_edit = entry.kind in (None, Titled.kind)
        return (self.edits or not is_edit) and self._among(people_in(entry))

    def _among(self, people: Iterable[int | str]) -> bool:
        who = self.character
        return who is None or any(each in (who.id, who.name) for each in people)


class _Reader:
    def __init__(
        self, store: Store, journal: Journal, wanted: PageFilter | None, below: int | None
    ) -> None:
        self._store = store
        self._journal = journal
        self._wanted = wanted
        self._below = journal.length if below is None else below
        self._corrections: dict[int | None, list[Entry | str]] = {}
        """Newest first. A page's id stands for the corrections in it, until they are needed."""
        self._chased: set[int] = set()

    def lines(self, since: int = 0) -> Iterator[Line]:
        pages = self._journal.pages
        yield from self._page(self._journal.recent, len(pages) * PAGE_SIZE)
        for place in reversed(range(len(pages))):
            page, first = pages[place], place * PAGE_SIZE
            if self._wanted is None and first < self._below:
                yield from self._page(self._store.read_page(page), first)
                continue
            index = self._store.read_index(page)
            if 0 < index.last_episode < since:
                return
            wanted = self._wanted is not None and self._wanted(page, index)
            low, high = index.ids
            if first < self._below and (wanted or any(low <= it <= high for it in self._chased)):
                yield from self._page(self._store.read_page(page), first)
            else:
                for corrected in index.corrects:
                    self._corrections.setdefault(corrected, []).append(page)
                self._chased.update(index.corrects if wanted else ())

    def _page(self, entries: Sequence[Entry], first: int) -> Iterator[Line]:
        for number, entry in reversed(list(enumerate(entries, first))):
            if entry.corrects is not None:
                self._corrections.setdefault(entry.corrects, []).append(entry)
                self._chased.add(entry.corrects)
                continue
            corrections = self._corrections.pop(entry.id, ())
            self._chased.discard(entry.id or 0)
            if number < self._below:
                *earlier, last = entry, *self._read(corrections, entry.id)[::-1]
                final = entry.corrected_by(last) if earlier else entry
                yield Line(final, number, number, tuple(earlier))

    def _read(self, corrections: Iterable[Entry | str], of: int | None) -> list[Entry]:
        return [
            entry
            for each in corrections
            for entry in (self._store.read_page(each)[::-1] if isinstance(each, str) else [each])
            if entry.corrects == of
        ]


def _with_old_rolls_folded(found: Iterable[Line]) -> Iterator[Line]:
    held: Line | None = None
    for line in found:
        if held and held.first_number == line.number + 1:
            first = held.earlier[0] if held.earlier else held.entry
            if old_entries.amends(first, line.entry):
                both = old_entries.as_one(held.entry, line.entry)
                held = Line(both, held.number, line.number, (line.entry, *held.earlier))
                continue
        if held:
            yield held
        held = line if line.entry.id is None else None
        if held is None:
            yield line
    if held:
        yield held


def _has_text(note: Entry) -> bool:
    return note.data.get("text") != ""
