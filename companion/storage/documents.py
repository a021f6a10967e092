"""The files of a data folder, to and from bytes. Reading a bad one raises `ValueError`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import ConfigDict, Field

from companion.play.games import rules_of
from companion.play.journal import Entry, Journal
from companion.play.record import Record
from companion.play.settings import Settings
from companion.play.transfer_flaws import MAX_DEPTH, Flaw
from companion.rules.model import Frozen, Item
from companion.rules.refusal import Refusal
from companion.storage import versions
from companion.storage.serialising import to_json
from companion.storage.versions import Json

ID_PATTERN = "^[0-9a-f]{32}$"
"""Campaigns and pages are filed under such ids, so nothing a player types becomes a path."""


class Head(Frozen):
    """What a campaign's file says besides the campaign and its journal."""

    model_config = ConfigDict(extra="ignore")

    id: str = ""
    game: str
    active: int | None = None
    last_id: Annotated[int, Field(ge=0)] = 0
    deleted: tuple[str, ...] = ()
    """The deleted characters' own files."""
    awaited: tuple[str, ...] = ()
    """Those that could not be read, of which the player has been told. They may yet arrive."""
    saves: dict[str, int] = Field(default_factory=dict)
    """For each of the app's latest runs, oldest first, how often it saved this campaign."""

    def follows(self, earlier: "Head") -> bool:
        """Whether this file was reached by playing on from `earlier`, on whichever device."""
        run = next(reversed(earlier.saves), "")
        further = self.saves.get(run, -1) >= earlier.saves.get(run, 0)
        return further and self.saves != earlier.saves


@dataclass(frozen=True)
class Saved:
    head: Head
    record: Record
    """Without the deleted characters that have files of their own."""


def dump_record(
    record: Record, deleted: Sequence[str], awaited: Sequence[str], saves: Mapping[str, int]
) -> bytes:
    return _dump(
        "saved",
        id=record.id,
        game=record.game,
        active=record.active,
        last_id=record.last_id,
        saves=saves,
        deleted=deleted,
        awaited=awaited,
        campaign=record.campaign.model_copy(update={"deleted": ()}),
        journal=record.journal,
    )


def load_record(content: bytes, campaign_id: str) -> Saved:
    document = _load(content, "saved", "campaign", "journal")
    head = Head.model_validate(document)
    campaign = rules_of(head.game).campaign.model_validate(document["campaign"])
    journal = Journal.model_validate(document["journal"])
    return Saved(head, Record(campaign_id, head.game, campaign, journal, head.active, head.last_id))


def dump_character(game: str, character: Item) -> bytes:
    return _dump("character", game=game, character=character)


def load_character(content: bytes, game: str) -> Item:
    document = _load(content, "character", "character")
    return rules_of(game).character.model_validate(document["character"])


def dump_page(entries: Sequence[Entry]) -> bytes:
    return to_json({**versions.header("page"), "entries": entries}, brief=True)


def load_page(content: bytes) -> tuple[Entry, ...]:
    return Journal(recent=_load(content, "page", "entries")["entries"]).recent


def dump_settings(settings: Settings) -> bytes:
    return _dump("settings", settings=settings)


def load_settings(content: bytes) -> Settings:
    return Settings.model_validate(_load(content, "settings", "settings")["settings"])


def _dump(kind: str, **fields: object) -> bytes:
    return to_json({**versions.header(kind), **fields})


def _load(content: bytes, kind: str, *required: str) -> Json:
    try:
        document = versions.upgraded(json.loads(content))
    except RecursionError:
        raise Refusal(Flaw.TOO_DEEP, limit=MAX_DEPTH) from None
    if document.get("kind") != kind or not all(field in document for field in required):
        raise Refusal(Flaw.NOT_OURS)
    return document
