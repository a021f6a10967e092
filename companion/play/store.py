"""What a session needs from storage. Every write may raise `OSError`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from companion.play.journal import Entry
from companion.play.page_index import PageIndex
from companion.play.record import Record
from companion.play.settings import Settings


class Store(Protocol):
    def campaign_ids(self) -> Sequence[str]: ...

    def load(self, campaign_id: str) -> Record | None:
        """None if it cannot be opened; the other campaigns must still open."""

    def save(self, record: Record) -> None:
        """Write the whole record or nothing."""

    def save_together(self, records: Mapping[str, Record | None]) -> None:
        """Save, or for None remove, all of them or none."""

    def remove(self, campaign_id: str) -> None:
        """Its last copy stays until it is deleted for good. This needs no free room."""

    def tidy(self, held: Iterable[Record]) -> None:
        """When it is due, remove what neither a file nor one of `held` refers to."""

    def write_page(self, entries: Sequence[Entry]) -> str:
        """Keep a full page of the journal, and return its id."""

    def read_page(self, page_id: str) -> Sequence[Entry]: ...

    def read_index(self, page_id: str) -> PageIndex:
        """What the page holds, at far less cost than reading it."""

    def load_settings(self) -> Settings: ...

    def save_settings(self, settings: Settings) -> None: ...

    def workspace_names(self) -> Sequence[str]:
        """The workspace is what a restart resumes from. Its names match `[0-9a-z-]+`."""

    def read_workspace(self, name: str) -> bytes | None: ...

    def write_workspace(self, name: str, content: bytes) -> None:
        """Whole or absent after a kill, but a power cut may damage it."""

    def remove_workspace(self, name: str) -> None: ...
