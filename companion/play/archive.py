"""What the screens need from storage besides saving: notices, backups, import and export."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Protocol

from companion.play.jobs import Job
from companion.play.record import Record
from companion.rules.model import Item

if TYPE_CHECKING:
    from companion.play.transfer import Parcel

KEEP_DAYS_OF_USE = 30
"""For the copy made before a restore or an import replaces anything."""


class Trouble(StrEnum):
    RECOVERED = auto()
    """A campaign's file was damaged, and its last good copy was opened."""
    DAMAGED = auto()
    """A campaign's file was damaged, and no copy of it opens."""
    NEWER = auto()
    """A newer version wrote the file. It is never written to."""
    UNREADABLE = auto()
    """The system would not hand the file over. It is never written to."""
    FOREIGN = auto()
    """Another campaign's file was copied over this one's, whose last copy was opened."""
    DISPLACED = auto()
    """While the app was closed, a file that lacks the last save took the campaign's place."""
    CHANGED_OUTSIDE = auto()
    """Another program changed a campaign's file while the app had it open."""
    MISSING = auto()
    """A campaign's file is gone, though the player did not delete it."""
    MENDED = auto()
    """A journal page or a deleted character was missing or altered, and its twin was read."""
    DELETED_LOST = auto()
    """Neither a deleted character's file nor its twin can be read."""
    JOURNAL_GAP = auto()
    """Neither a sealed page of a journal nor its twin can be read."""
    SETTINGS_RESET = auto()


@dataclass(frozen=True)
class Notice:
    trouble: Trouble
    file: str
    """Where the file is now, from the data folder."""
    campaign: str = ""
    """The name of the campaign."""
    copy_from: datetime | None = None


class Occasion(StrEnum):
    """Why a copy was made, which decides how long it stays."""

    ROUTINE = auto()
    RESTORE = auto()
    IMPORT = auto()
    DELETED = auto()
    MISSING = auto()
    DISPLACED = auto()

    @property
    def lasts(self) -> bool:
        """Until the player deletes it for good."""
        return self in (Occasion.DELETED, Occasion.MISSING, Occasion.DISPLACED)


@dataclass(frozen=True)
class Backup:
    campaign_id: str
    at: datetime
    file: str
    occasion: Occasion = Occasion.ROUTINE


@dataclass(frozen=True)
class Discarded:
    """A campaign's last copy, or a damaged file."""

    file: str
    copy: Backup | None = None
    is_gone: bool = False
    """The campaign is no longer here, and this stands for all its backups."""
    size: int = 0
    """The bytes that deleting it for good frees."""


class Archive(Hashable, Protocol):
    """Reading a parcel or a backup raises a `Refusal` whose reason is a `transfer.Flaw`."""

    def notices(self) -> Sequence[Notice]:
        """What went wrong with the files read so far, until it is dismissed."""

    def dismiss(self, notice: Notice) -> None: ...

    def backups(self) -> Sequence[Backup]:
        """Each campaign's, newest first, removed ones too. No file is opened for this."""

    def open_backup(self, backup: Backup) -> Record: ...

    def back_up(self, campaign_id: str, occasion: Occasion = Occasion.ROUTINE) -> None:
        """Keep the campaign as it is on disk, before it is replaced. May raise `OSError`."""

    def discarded(self) -> Sequence[Discarded]: ...

    def delete_for_good(self, item: Discarded) -> None:
        """Its journal's pages go when the store is next tidied."""

    def size_of_deleted(self, record: Record, character: Item) -> int: ...

    def delete_character_for_good(self, record: Record, character: Item) -> None:
        """Frees their room at once, as the save that drops them may need it."""

    def take_pages(self, packed: Mapping[str, bytes]) -> Job[None]:
        """Keep the sealed pages of a parcel that was read. May raise `OSError`."""

    def writing(self, parcel: "Parcel") -> Job[bytes]:
        """The parcel as a file."""

    def to_code(self, parcel: "Parcel") -> str: ...

    def reading(self, source: bytes | str) -> Job["Parcel"]:
        """The parcel in a file, a code, or a link or message that holds a code."""
