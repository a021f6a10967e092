"""The record of every roll and change."""

from typing import Any

from pydantic import Field, ValidationError

from companion.play.changes import Change
from companion.play.clock import Timestamp
from companion.rules.campaign import Result
from companion.rules.model import Frozen

PAGE_SIZE = 100


class Entry(Frozen):
    at: Timestamp
    episode: int
    scene: int
    actor: int | None = None
    actor_name: str = ""
    kind: str | None = None
    data: dict[str, Any] = Field(default_factory=dict)
    """The result as JSON. It is parsed only when shown, so opening a campaign does not pay."""
    changes: tuple[Change, ...] = ()

    def result(self) -> Result | None:
        """None for a plain edit, and for a result that this version cannot read."""
        model = Result.by_kind.get(self.kind or "")
        try:
            return model.model_validate(self.data) if model else None
        except ValidationError:
            return None

    def concerns(self, character_id: int) -> bool:
        return self.actor == character_id or any(
            change.character == character_id for change in self.changes
        )


class Journal(Frozen):
    """Old entries are sealed in pages stored apart, so a save costs the same after years."""

    pages: tuple[str, ...] = ()
    """The ids of the sealed pages, oldest first. Each holds `PAGE_SIZE` entries."""
    recent: tuple[Entry, ...] = ()

    @property
    def length(self) -> int:
        return len(self.pages) * PAGE_SIZE + len(self.recent)

    def with_entry(self, entry: Entry) -> "Journal":
        return self.but(recent=(*self.recent, entry))
