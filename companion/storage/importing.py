"""From a file or a code to a parcel. Anything else gets a `Refusal` with its place and cause."""

import pkgutil
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import Field

from companion.play.games import GAMES, rules_of
from companion.play.journal import PAGE_SIZE, Entry, Journal
from companion.play.record import Record, new_id
from companion.play.transfer import Campaigns, Parcel, Piece, piece_models
from companion.play.transfer_flaws import Flaw
from companion.rules.campaign import AnyCampaign, Result
from companion.rules.model import Frozen
from companion.rules.refusal import Refusal
from companion.storage import documents, versions
from companion.storage.item_ids import renumbered, with_unique_ids
from companion.storage.spelling import spelled
from companion.storage.text import brief, data_in
from companion.storage.tolerance import Place, parse, refusal, tidy
from companion.storage.versions import Json

PageFinder: TypeAlias = Callable[[str], Sequence[Entry] | None]

_HEADER = ("format", "version", "kind", "$schema")


class _Table(Frozen):
    """A campaign and what goes with it, before its game is known."""

    id: Annotated[str, Field(pattern=documents.ID_PATTERN)] = Field(default_factory=new_id)
    game: Any
    active: int | None = None
    last_id: Annotated[int, Field(ge=0)] = 0
    campaign: Any
    journal: Any = ()


class _Tables(Frozen):
    campaigns: list[Any]


def read(source: bytes | str, find_page: PageFinder = lambda _: None) -> Parcel:
    """`find_page` finds the journal's pages when the source is a data folder's own file."""
    document = _document(data_in(source))
    body = {key: value for key, value in document.items() if key not in _HEADER}
    kind = spelled(str(_required(document, "kind")))
    if kind == "saved":
        return _saved(body, find_page)
    if kind == "campaigns":
        return _campaigns(parse(_Tables, body).campaigns)
    if kind in ("page", "settings"):
        raise Refusal(Flaw.NOT_OURS)
    game = _one_of(GAMES, _required(body, "game"), ("game",))
    models = piece_models(game)
    kind = _one_of(("campaigns", *models), document["kind"], ("kind",))
    values = [key for key in body if key != "game"]
    if stray := next((key for key in values if spelled(key) != spelled(kind)), None):
        raise refusal(Flaw.UNKNOWN_FIELD, (stray,))
    if len(values) != 1:
        raise refusal(Flaw.REPEATED if values else Flaw.MISSING, (kind,))
    return Piece(game, kind, with_unique_ids(parse(models[kind], body[values[0]], (kind,))))


def _document(data: object) -> Json:
    if not isinstance(data, dict):
        raise Refusal(Flaw.NOT_OURS)
    document = {key.strip().lower(): value for key, value in data.items()}
    if spelled(str(document.get("format"))) != versions.FORMAT:
        raise Refusal(Flaw.NOT_OURS)
    version = tidy(int, _required(document, "version"), ("version",))
    return versions.upgraded({**document, "format": versions.FORMAT, "version": version})


def _required(document: Json, key: str) -> object:
    if key not in document:
        raise refusal(Flaw.MISSING, (key,))
    return document[key]


def _one_of(choices: tuple[str, ...], value: object, place: Place) -> str:
    literal: Any = Literal
    choice: str = tidy(literal[choices], value, place)
    return choice


def _campaigns(tables: list[Any]) -> Campaigns:
    records: dict[str, Record] = {}
    for index, data in enumerate(tables):
        place = ("campaigns", index)
        table = parse(_Table, data, place)
        if table.id in records:
            raise refusal(Flaw.REPEATED, (*place, "id"))
        records[table.id] = _record(table, table.journal, place)
    return Campaigns(tuple(records.values()))


def _saved(body: Json, find_page: PageFinder) -> Campaigns:
    table = parse(_Table, body)
    journal = parse(Journal, table.journal or {}, ("journal",))
    entries: list[Entry] = []
    left_out = PAGE_SIZE * len(journal.pages)
    for page_id in dict.fromkeys(journal.pages):
        if page := find_page(page_id):
            entries += page
            left_out -= PAGE_SIZE
    return Campaigns((_record(table, [*entries, *journal.recent], ()),), left_out)


def _record(table: _Table, entries: object, place: Place) -> Record:
    game = _one_of(GAMES, table.game, (*place, "game"))
    model = rules_of(game).campaign
    campaign = with_unique_ids(parse(model, table.campaign, (*place, "campaign")))
    everyone = renumbered((*campaign.characters, *campaign.deleted))
    campaign = campaign.but(deleted=everyone[len(campaign.characters) :])
    if not isinstance(entries, list | tuple):
        raise refusal(Flaw.WRONG_VALUE, (*place, "journal"), value=type(entries).__name__)
    recent = tuple(
        _entry(game, model, parse(Entry, entry, (*place, "journal", index)))
        for index, entry in enumerate(entries)
    )
    others = tuple(f"{other}." for other in GAMES if other != game)
    for index, entry in enumerate(recent):
        if entry.kind and entry.kind.startswith(others):
            at = (*place, "journal", index, "kind")
            raise refusal(Flaw.WRONG_VALUE, at, value=brief(entry.kind))
    return Record(table.id, game, campaign, Journal(recent=recent), table.active, table.last_id)


def _entry(game: str, campaign: type[AnyCampaign], entry: Entry) -> Entry:
    """An entry's result and changes are untyped in the file, so they are tidied apart."""
    data = entry.data
    if entry.kind and (result := _results_of(game).get(entry.kind)):
        with suppress(Refusal):
            data = tidy(result, data)
    changes = []
    for change in entry.changes:
        values = {"before": change.before, "after": change.after}
        quoted = {key: int(str(value)) for key, value in values.items() if _is_quoted(value)}
        if quoted and change.path and not _holds_text(campaign, [s.field for s in change.path]):
            change = change.but(**quoted)
        if change.path:
            changes.append(change)
    return entry.but(data=data, changes=tuple(changes))


@cache
def _results_of(game: str) -> dict[str, type[Result]]:
    """A result's class is known once its module is loaded."""
    package = import_module(f"companion.rules.{game}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
    return Result.by_kind


def _is_quoted(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,15}", value) is not None


def _holds_text(annotation: Any, fields: list[str]) -> bool:
    """Whether the journal reports the field at this path as text. An item is shown by its name."""
    if isinstance(annotation, type) and issubclass(annotation, Frozen) and fields:
        field = annotation.model_fields.get(fields[0])
        return field is not None and _holds_text(field.annotation, fields[1:])
    if arguments := get_args(annotation):
        return any(_holds_text(argument, fields) for argument in arguments)
    return isinstance(annotation, type) and issubclass(annotation, str | Frozen)
