"""The journal of an import: each entry tidied and checked, and a long one sealed as it comes."""

import pkgutil
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any, get_args

from companion.play.changes import Change
from companion.play.games import GAMES, rules_of
from companion.play.journal import PAGE_SIZE, Entry, Journal
from companion.play.transfer_flaws import Flaw
from companion.rules.campaign import AnyCampaign, Result
from companion.rules.model import Frozen
from companion.rules.refusal import Refusal
from companion.storage import documents
from companion.storage.packing import pack
from companion.storage.sealed import id_of
from companion.storage.text import brief
from companion.storage.tolerance import Place, parse, refusal, tidy

MOST_OPEN = 5 * PAGE_SIZE
"""The store seals these, and it can wait with them while the disk is full."""


class JournalReader:
    def __init__(self, game: str, place: Place, packed: dict[str, bytes]) -> None:
        """The sealed pages are added to `packed`."""
        self._game = game
        self._place = place
        self._packed = packed
        self._others = tuple(f"{other}." for other in GAMES if other != game)
        self._pages: list[str] = []
        self._open: list[Entry] = []

    def add(self, entries: Iterable[object]) -> None:
        for data in entries:
            place = (*self._place, len(self._pages) * PAGE_SIZE + len(self._open))
            entry = parse(Entry, data, place)
            if entry.kind and entry.kind.startswith(self._others):
                raise refusal(Flaw.WRONG_VALUE, (*place, "kind"), value=brief(entry.kind))
            self._open.append(_tidied(self._game, entry))
            if len(self._open) > MOST_OPEN:
                content = documents.dump_page(self._open[:PAGE_SIZE])
                self._pages.append(id_of(content))
                self._packed[self._pages[-1]] = pack(content)
                del self._open[:PAGE_SIZE]

    def journal(self) -> Journal:
        return Journal(pages=tuple(self._pages), recent=tuple(self._open))


def _tidied(game: str, entry: Entry) -> Entry:
    """An entry's result and changes are untyped in the file, so they are tidied apart."""
    data, campaign = entry.data, rules_of(game).campaign
    if entry.kind and (result := results_of(game).get(entry.kind)):
        with suppress(Refusal):
            data = tidy(result, data)
    changes = tuple(_unquoted(campaign, change) for change in entry.changes if change.path)
    return entry.model_copy(update={"data": data, "changes": changes})


def _unquoted(campaign: type[AnyCampaign], change: Change) -> Change:
    values = {"before": change.before, "after": change.after}
    numbers = {key: new for key, value in values.items() if (new := _as_number(value)) != value}
    if numbers and not _holds_text(campaign, [step.field for step in change.path]):
        return change.but(**numbers)
    return change


def _as_number(value: object) -> object:
    if isinstance(value, tuple):
        return tuple(map(_as_number, value))
    return int(value) if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,15}", value) else value


@cache
def results_of(game: str) -> dict[str, type[Result]]:
    """A result's class is known once its module is loaded."""
    from companion.play import notes  # noqa: F401
    from companion.rules.dice import free  # noqa: F401

    package = import_module(f"companion.rules.{game}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
    return Result.by_kind


def _holds_text(annotation: Any, fields: list[str]) -> bool:
    """Whether the journal reports the field at this path as text. An item is shown by its name."""
    if isinstance(annotation, type) and issubclass(annotation, Frozen) and fields:
        field = annotation.model_fields.get(fields[0])
        return field is not None and _holds_text(field.annotation, fields[1:])
    if arguments := get_args(annotation):
        return any(_holds_text(argument, fields) for argument in arguments)
    return isinstance(annotation, type) and issubclass(annotation, str | Frozen)
