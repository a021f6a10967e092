"""Deleted characters, each in a file of their own, so that a save need not write them again."""

from collections.abc import Iterable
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
        self._unread: dict[str, list[str]] = {}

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
        record, unread = saved.record, []
        found: dict[int, tuple[Item, str]] = {}
        for file in dict.fromkeys([*saved.head.deleted, *saved.head.awaited]):
            try:
                character = documents.load_character(self.sealed.read(file) or b"", record.game)
            except ValueError:
                unread.append(file)
            else:
                # A restore may have brought them back in the meantime.
                if file in saved.head.deleted or character.id not in _ids(record, found.values()):
                    found[id(character)] = character, file
        if not is_backup:
            self._known[record.id] = found
            self._unread[record.id] = unread
            if set(unread) - set(saved.head.awaited):
                self._disk.tell(Notice(Trouble.DELETED_LOST, "deleted", record.campaign.name))
        deleted = (*record.campaign.deleted, *(character for character, _file in found.values()))
        return replace(record, campaign=record.campaign.but(deleted=deleted)) if found else record

    def awaited(self, campaign_id: str) -> list[str]:
        """A save goes on naming them, as a program that syncs the folder may still bring them."""
        named = {file for _character, file in self._known.get(campaign_id, {}).values()}
        return [file for file in self._unread.get(campaign_id, ()) if file not in named]

    def file_of(self, campaign_id: str, character: Item) -> str | None:
        known = self._known.get(campaign_id, {}).get(id(character))
        return known[1] if known else None

    def in_use(self) -> set[str]:
        return {file for known in self._known.values() for _character, file in known.values()}

    def forget(self, campaign_id: str) -> None:
        self._known.pop(campaign_id, None)
        self._unread.pop(campaign_id, None)


def _ids(record: Record, found: Iterable[tuple[Item, str]]) -> set[int]:
    everyone = (*record.campaign.characters, *record.campaign.deleted, *(it for it, _ in found))
    return {each.id for each in everyone}
