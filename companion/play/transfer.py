"""Parcels: what leaves in an export and arrives in an import."""

from dataclasses import dataclass, replace
from typing import TypeAlias, get_args

from companion.play.games import rules_of
from companion.play.journal import Journal
from companion.play.library import Library
from companion.play.record import Record
from companion.rules.encounter.scene import Scene
from companion.rules.model import Frozen, Item

CHARACTER = "character"
HOUSE_RULES = "house_rules"
SCENE = "scene"


@dataclass(frozen=True)
class Campaigns:
    records: tuple[Record, ...]
    entries_left_out: int = 0
    """Journal entries in pages that a campaign's own file names, but this device lacks."""


@dataclass(frozen=True)
class Piece:
    """A character, a set of house rules, a scene, or one of a game's `shareables`."""

    game: str
    kind: str
    value: Frozen

    @property
    def name(self) -> str:
        return self.value.name if isinstance(self.value, Item | Scene) else ""


Parcel: TypeAlias = Campaigns | Piece


def piece_models(game: str) -> dict[str, type[Frozen]]:
    """Each kind of piece that a game has, and its model."""
    rules = rules_of(game)
    fields = rules.character.model_fields
    kept = {kind: get_args(fields[field].annotation)[0] for kind, field in rules.shareables.items()}
    return {
        CHARACTER: rules.character,
        HOUSE_RULES: rules.house_rules,
        SCENE: rules.scene(),
        **kept,
    }


def scene_of(record: Record) -> Scene:
    """The table as its players may know it."""
    scene: Scene = record.rules.scene().of(record.campaign)
    return scene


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
        and record.id not in library.store.campaign_ids()
    )
