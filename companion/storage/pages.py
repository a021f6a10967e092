"""The sealed pages of all journals, and beside each its index."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from companion.play.archive import Notice, Trouble
from companion.play.jobs import Job
from companion.play.journal import Entry
from companion.play.page_index import VERSION, PageIndex
from companion.storage import atomic, documents
from companion.storage.disk import Disk, is_newer
from companion.storage.packing import pack, unpack
from companion.storage.sealed import INDEX, Sealed
from companion.storage.serialising import to_json

PAGES_IN_MEMORY = 8


class Pages:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.sealed = Sealed(disk, "pages")
        self.arriving: set[str] = set()
        """Those of an import, which no campaign names yet."""
        self._recent: dict[str, Sequence[Entry]] = {}
        """The pages read last, the very last at the end."""
        self._indexes: dict[str, PageIndex] = {}

    def write(self, entries: Sequence[Entry]) -> str:
        page_id = self.sealed.write(documents.dump_page(entries))
        self._write_index(page_id, entries)
        return page_id

    def take(self, packed: Mapping[str, bytes]) -> Job[None]:
        self.arriving = set(packed)
        try:
            if packed:
                self._disk.own()
                self._disk.known.add(self.arriving - self.sealed.ids())
            for done, content in enumerate(map(unpack, packed.values()), 1):
                self._write_index(self.sealed.write(content), documents.load_page(content))
                yield done / len(packed)
        finally:
            self.arriving = set()
            self._disk.needs_tidying = True

    def read(self, page_id: str) -> Sequence[Entry]:
        try:
            entries = self._recent.pop(page_id, None) or self._parse(page_id)
        except ValueError as error:
            trouble = Trouble.NEWER if is_newer(error) else Trouble.JOURNAL_GAP
            self._disk.tell(Notice(trouble, "pages"))
            return ()
        self._recent[page_id] = entries
        if len(self._recent) > PAGES_IN_MEMORY:
            del self._recent[next(iter(self._recent))]
        return entries

    def index(self, page_id: str) -> PageIndex:
        """It is worked out again whenever it is missing, damaged or of another version."""
        if page_id not in self._indexes:
            try:
                content = unpack(self.sealed.file(page_id, INDEX).read_bytes())
                index = PageIndex.model_validate_json(content)
            except (OSError, ValueError):
                index = None
            if index is None or index.version != VERSION:
                if not (entries := self.read(page_id)):
                    return PageIndex.of(())
                index = self._write_index(page_id, entries)
            self._indexes[page_id] = index
        return self._indexes[page_id]

    def _parse(self, page_id: str) -> Sequence[Entry]:
        return documents.load_page(self.sealed.read(page_id) or b"")

    def _write_index(self, page_id: str, entries: Sequence[Entry]) -> PageIndex:
        index = PageIndex.of(entries)
        with suppress(OSError):
            self._disk.own()
            atomic.write(self.sealed.file(page_id, INDEX), pack(to_json(index)), durable=False)
        return index
