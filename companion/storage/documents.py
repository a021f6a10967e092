"""The files of a data folder, to and from bytes. Reading a bad one raises `ValueError`."""

import json
from collections.abc import Sequence

from companion.play.games import GAMES, rules_of
from companion.play.journal import Entry, Journal
from companion.play.record import Record
from companion.play.settings import Settings
from companion.play.transfer_flaws import MAX_DEPTH, Flaw
from companion.rules.refusal import Refusal
from companion.storage import versions
from companion.storage.serialising import to_json
from companion.storage.versions import Json

ID_PATTERN = "^[0-9a-f]{32}$"
"""Campaigns and pages are filed under such ids, so nothing a player types becomes a path."""


def dump_record(record: Record) -> bytes:
    return _dump(
        "saved",
        id=record.id,
        game=record.game,
        active=record.active,
        last_id=record.last_id,
        campaign=record.campaign,
        journal=record.journal,
    )


def load_record(content: bytes, campaign_id: str) -> Record:
    document = _load(content, "saved", "game", "campaign", "journal")
    game, active = document["game"], document.get("active")
    last_id = document.get("last_id", 0)
    if game not in GAMES or not isinstance(active, int | None) or not isinstance(last_id, int):
        raise Refusal(Flaw.NOT_OURS)
    campaign = rules_of(game).campaign.model_validate(document["campaign"])
    journal = Journal.model_validate(document["journal"])
    return Record(campaign_id, game, campaign, journal, active, last_id)


def dump_page(entries: Sequence[Entry]) -> bytes:
    return _dump("page", entries=entries)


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
