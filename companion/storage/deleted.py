"""Deleted characters, each in a file of their own, so that a save need not write them again."""

from contextlib import suppress
from dataclasses import replace

from companion.play.archive import Notice, Trouble
from companion.play.record import Record
from companion.rules.model import Item
from companion.storage import documents
from companion.storage.disk import Disk
from companion.storage.documents import Saved
from companion.storage.sealed import Sealed


class DeletedCharacters:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.sealed = Sealed(disk, "deleted")
        self._known: dict[str, dict[int, tuple[Item, str]]] = {}
        """For each campaign as last saved or loaded, by `id()`: a character and their file."""

    def seal(self, record: Record) -> list[str]:
        known, now = self._known.get(record.id, {}), {}
        for character in record.campaign.deleted:
            now[id(character)] = known.get(id(character)) or (
                character,
                self.sealed.write(documents.dump_character(record.game, character)),
            )
        self._disk.needs_tidying |= now.keys() != known.keys()
        self._known[record.id] = now
        return [file for _character, file in now.values()]

    def joined(self, saved: Saved, *, is_backup: bool = False) -> Record:
        """A backup quietly lacks those who have been deleted for good since."""
        record, found = saved.record, {}
        for file in saved.head.deleted:
            with suppress(ValueError):
                character = documents.load_character(self.sealed.read(file) or b"", record.game)
                found[id(character)] = character, file
        if not is_backup:
            self._known[record.id] = found
            if len(found) < len(saved.head.deleted):
                self._disk.tell(Notice(Trouble.DELETED_LOST, "deleted", record.campaign.name))
        deleted = (*record.campaign.deleted, *(character for character, _file in found.values()))
        return replace(record, campaign=record.campaign.but(deleted=deleted)) if found else record

    def file_of(self, campaign_id: str, character: Item) -> str | None:
        known = self._known.get(campaign_id, {}).get(id(character))
        return known[1] if known else None

    def in_use(self) -> set[str]:
        return {file for known in self._known.values() for _character, file in known.values()}

    def forget(self, campaign_id: str) -> None:
        self._known.pop(campaign_id, None)
