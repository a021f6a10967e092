"""What a game's reference is made of. Each game has one, as `reference.contents.CHAPTERS`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache
from importlib import import_module
from typing import Any, TypeAlias

from companion.ui.kit.i18n import number


class Kind(Enum):
    TEXT = auto()
    FORMULA = auto()
    ITEM = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Line:
    kind: Kind
    text: str
    term: str = ""
    settings: tuple[str, ...] = ()
    """The house rules that this line rests on. Empty for a written rule."""
    also: str = ""
    """What other games call it, so that search quotes this line."""

    def assuming(self, *settings: str) -> "Line":
        return replace(self, settings=settings)

    def also_called(self, names: str) -> "Line":
        return replace(self, also=names)

    @property
    def plain(self) -> str:
        return f"{self.term}: {self.text}" if self.term else self.text


Lines: TypeAlias = Iterator[Line]
Writer: TypeAlias = Callable[[Any], Lines]
"""Takes the house rules. It gives the same lines in every language, which search relies on."""


@dataclass(frozen=True)
class Entry:
    topic: str
    title: str
    """Marked with `NP_`."""
    lines: Writer
    see: tuple[str, ...] = ()
    also: str = ""
    """What other games call the whole of it, for search. Marked with `NP_`."""


@dataclass(frozen=True)
class Chapter:
    title: str
    entries: list[Entry] = field(default_factory=list)

    def entry(
        self, topic: str, title: str, see: Iterable[str] = (), also: str = ""
    ) -> Callable[[Writer], Writer]:
        def add(writer: Writer) -> Writer:
            self.entries.append(Entry(topic, title, writer, tuple(see), also))
            return writer

        return add


def text(message: str, **values: int | str) -> Line:
    return Line(Kind.TEXT, _filled(message, values))


def formula(message: str, **values: int | str) -> Line:
    return Line(Kind.FORMULA, _filled(message, values))


def item(message: str, **values: int | str) -> Line:
    """Written "Term: what it means", so that both halves are translated together."""
    term, _colon, meaning = message.partition(": ")
    return Line(Kind.ITEM, _filled(meaning, values), _filled(term, values))


def unknown(message: str) -> Line:
    """Something that the rules leave unsaid and the app does not guess."""
    return Line(Kind.UNKNOWN, message)


def listed(values: Iterable[int | str]) -> str:
    return ", ".join(map(_shown, values))


@cache
def chapters_of(game: str) -> Sequence[Chapter]:
    chapters: Sequence[Chapter] = import_module(f"companion.ui.{game}.reference.contents").CHAPTERS
    return chapters


def entries_of(game: str) -> dict[str, Entry]:
    return {entry.topic: entry for chapter in chapters_of(game) for entry in chapter.entries}


def _filled(message: str, values: dict[str, int | str]) -> str:
    return message.format(**{name: _shown(value) for name, value in values.items()})


def _shown(value: int | str) -> str:
    return number(value) if isinstance(value, int) else value
