"""Parcels: what leaves in an export and arrives in an import."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import chain
from typing import TypeAlias, get_args

from companion.play.games import rules_of
from companion.play.journal import Entry, Journal
from companion.play.library import Library, is_placeholder
from companion.play.record import Record
from companion.play.store import Store
from companion.rules.encounter.scene import Scene
from companion.rules.model import Frozen

CHARACTER = "character"
HOUSE_RULES = "house_rules"
SCENE = "scene"
GIFT = "gift"
FOE = "foe"
ENCOUNTER = "encounter"


PageReader: TypeAlias = Callable[[str], Sequence[Entry]]


@dataclass(frozen=True)
class Campaigns:
    """Long journals stay in sealed pages, so that no parcel needs much memory."""

    records: tuple[Record, ...]
    read_page: PageReader = field(default=lambda _page: (), compare=False)
    packed: Mapping[str, bytes] = field(default_factory=dict, compare=False)
    """The pages that came in a file, as the store would keep them."""
    entries_left_out: int = 0
    """Journal entries in pages that a campaign's own file names, but this device lacks."""
    deleted_left_out: int = 0
    """Likewise deleted characters."""

    def pages_of(self, record: Record) -> Iterator[Sequence[Entry]]:
        """Oldest first, and last the entries that are not sealed."""
        yield from map(self.read_page, record.journal.pages)
        yield record.journal.recent


@dataclass(frozen=True)
class Piece:
    """Anything smaller than a campaign: one of the kinds in `piece_models`."""

    game: str
    kind: str
    value: Frozen
    as_of: datetime | None = None
    """When a character last changed on the device that sent them."""

    @property
    def name(self) -> str:
        return str(getattr(self.value, "name", ""))


Parcel: TypeAlias = Campaigns | Piece


def piece_models(game: str) -> dict[str, type[Frozen]]:
    """Each kind of piece that a game has, and its model."""
    from companion.rules.encounter.handing import encounter_model

    rules = rules_of(game)
    foe = get_args(rules.campaign.model_fields["bestiary"].annotation)[0]
    fields = rules.character.model_fields
    kept = {kind: get_args(fields[name].annotation)[0] for kind, name in rules.shareables.items()}
    return {
        CHARACTER: rules.character,
        HOUSE_RULES: rules.house_rules,
        SCENE: rules.scene(),
        GIFT: rules.gift(),
        FOE: foe,
        ENCOUNTER: encounter_model(foe),
        **kept,
    }


def scene_of(record: Record) -> Scene:
    """The table as its players may know it."""
    scene: Scene = record.rules.scene().of(record.campaign)
    return scene


def character_of(store: Store, record: Record, character_id: int) -> Piece:
    character = record.campaign.out_of_round(record.campaign.character(character_id))
    return Piece(record.game, CHARACTER, character, last_changed(store, record, character_id))


def last_changed(store: Store, record: Record, character_id: int) -> datetime | None:
    """By the journal, in which only the pages that name them are read."""
    journal = record.journal

    def names_them(page: str) -> bool:
        index = store.read_index(page)
        return character_id in (*index.in_results, *index.in_edits)

    pages = map(store.read_page, filter(names_them, reversed(journal.pages)))
    entries = (entry for page in chain([journal.recent], pages) for entry in reversed(page))
    changes = ((entry, change) for entry in entries for change in entry.changes)
    last = next((entry for entry, change in changes if change.character == character_id), None)
    return (last.as_of or last.at) if last else None


def pack(library: Library, *records: Record, journals: bool = True) -> Campaigns:
    if not journals:
        records = tuple(replace(record, journal=Journal()) for record in records)
    return Campaigns(records, library.store.read_page)


def everything(library: Library, *, journals: bool = True) -> Campaigns:
    """What is in memory, so that a change that could not be saved is exported all the same."""
    used = (record for record in library.all() if not is_placeholder(library, record))
    return pack(library, *sorted(used, key=lambda record: record.id), journals=journals)
