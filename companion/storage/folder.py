"""Campaigns kept in a folder. It is the session's `Store`, and the screens' `Archive`."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Self

from companion.play.archive import Backup, Discarded, Notice, Occasion, Trouble
from companion.play.clock import now
from companion.play.jobs import Job
from companion.play.journal import Entry
from companion.play.page_index import PageIndex
from companion.play.record import Record
from companion.play.settings import Settings
from companion.play.transfer_flaws import Flaw
from companion.rules.model import Item
from companion.rules.refusal import Reason, Refusal
from companion.storage import atomic, documents
from companion.storage.backups import Backups
from companion.storage.campaign_files import CampaignFiles
from companion.storage.deleted import DeletedCharacters
from companion.storage.disk import Disk, is_newer
from companion.storage.lock import FolderBusy
from companion.storage.packing import pack
from companion.storage.pages import Pages
from companion.storage.tidying import Tidying

if TYPE_CHECKING:
    from companion.play.transfer import Parcel

__all__ = ["FolderBusy", "FolderStore"]

_WORKSPACE_NAME = re.compile("[0-9a-z-]+")


class FolderStore:
    def __init__(
        self,
        path: Path | str,
        *,
        read_only: bool = False,
        clock: Callable[[], datetime] = now,
    ) -> None:
        """Own the folder, or raise `FolderBusy`. A `read_only` store only looks, and always may.

        A folder that cannot be written to still opens; its saves fail until it can be.
        """
        self.path = Path(path)
        self._disk = disk = Disk(self.path, read_only)
        self._backups = Backups(self.path / "backups", clock)
        self._pages = Pages(disk)
        self._deleted = DeletedCharacters(disk)
        self._files = CampaignFiles(disk, self._backups, self._deleted)
        sealed = (self._pages.sealed, self._deleted.sealed)
        self._tidying = Tidying(disk, self._files, self._backups, sealed)
        try:
            self._files.finish_step()
        except FolderBusy:
            raise
        except OSError:
            pass
        self._files.tell_of_missing()

    def close(self) -> None:
        self._disk.lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Campaigns

    def campaign_ids(self) -> list[str]:
        return self._files.ids()

    def load(self, campaign_id: str) -> Record | None:
        return self._files.load(campaign_id)

    def save(self, record: Record) -> None:
        self._files.save(record)

    def save_together(self, records: Mapping[str, Record | None]) -> None:
        self._files.save_together(records)

    def remove(self, campaign_id: str) -> None:
        self._files.remove(campaign_id)

    def tidy(self, held: Iterable[Record]) -> None:
        if self._disk.needs_tidying:
            pages = {page for record in held for page in record.journal.pages}
            # What failed is not tried again at every tap.
            self._disk.needs_tidying = False
            self._tidying.tidy(pages | self._pages.arriving | self._deleted.in_use())

    def drop_leftovers(self) -> None:
        """Remove what only unsaved campaigns refer to, as those are being given up."""
        self._tidying.tidy(set())

    # Journal pages

    def write_page(self, entries: Sequence[Entry]) -> str:
        return self._pages.write(entries)

    def read_page(self, page_id: str) -> Sequence[Entry]:
        return self._pages.read(page_id)

    def read_index(self, page_id: str) -> PageIndex:
        return self._pages.index(page_id)

    def take_pages(self, packed: Mapping[str, bytes]) -> Job[None]:
        return self._pages.take(packed)

    # Settings

    def load_settings(self) -> Settings:
        file = self.path / "settings.json"
        try:
            return self._disk.read(file, documents.load_settings) or Settings()
        except ValueError:
            self._disk.tell(Notice(Trouble.SETTINGS_RESET, self._disk.set_aside(file)))
            return Settings()

    def save_settings(self, settings: Settings) -> None:
        file = self.path / "settings.json"
        if file not in self._disk.untouchable:
            self._disk.own()
            atomic.write(file, documents.dump_settings(settings))

    # Workspace

    def workspace_names(self) -> list[str]:
        files = (self.path / "workspace").glob("*.json")
        return sorted(file.stem for file in files if _WORKSPACE_NAME.fullmatch(file.stem))

    def read_workspace(self, name: str) -> bytes | None:
        try:
            return self._workspace(name).read_bytes()
        except OSError:
            return None

    def write_workspace(self, name: str, content: bytes) -> None:
        if not self._disk.read_only:
            self._disk.own()
            atomic.write(self._workspace(name), content, durable=False)

    def remove_workspace(self, name: str) -> None:
        if not self._disk.read_only:
            self._disk.own()
            self._workspace(name).unlink(missing_ok=True)

    def _workspace(self, name: str) -> Path:
        if not _WORKSPACE_NAME.fullmatch(name):
            raise ValueError(f"not a workspace name: {name!r}")
        return self.path / "workspace" / f"{name}.json"

    # Notices and backups

    def notices(self) -> list[Notice]:
        return [notice for notice, shown in self._disk.notices.items() if shown]

    def dismiss(self, notice: Notice) -> None:
        self._disk.notices[notice] = False
        campaign_id = Path(notice.file).stem
        if notice.trouble is Trouble.MISSING and campaign_id not in self.campaign_ids():
            with suppress(OSError):
                self._files.keep_last_copy(campaign_id)

    def still_missing(self) -> list[Notice]:
        """Dismissed or not, until each is brought back or deleted for good."""
        stored = self.campaign_ids()
        gone = (key for key in sorted(self._backups.campaign_ids()) if key not in stored)
        copies = (copy for key in gone for copy in self._backups.with_mirror(key))
        return [self._files.missing_notice(it) for it in copies if it.occasion is Occasion.MISSING]

    def backups(self) -> list[Backup]:
        stored = self.campaign_ids()
        found: list[Backup] = []
        for campaign_id in sorted(self._backups.campaign_ids()):
            copies = self._backups.dated if campaign_id in stored else self._backups.with_mirror
            found += copies(campaign_id)
        return found

    def open_backup(self, backup: Backup) -> Record:
        try:
            return self._deleted.joined(self._files.open_backup(backup), is_backup=True)
        except OSError as error:
            raise Refusal(Reason.GONE) from error
        except ValueError as error:
            if is_newer(error):
                raise
            raise Refusal(Flaw.NOT_OURS) from error

    def back_up(self, campaign_id: str, occasion: Occasion = Occasion.ROUTINE) -> None:
        self._files.back_up(campaign_id, occasion)

    # What only the player may remove

    def discarded(self) -> list[Discarded]:
        return self._tidying.discarded()

    def delete_for_good(self, item: Discarded) -> None:
        self._tidying.delete(item)

    def size_of_deleted(self, record: Record, character: Item) -> int:
        if file := self._deleted.file_of(record.id, character):
            return self._deleted.sealed.size(file)
        return len(pack(documents.dump_character(record.game, character)))

    def delete_character_for_good(self, record: Record, character: Item) -> None:
        if file := self._deleted.file_of(record.id, character):
            own = {self._files.file(record.id), *self._backups.files(record.id)}
            others = (root for root in self._tidying.roots() if root not in own)
            if self._tidying.unmentioned({file}, others):
                self._deleted.sealed.remove(file)

    # Import and export. Their code is loaded on first use, to keep start-up short.

    def writing(self, parcel: "Parcel") -> Job[bytes]:
        from companion.storage.exporting import writing

        return writing(parcel)

    def to_code(self, parcel: "Parcel") -> str:
        from companion.storage.exporting import to_code

        return to_code(parcel)

    def reading(self, source: bytes | str | BinaryIO) -> Job["Parcel"]:
        from companion.storage.importing import reading

        def find(sealed_id: str) -> bytes | None:
            return self._pages.sealed.find(sealed_id) or self._deleted.sealed.find(sealed_id)

        return reading(source, find)
