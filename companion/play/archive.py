"""What the screens need from storage besides saving: notices, backups, import and export."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Protocol

from companion.play.record import Record

if TYPE_CHECKING:
    from companion.play.transfer import Parcel


class Trouble(StrEnum):
    RECOVERED = auto()
    """A campaign's file was damaged, and its last good copy was opened."""
    DAMAGED = auto()
    """A campaign's file was damaged, and no copy of it opens."""
    NEWER = auto()
    """A newer version wrote the file. It is never written to."""
    UNREADABLE = auto()
    """The system would not hand the file over. It is never written to."""
    JOURNAL_MENDED = auto()
    """A sealed page of a journal was missing or damaged, and its twin was read."""
    JOURNAL_GAP = auto()
    """Neither a sealed page of a journal nor its twin can be read."""
    SETTINGS_RESET = auto()


@dataclass(frozen=True)
class Notice:
    trouble: Trouble
    file: str
    """Where the file is now, from the data folder."""
    campaign: str = ""
    """The name of the campaign that was recovered."""
    copy_from: datetime | None = None


@dataclass(frozen=True)
class Backup:
    campaign_id: str
    at: datetime
    file: str


class Archive(Hashable, Protocol):
    """Reading a parcel or a backup raises a `Refusal` whose reason is a `transfer.Flaw`."""

    def notices(self) -> Sequence[Notice]:
        """What went wrong with the files read so far, until it is dismissed."""

    def dismiss(self, notice: Notice) -> None: ...

    def backups(self) -> Sequence[Backup]:
        """Newest first, those of removed campaigns included. No file is opened for this."""

    def open_backup(self, backup: Backup) -> Record: ...

    def back_up(self, campaign_id: str) -> None:
        """Keep the campaign as it is on disk, before it is replaced. May raise `OSError`."""

    def to_file(self, parcel: "Parcel") -> bytes: ...

    def to_code(self, parcel: "Parcel") -> str: ...

    def read(self, source: bytes | str) -> "Parcel":
        """The parcel in a file, a code, or a link or message that holds a code."""
