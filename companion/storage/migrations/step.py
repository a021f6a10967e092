"""One concern of a migration, and the way to its values in every kind of document."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from companion.storage.spelling import spelled

Json: TypeAlias = dict[str, Any]
Edit: TypeAlias = Callable[[Json], None]

# Where version 1 keeps, in a character, what can also be shared alone.
_SHAREABLES = {"spell": "spells", "prayer": "prayers", "design": "designs"}


@dataclass(frozen=True)
class Step:
    """Each edit changes raw JSON in place, wherever such a value is: folder, page, export or code.

    A code leaves out what is at its default and a person may write `Max Life`, so an edit reads
    with `get`, `take` and `each`. It never imports a model: models go on changing.
    """

    game: str | None = None
    """None for both. Entries of a page do not know their game, so `entry` sees those of both."""
    campaign: Edit | None = None
    pieces: Mapping[str, Edit] = field(default_factory=dict)
    """By kind: `character` (deleted ones too), `house_rules`, `spell`, `prayer` or `design`."""
    results: Mapping[str, Edit] = field(default_factory=dict)
    """By `Result.kind`. A model that a result embeds is not reached by `pieces`."""
    entry: Edit | None = None


def get(data: object, name: str, default: Any = None) -> Any:
    key = _key(data, name)
    return data[key] if key is not None and isinstance(data, dict) else default


def take(data: Json, name: str, default: Any = None) -> Any:
    """Remove a field, and return its value."""
    key = _key(data, name)
    return default if key is None else data.pop(key)


def each(data: object, name: str) -> list[Json]:
    """The objects that a field lists."""
    items = get(data, name)
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def migrate(document: Json, steps: Iterable[Step]) -> Json:
    for step in steps:
        for edit, value in _edits(step, document):
            if edit and isinstance(value, dict):
                # A value of the wrong type is left for validation, which names its place.
                with suppress(TypeError, ValueError, AttributeError, LookupError):
                    edit(value)
    return document


def _key(data: object, name: str) -> str | None:
    if not isinstance(data, dict):
        return None
    if name in data:
        return name
    wanted = spelled(name)
    return next((key for key in data if spelled(key) == wanted), None)


def _edits(step: Step, document: Json) -> Iterator[tuple[Edit | None, object]]:
    kind = spelled(str(document.get("kind")))
    if kind == "page":
        yield from _entries(step, each(document, "entries"))
        return
    for table in each(document, "campaigns") if kind == "campaigns" else [document]:
        if step.game not in (None, spelled(str(get(table, "game")))):
            continue
        if kind in ("saved", "campaigns"):
            yield from _campaign(step, get(table, "campaign"))
            yield from _entries(
                step, each(table, "journal") + each(get(table, "journal"), "recent")
            )
        elif kind == "character":
            yield from _character(step, get(table, kind))
        else:
            yield from (
                (edit, get(table, kind))
                for piece, edit in step.pieces.items()
                if spelled(piece) == kind
            )


def _campaign(step: Step, campaign: object) -> Iterator[tuple[Edit | None, object]]:
    yield step.campaign, campaign
    if step.pieces:
        yield step.pieces.get("house_rules"), get(campaign, "house_rules")
        for character in each(campaign, "characters") + each(campaign, "deleted"):
            yield from _character(step, character)


def _character(step: Step, character: object) -> Iterator[tuple[Edit | None, object]]:
    yield step.pieces.get("character"), character
    for kind, name in _SHAREABLES.items():
        if edit := step.pieces.get(kind):
            yield from ((edit, item) for item in each(character, name))


def _entries(step: Step, entries: list[Json]) -> Iterator[tuple[Edit | None, object]]:
    for entry in entries if step.entry or step.results else ():
        yield step.entry, entry
        yield step.results.get(str(get(entry, "kind"))), get(entry, "data")
