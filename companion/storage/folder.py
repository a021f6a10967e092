"""Campaigns kept in a folder. It is the session's `Store`, and the screens' `Archive`."""

import errno
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar
from zlib import crc32

from companion.play.archive import Backup, Notice, Trouble
from companion.play.clock import now
from companion.play.journal import Entry
from companion.play.page_index import PageIndex
from companion.play.record import Record
from companion.play.settings import Settings
from companion.play.transfer_flaws import Flaw
from companion.rules.refusal import Reason, Refusal
from companion.storage import atomic, documents
from companion.storage.backups import Backups
from companion.storage.lock import FolderBusy, FolderLock

if TYPE_CHECKING:
    from companion.play.transfer import Parcel

__all__ = ["FolderBusy", "FolderStore"]

T = TypeVar("T")

_PAGE_TWINS = "backups/pages"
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
        self._read_only = read_only
        self._lock = FolderLock(self.path)
        self._backups = Backups(self.path / "backups", clock)
        self._notices: dict[Notice, bool] = {}
        self._untouchable: set[Path] = set()
        self._last_seen: dict[Path, tuple[int, int] | None] = {}
        try:
            self._own()
        except FolderBusy:
            raise
        except OSError:
            pass

    def close(self) -> None:
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Campaigns

    def campaign_ids(self) -> list[str]:
        files = (self.path / "campaigns").glob("*.json")
        return sorted(file.stem for file in files if re.match(documents.ID_PATTERN, file.stem))

    def load(self, campaign_id: str) -> Record | None:
        file = self._file("campaigns", campaign_id)
        self._last_seen[file] = _fingerprint(file)
        try:
            return self._read(file, lambda content: documents.load_record(content, campaign_id))
        except ValueError:
            return self._recover(campaign_id)

    def save(self, record: Record) -> None:
        file = self._file("campaigns", record.id)
        self._own(file)
        if _fingerprint(file) != self._last_seen.get(file):
            # Something else wrote here, such as a program that syncs folders.
            self.back_up(record.id)
        elif self._backups.is_due(record.id):
            with suppress(OSError):
                self.back_up(record.id)
        content = documents.dump_record(record)
        atomic.write(file, content)
        self._last_seen[file] = _fingerprint(file)
        with suppress(OSError):
            self._backups.mirror(record.id, content)

    def remove(self, campaign_id: str) -> None:
        """The campaign lives on in its backups."""
        self.back_up(campaign_id)
        self._backups.drop_mirror(campaign_id)
        self._file("campaigns", campaign_id).unlink(missing_ok=True)

    # Journal pages

    def write_page(self, entries: Sequence[Entry]) -> str:
        from hashlib import blake2s

        self._own()
        content = documents.dump_page(entries)
        page_id = blake2s(content, digest_size=16).hexdigest()
        atomic.write(self._file("pages", page_id), content)
        with suppress(OSError):
            atomic.write(self._file(_PAGE_TWINS, page_id), content, durable=False)
        return page_id

    def read_index(self, page_id: str) -> PageIndex:
        return PageIndex.of(self.read_page(page_id))

    def read_page(self, page_id: str) -> Sequence[Entry]:
        if (entries := self._page("pages", page_id)) is not None:
            return entries
        if (entries := self._page(_PAGE_TWINS, page_id)) is None:
            self._tell(Notice(Trouble.JOURNAL_GAP, "pages"))
            return ()
        self._tell(Notice(Trouble.JOURNAL_MENDED, "pages"))
        file, content = self._file("pages", page_id), documents.dump_page(entries)
        with suppress(OSError):
            self._own(file)
            if file.exists():
                self._set_aside(file, content)
            else:
                atomic.write(file, content)
        return entries

    def _page(self, folder: str, page_id: str) -> Sequence[Entry] | None:
        try:
            return self._read(self._file(folder, page_id), documents.load_page)
        except ValueError:
            return None

    # Settings

    def load_settings(self) -> Settings:
        file = self.path / "settings.json"
        try:
            return self._read(file, documents.load_settings) or Settings()
        except ValueError:
            self._tell(Notice(Trouble.SETTINGS_RESET, self._set_aside(file, None)))
            return Settings()

    def save_settings(self, settings: Settings) -> None:
        file = self.path / "settings.json"
        if file not in self._untouchable:
            self._own()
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
        if not self._read_only:
            self._own()
            atomic.write(self._workspace(name), content, durable=False)

    def remove_workspace(self, name: str) -> None:
        if not self._read_only:
            self._own()
            self._workspace(name).unlink(missing_ok=True)

    def _workspace(self, name: str) -> Path:
        if not _WORKSPACE_NAME.fullmatch(name):
            raise ValueError(f"not a workspace name: {name!r}")
        return self.path / "workspace" / f"{name}.json"

    # Notices and backups

    def notices(self) -> list[Notice]:
        return [notice for notice, shown in self._notices.items() if shown]

    def dismiss(self, notice: Notice) -> None:
        self._notices[notice] = False

    def backups(self) -> list[Backup]:
        stored = self.campaign_ids()
        found: list[Backup] = []
        for campaign_id in self._backups.campaign_ids():
            copies = self._backups.dated if campaign_id in stored else self._backups.with_mirror
            found += copies(campaign_id)
        return sorted(found, key=lambda backup: backup.at, reverse=True)

    def open_backup(self, backup: Backup) -> Record:
        try:
            content = self._backups.path(backup).read_bytes()
            return documents.load_record(content, backup.campaign_id)
        except OSError as error:
            raise Refusal(Reason.GONE) from error
        except ValueError as error:
            if _is_newer(error):
                raise
            raise Refusal(Flaw.NOT_OURS) from error

    def back_up(self, campaign_id: str) -> None:
        file = self._file("campaigns", campaign_id)
        self._own(file)
        with suppress(FileNotFoundError):
            self._backups.keep(campaign_id, file.read_bytes())

    # Import and export. Their code is loaded on first use, to keep start-up short.

    def to_file(self, parcel: "Parcel") -> bytes:
        from companion.storage.exporting import to_file

        return to_file(parcel)

    def to_code(self, parcel: "Parcel") -> str:
        from companion.storage.exporting import to_code

        return to_code(parcel)

    def read(self, source: bytes | str) -> "Parcel":
        from companion.storage.importing import read

        return read(source, lambda page: self._page("pages", page) or self._page(_PAGE_TWINS, page))

    def _file(self, folder: str, file_id: str) -> Path:
        if not re.fullmatch(documents.ID_PATTERN, file_id):
            raise ValueError(f"not an id: {file_id!r}")
        return self.path / folder / f"{file_id}.json"

    def _own(self, file: Path | None = None) -> None:
        """Every write starts here."""
        if self._read_only or file in self._untouchable:
            raise OSError(errno.EPERM, "This must not be changed", str(file or self.path))
        self._lock.acquire()

    def _read(self, file: Path, parse: Callable[[bytes], T]) -> T | None:
        """None if the file is absent or must be left alone; `ValueError` if it is damaged."""
        try:
            return parse(file.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            trouble = Trouble.UNREADABLE
        except ValueError as error:
            if not _is_newer(error):
                raise
            trouble = Trouble.NEWER
        self._untouchable.add(file)
        self._tell(Notice(trouble, self._name(file)))
        return None

    def _recover(self, campaign_id: str) -> Record | None:
        file = self._file("campaigns", campaign_id)
        for backup in self._backups.with_mirror(campaign_id):
            with suppress(Refusal):
                record = self.open_backup(backup)
                kept_as = self._set_aside(file, documents.dump_record(record))
                self._tell(Notice(Trouble.RECOVERED, kept_as, record.campaign.name, backup.at))
                return record
        self._tell(Notice(Trouble.DAMAGED, self._set_aside(file, None)))
        return None

    def _set_aside(self, file: Path, replacement: bytes | None) -> str:
        """Move a damaged file to `damaged/`, and say where it is now."""
        # If this fails, the next save finds a file it does not know and backs it up first.
        self._last_seen.pop(file, None)
        try:
            self._own()
            content = file.read_bytes()
            aside = self.path / "damaged" / f"{file.stem}-{crc32(content):08x}.json"
            atomic.write(aside, content)
            if replacement is None:
                file.unlink()
            else:
                atomic.write(file, replacement)
        except OSError:
            return self._name(file)
        return self._name(aside)

    def _name(self, file: Path) -> str:
        return file.relative_to(self.path).as_posix()

    def _tell(self, notice: Notice) -> None:
        self._notices.setdefault(notice, True)


def _is_newer(error: ValueError) -> bool:
    return isinstance(error, Refusal) and error.reason is Flaw.NEWER


def _fingerprint(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
