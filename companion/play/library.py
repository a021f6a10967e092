"""The campaigns in memory, and which of them still have to reach the store."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from companion.play.journal import PAGE_SIZE, Entry, Journal
from companion.play.record import Record
from companion.play.store import Store


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.settings = store.load_settings()
        self.save_error: OSError | None = None
        self.on_flush: list[Callable[[], None]] = []
        """Called before the campaigns are written. One that fails never holds them up."""
        self.workspace_unsaved = False
        self.held: Callable[[], Iterable[Record]] = tuple
        """The states that undo could bring back. Their journals' pages must stay."""
        self._records: dict[str, Record | None] = {}
        self._unsaved: set[str] = set()
        self._settings_unsaved = False

    def get(self, campaign_id: str) -> Record | None:
        if campaign_id not in self._records:
            stored = campaign_id in self.store.campaign_ids()
            self._records[campaign_id] = self.store.load(campaign_id) if stored else None
        return self._records[campaign_id]

    def all(self) -> Iterator[Record]:
        """Every campaign that opens, saved or not. Each is read when it is reached."""
        for campaign_id in dict.fromkeys([*self.store.campaign_ids(), *self._records]):
            if record := self.get(campaign_id):
                yield record

    def is_unopened(self, campaign_id: str) -> bool:
        """Its file is there, but would not open."""
        has_file = campaign_id in self.store.campaign_ids() and campaign_id not in self._unsaved
        return has_file and self.get(campaign_id) is None

    def set(self, campaign_id: str, record: Record | None, *, save: bool = True) -> None:
        """Replace a campaign, or with None remove it."""
        self._records[campaign_id] = record
        if save:
            self._unsaved.add(campaign_id)
        else:
            self._unsaved.discard(campaign_id)

    def configure(self, **changes: Any) -> None:
        settings = self.settings.but(**changes)
        self._settings_unsaved |= settings != self.settings
        self.settings = settings

    def newest_first(self, journal: Journal) -> Iterator[Entry]:
        return (entry for _number, entry in self.numbered(journal))

    def numbered(self, journal: Journal, below: int | None = None) -> Iterator[tuple[int, Entry]]:
        """Entries newest first, with numbers that neither a lost page nor a new entry shifts.

        The oldest is number 0. A sealed page is read only when the reader gets to it.
        """
        for index in range(len(journal.pages), -1, -1):
            first = index * PAGE_SIZE
            if below is None or first < below:
                sealed = index < len(journal.pages)
                entries = self.store.read_page(journal.pages[index]) if sealed else journal.recent
                wanted = entries if below is None else entries[: below - first]
                yield from reversed(list(enumerate(wanted, first)))

    def shortened(self, journal: Journal, length: int) -> Journal:
        """The first `length` entries. A page that they end in is opened again."""
        sealed = len(journal.pages) * PAGE_SIZE
        if length > sealed or not journal.pages:
            return journal.but(recent=journal.recent[: length - sealed])
        # As after a save, the newest entry is in no page.
        whole = max(length - 1, 0) // PAGE_SIZE
        reopened = self.store.read_page(journal.pages[whole])[: length - whole * PAGE_SIZE]
        return journal.but(pages=journal.pages[:whole], recent=tuple(reopened))

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved) or self._settings_unsaved or self.workspace_unsaved

    def unsaved(self) -> list[Record]:
        return [record for key in sorted(self._unsaved) if (record := self._records[key])]

    def flush(self, *, tidy: bool = True) -> None:
        """Write what changed. What fails stays in memory, in `save_error`, and due for a retry."""
        self.save_error = None
        for write in self.on_flush:
            with suppress(OSError):
                write()
        self.workspace_unsaved = False
        try:
            self._write(sorted(self._unsaved))
        except OSError as error:
            self.save_error = error
            # Deleting is how the player makes room on a full disk.
            for campaign_id in sorted(key for key in self._unsaved if not self._records[key]):
                with suppress(OSError):
                    self._write([campaign_id])
        if self._settings_unsaved:
            try:
                self.store.save_settings(self.settings)
                self._settings_unsaved = False
            except OSError as error:
                self.save_error = error
        if tidy:
            self.tidy()

    def tidy(self) -> None:
        with suppress(OSError):
            self.store.tidy(self._in_memory())

    def _in_memory(self) -> Iterator[Record]:
        yield from filter(None, self._records.values())
        yield from self.held()

    def _write(self, campaign_ids: Sequence[str]) -> None:
        """An import changes several campaigns, and a kill must not leave only some changed."""
        records = {key: self._records[key] for key in campaign_ids}
        for key, record in records.items():
            records[key] = record and replace(record, journal=self._sealed(record.journal))
        if len(records) > 1:
            self.store.save_together(records)
        elif records:
            [(key, record)] = records.items()
            self.store.save(record) if record else self.store.remove(key)
        self._records |= records
        self._unsaved -= records.keys()

    def _sealed(self, journal: Journal) -> Journal:
        """Pages go first: until the campaign names them they are only spare files."""
        # The newest entry stays open, because typing may still be merged into it.
        full = max(len(journal.recent) - 1, 0) // PAGE_SIZE * PAGE_SIZE
        if not full:
            return journal
        pages: Sequence[str] = [
            self.store.write_page(journal.recent[start : start + PAGE_SIZE])
            for start in range(0, full, PAGE_SIZE)
        ]
        return Journal(pages=(*journal.pages, *pages), recent=journal.recent[full:])


def is_placeholder(library: Library, record: Record) -> bool:
    """The blank campaign that a first start shows, until something happens in it."""
    return (
        not record.journal.length
        and record.campaign == Record.blank(record.game).campaign
        and record.id not in library.store.campaign_ids()
    )
