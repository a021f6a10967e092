"""How each thing in a parcel would fare here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto

from companion.play.changes import Change
from companion.play.losses import Losses
from companion.play.record import Record
from companion.play.transfer import HOUSE_RULES
from companion.rules.command import Command
from companion.rules.model import Item

CAMPAIGN = "campaign"


class Outcome(StrEnum):
    ADDED = auto()
    ALREADY_HERE = auto()
    COPIED = auto()
    """It clashes with something here, and is added beside it under another name."""
    REPLACED = auto()
    FOLLOWED = auto()
    """A scene, which brings the campaign up to date."""


@dataclass(frozen=True)
class Arrival:
    game: str
    kind: str
    name: str
    outcome: Outcome
    new_name: str = ""
    differences: tuple[Change, ...] = ()
    """From what is here to what arrives, when the two clash."""
    losses: Losses = field(default_factory=Losses)
    is_returning: bool = False
    """A character who is here already, in another state."""
    ours_changed: datetime | None = None
    """When ours last changed, if that was later than the one that arrives."""


@dataclass(frozen=True)
class Home:
    """Where a piece can go: a campaign, and for a shareable a character in it."""

    record: Record
    owner: Item | None = None

    @property
    def key(self) -> tuple[str, int | None]:
        return self.record.id, self.owner.id if self.owner else None


@dataclass(frozen=True)
class Plan:
    """Whole campaigns, or a command for the campaign that is `home`."""

    arrivals: tuple[Arrival, ...]
    records: Mapping[str, Record] = field(default_factory=dict)
    packed: Mapping[str, bytes] = field(default_factory=dict)
    """The sealed pages that those campaigns bring."""
    home: Home | None = None
    command: Command | None = None

    @property
    def changes_anything(self) -> bool:
        return bool(self.records or self.command)

    @property
    def has_clash(self) -> bool:
        return any(
            arrival.outcome in (Outcome.COPIED, Outcome.REPLACED) and arrival.kind != HOUSE_RULES
            for arrival in self.arrivals
        )
