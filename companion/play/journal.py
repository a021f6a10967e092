"""The record of every roll and change."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import Field, ValidationError

from companion.play.changes import Change
from companion.play.clock import Timestamp
from companion.rules.campaign import Result
from companion.rules.model import Frozen

PAGE_SIZE = 100


class Entry(Frozen):
    id: int | None = None
    """That of its step. Format 1 had none."""
    at: Timestamp
    as_of: Timestamp | None = None
    """For an import: when what it brought was last changed."""
    episode: int
    scene: int
    actor: int | None = None
    actor_name: str = ""
    involved: tuple[int, ...] = ()
    corrects: int | None = None
    """The id of an earlier entry, which is shown in this form."""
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

    @property
    def characters(self) -> Iterator[int]:
        """The ids of all who acted, took part or were changed."""
        changed = (change.character for change in self.changes)
        return (each for each in (self.actor, *self.involved, *changed) if each is not None)

    def concerns(self, character_id: int) -> bool:
        return character_id in self.characters

    def corrected_by(self, later: "Entry") -> "Entry":
        place = {"at": self.at, "episode": self.episode, "scene": self.scene}
        return later.but(id=self.id, corrects=None, **place)


def fields_in(data: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Every value in a stored result, with the name of its field. A list gives each of its own."""
    pending = list(data.items())
    for field, value in pending:
        if isinstance(value, list):
            pending += [(field, each) for each in value]
        else:
            yield field, value
            pending += value.items() if isinstance(value, dict) else ()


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
