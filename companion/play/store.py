"""What a session needs from storage. Every write may raise `OSError`."""

from collections.abc import Sequence
from typing import Protocol

from companion.play.journal import Entry
from companion.play.record import Record
from companion.play.settings import Settings


class Store(Protocol):
    def campaign_ids(self) -> Sequence[str]: ...

    def load(self, campaign_id: str) -> Record | None:
        """None if it cannot be opened; the other campaigns must still open."""

    def save(self, record: Record) -> None:
        """Write the whole record or nothing."""

    def remove(self, campaign_id: str) -> None: ...

    def write_page(self, entries: Sequence[Entry]) -> str:
        """Keep a full page of the journal, and return its id."""

    def read_page(self, page_id: str) -> Sequence[Entry]: ...

    def load_settings(self) -> Settings: ...

    def save_settings(self, settings: Settings) -> None: ...
