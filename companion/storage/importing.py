"""From a file or a code to a parcel. Anything else gets a `Refusal` with its place and cause."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, BinaryIO, Literal, TypeAlias

from pydantic import Field

from companion.play.clock import Timestamp
from companion.play.games import GAMES, rules_of
from companion.play.jobs import Job, between, finish
from companion.play.journal import PAGE_SIZE, Journal
from companion.play.record import Record, new_id
from companion.play.transfer import Campaigns, Parcel, Piece, piece_models
from companion.play.transfer_flaws import Flaw
from companion.rules.model import Frozen, Item
from companion.rules.refusal import Refusal
from companion.storage import counts, documents, versions
from companion.storage.entries import JournalReader
from companion.storage.item_ids import renumbered, with_unique_ids
from companion.storage.packing import pack, unpack
from companion.storage.source import data_from
from companion.storage.spelling import spelled
from companion.storage.spool import Spool
from companion.storage.tolerance import Place, parse, refusal, tidy
from companion.storage.versions import Json

Finder: TypeAlias = Callable[[str], bytes | None]
"""Finds the pages and deleted characters that a data folder's own file names."""

_HEADER = ("format", "version", "kind", "$schema")
_SCANNING = 0.25
"""The share of the time that goes by before the first entry is checked."""


class _Table(Frozen):
    """A campaign and what goes with it, before its game is known."""

    id: Annotated[str, Field(pattern=documents.ID_PATTERN)] = Field(default_factory=new_id)
    game: Any
    active: int | None = None
    last_id: Annotated[int, Field(ge=0)] = 0
    campaign: Any
    journal: Any = ()


class _SavedTable(_Table):
    awaited: Any = None
    saves: Any = None
    deleted: tuple[str, ...] = ()


class _Tables(Frozen):
    campaigns: list[Any]


class _Dated(Frozen):
    as_of: Timestamp | None = None


def read(source: bytes | str | BinaryIO, find: Finder = lambda _: None) -> Parcel:
    return finish(reading(source, find))


def reading(source: bytes | str | BinaryIO, find: Finder = lambda _: None) -> Job[Parcel]:
    data, spool = yield from between(0, _SCANNING, data_from(source))
    document = _document(data)
    version = document["version"]
    document = versions.upgraded(document)
    body = {key: value for key, value in document.items() if key not in _HEADER}
    kind = spelled(str(_required(document, "kind")))
    if kind == "saved":
        return _saved(parse(_SavedTable, body), find)
    if kind == "campaigns":
        tables = parse(_Tables, body).campaigns
        return (yield from between(_SCANNING, 1, _campaigns(tables, spool, version)))
    if kind in ("page", "settings"):
        raise Refusal(Flaw.NOT_OURS)
    return _piece(body, document["kind"])


def _document(data: object) -> Json:
    if not isinstance(data, dict):
        raise Refusal(Flaw.NOT_OURS)
    document = {key.strip().lower(): value for key, value in data.items()}
    if spelled(str(document.get("format"))) != versions.FORMAT:
        raise Refusal(Flaw.NOT_OURS)
    version = tidy(int, _required(document, "version"), ("version",))
    counts.check_document(document)
    return {**document, "format": versions.FORMAT, "version": version}


def _required(document: Json, key: str) -> object:
    if key not in document:
        raise refusal(Flaw.MISSING, (key,))
    return document[key]


def _one_of(choices: tuple[str, ...], value: object, place: Place) -> str:
    literal: Any = Literal
    choice: str = tidy(literal[choices], value, place)
    return choice


def _piece(body: Json, written_kind: object) -> Piece:
    game = _one_of(GAMES, _required(body, "game"), ("game",))
    models = piece_models(game)
    kind = _one_of(("campaigns", *models), written_kind, ("kind",))
    dates = {key: value for key, value in body.items() if spelled(key) == spelled("as_of")}
    values = [key for key in body if key != "game" and key not in dates]
    if stray := next((key for key in values if spelled(key) != spelled(kind)), None):
        raise refusal(Flaw.UNKNOWN_FIELD, (stray,))
    if len(values) != 1:
        raise refusal(Flaw.REPEATED if values else Flaw.MISSING, (kind,))
    value = with_unique_ids(parse(models[kind], body[values[0]], (kind,)))
    return Piece(game, kind, value, parse(_Dated, dates).as_of)


def _campaigns(tables: list[Any], spool: Spool, version: int) -> Job[Parcel]:
    records: dict[str, Record] = {}
    packed: dict[str, bytes] = {}
    done = 0
    for index, data in enumerate(tables):
        place = ("campaigns", index)
        table = parse(_Table, data, place)
        if table.id in records:
            raise refusal(Flaw.REPEATED, (*place, "id"))
        record = _record(table, place)
        reader = JournalReader(record.game, (*place, "journal"), packed)
        if (batches := spool.batches(table.journal)) is not None:
            for batch in batches:
                page = {**versions.header("page"), "version": version, "entries": batch}
                reader.add(versions.upgraded(page)["entries"])
                yield (done := done + 1) / spool.total
        elif isinstance(table.journal, list | tuple):
            reader.add(table.journal)
        else:
            found = type(table.journal).__name__
            raise refusal(Flaw.WRONG_VALUE, (*place, "journal"), value=found)
        records[table.id] = replace(record, journal=reader.journal())
    return _parcel(tuple(records.values()), packed)


def _saved(table: _SavedTable, find: Finder) -> Campaigns:
    game = _one_of(GAMES, table.game, ("game",))
    journal = parse(Journal, table.journal or {}, ("journal",))
    packed: dict[str, bytes] = {}
    reader = JournalReader(game, ("journal",), packed)
    reader.add(entry.model_dump(mode="json") for entry in journal.recent)
    found = {page: pack(it) for page in dict.fromkeys(journal.pages) if (it := find(page))}
    deleted: list[Item] = []
    for file in dict.fromkeys(table.deleted):
        with suppress(ValueError):
            deleted.append(documents.load_character(find(file) or b"", game))
    recent = reader.journal()
    record = replace(_record(table, (), deleted), journal=recent.but(pages=(*found, *recent.pages)))
    return replace(
        _parcel((record,), found | packed),
        entries_left_out=PAGE_SIZE * (len(journal.pages) - len(found)),
        deleted_left_out=len(table.deleted) - len(deleted),
    )


def _record(table: _Table, place: Place, more_deleted: list[Item] | None = None) -> Record:
    game = _one_of(GAMES, table.game, (*place, "game"))
    model = rules_of(game).campaign
    campaign = with_unique_ids(parse(model, table.campaign, (*place, "campaign")))
    everyone = renumbered((*campaign.characters, *campaign.deleted, *(more_deleted or ())))
    campaign = campaign.but(deleted=everyone[len(campaign.characters) :])
    return Record(table.id, game, campaign, active=table.active, last_id=table.last_id)


def _parcel(records: tuple[Record, ...], packed: dict[str, bytes]) -> Campaigns:
    return Campaigns(records, lambda page: documents.load_page(unpack(packed[page])), packed)
