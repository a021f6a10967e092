"""Storage that touches no disk, so that thousands of taps cost nothing and leave nothing."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from companion.play.archive import Backup, Discarded, Notice, Occasion
from companion.play.jobs import Job
from companion.play.journal import Entry
from companion.play.page_index import PageIndex
from companion.play.record import Record
from companion.play.settings import Settings
from companion.play.transfer import Parcel
from companion.rules.model import Item
from companion.storage import exporting, importing


class PropStore:
    """A `Store` and an `Archive` that show what they are given, and forget what is saved."""

    def __init__(self) -> None:
        self.troubles: list[Notice] = []
        self.copies: dict[Backup, Record] = {}

    def keep_copy(
        self, record: Record, at: datetime, occasion: Occasion = Occasion.ROUTINE
    ) -> None:
        self.copies[Backup(record.id, at, at.isoformat(), occasion)] = record

    def campaign_ids(self) -> Sequence[str]:
        return ()

    def load(self, campaign_id: str) -> Record | None:
        return None

    def save(self, record: Record) -> None:
        pass

    def save_together(self, records: Mapping[str, Record | None]) -> None:
        pass

    def tidy(self, held: Iterable[Record]) -> None:
        pass

    def remove(self, campaign_id: str) -> None:
        pass

    def write_page(self, entries: Sequence[Entry]) -> str:
        raise NotImplementedError("no way through the app is a page of the journal long")

    def read_index(self, page_id: str) -> PageIndex:
        return PageIndex.of(self.read_page(page_id))

    def read_page(self, page_id: str) -> Sequence[Entry]:
        return ()

    def load_settings(self) -> Settings:
        return Settings()

    def save_settings(self, settings: Settings) -> None:
        pass

    def workspace_names(self) -> Sequence[str]:
        return ()

    def read_workspace(self, name: str) -> bytes | None:
        return None

    def write_workspace(self, name: str, content: bytes) -> None:
        pass

    def remove_workspace(self, name: str) -> None:
        pass

    def notices(self) -> Sequence[Notice]:
        return self.troubles

    def dismiss(self, notice: Notice) -> None:
        pass

    def backups(self) -> Sequence[Backup]:
        return list(self.copies)

    def open_backup(self, backup: Backup) -> Record:
        return self.copies[backup]

    def back_up(self, campaign_id: str, occasion: Occasion = Occasion.ROUTINE) -> None:
        pass

    def discarded(self) -> Sequence[Discarded]:
        lasting = (copy for copy in self.copies if copy.occasion.lasts)
        return [
            Discarded(it.file, it, it.occasion is Occasion.DELETED, 1_400_000) for it in lasting
        ]

    def delete_for_good(self, item: Discarded) -> None:
        self.copies = {copy: record for copy, record in self.copies.items() if copy != item.copy}

    def size_of_deleted(self, record: Record, character: Item) -> int:
        return len(character.model_dump_json())

    def delete_character_for_good(self, record: Record, character: Item) -> None:
        pass

    def take_pages(self, packed: Mapping[str, bytes]) -> Job[None]:
        yield from ()

    def writing(self, parcel: Parcel) -> Job[bytes]:
        return exporting.writing(parcel)

    def to_code(self, parcel: Parcel) -> str:
        return exporting.to_code(parcel)

    def reading(self, source: bytes | str) -> Job[Parcel]:
        return importing.reading(source)
