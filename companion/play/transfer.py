"""Parcels: what leaves in an export and arrives in an import."""

import unicodedata
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import TypeAlias, get_args

from companion.play.games import rules_of
from companion.play.journal import Journal
from companion.play.library import Library
from companion.play.record import Record
from companion.rules.model import Frozen, Item

CHARACTER = "character"
HOUSE_RULES = "house_rules"

EXPORT_OVERDUE = timedelta(days=30)
REMINDER_PAUSE = timedelta(days=7)


@dataclass(frozen=True)
class Campaigns:
    records: tuple[Record, ...]
    entries_left_out: int = 0
    """Journal entries in pages that a campaign's own file names, but this device lacks."""


@dataclass(frozen=True)
class Piece:
    """A character, a set of house rules, or one of a game's `keepsakes`."""

    game: str
    kind: str
    value: Frozen

    @property
    def name(self) -> str:
        return self.value.name if isinstance(self.value, Item) else ""


Parcel: TypeAlias = Campaigns | Piece


def piece_models(game: str) -> dict[str, type[Frozen]]:
    """Each kind of piece that a game has, and its model."""
    rules = rules_of(game)
    fields = rules.character.model_fields
    kept = {kind: get_args(fields[field].annotation)[0] for kind, field in rules.keepsakes.items()}
    return {CHARACTER: rules.character, HOUSE_RULES: rules.house_rules, **kept}


def pack(library: Library, *records: Record, journals: bool = True) -> Campaigns:
    """Campaigns that stand alone: the sealed pages of their journals are unfolded."""

    def unfolded(record: Record) -> Record:
        entries = tuple(library.newest_first(record.journal))[::-1] if journals else ()
        return replace(record, journal=Journal(recent=entries))

    return Campaigns(tuple(map(unfolded, records)))


def everything(library: Library, *, journals: bool = True) -> Campaigns:
    """What is in memory, so that a change that could not be saved is exported all the same."""
    used = (record for record in library.all() if not is_placeholder(library, record))
    return pack(library, *sorted(used, key=lambda record: record.id), journals=journals)


def is_placeholder(library: Library, record: Record) -> bool:
    """The blank campaign that a first start shows, until something happens in it."""
    return (
        not record.journal.length
        and record.campaign == Record.blank(record.game).campaign
        and record.id not in library.shelf.campaign_ids()
    )


def export_is_overdue(library: Library, record: Record, now: datetime) -> bool:
    """True after a month of play with no export, unless the player was asked this week."""
    settings = library.settings
    if settings.last_reminder and now - settings.last_reminder < REMINDER_PAUSE:
        return False
    if not record.campaign.characters or not record.journal.recent:
        return False
    if settings.last_export:
        played_since = record.journal.recent[-1].at > settings.last_export
        return played_since and now - settings.last_export >= EXPORT_OVERDUE
    # Never exported: a sealed page already stands for an evening of play.
    return bool(record.journal.pages) or now - record.journal.recent[0].at >= REMINDER_PAUSE


def folded(name: str) -> str:
    """A name without its case, accents and outer spaces, for comparing."""
    letters = unicodedata.normalize("NFKD", name.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
