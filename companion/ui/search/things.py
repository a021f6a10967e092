"""Search through what the players have written: sheets, their lists, and the table's foes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum

from companion.rules.campaign import AnyCampaign
from companion.rules.model import Frozen, Item
from companion.ui.search.matching import Fit, Word, folded, holds

_NOT_LISTS = ("characters", "deleted", "waiting")
_NOT_WORDS = ("name", "identity", "emblem")


@dataclass(frozen=True)
class Thing:
    owner: Item | None
    """None for what is the table's."""
    field: str
    """The list that holds it. Empty for a character's own page."""
    item: Item
    text: str
    """All that is written on it, but for its name."""
    folded_name: str
    folded_whole: str


@dataclass
class Things:
    """A list is read anew only when it has changed."""

    _read: dict[int | str, tuple[object, Sequence[Thing]]] = field(default_factory=dict)

    def find(self, campaign: AnyCampaign, who: int | None, words: Sequence[Word]) -> list[Thing]:
        """Best first: by name before by text, and the open character's before the others'."""

        def rank(thing: Thing) -> tuple[Fit, bool]:
            fit = min(word.fit(thing.folded_name) for word in words)
            return fit, thing.owner is not None and thing.owner.id == who

        found = (it for it in self._all(campaign) if words and holds(it.folded_whole, words))
        return sorted(found, key=rank, reverse=True)

    def _all(self, campaign: AnyCampaign) -> Iterator[Thing]:
        for character in campaign.characters:
            yield from self._kept(character.id, character, _of_character(character))
        for name, items in _lists(campaign):
            yield from self._kept(name, items, (_thing(None, name, item) for item in items))

    def _kept(self, key: int | str, source: object, things: Iterator[Thing]) -> Sequence[Thing]:
        if key not in self._read or self._read[key][0] is not source:
            self._read[key] = source, list(things)
        return self._read[key][1]


def _of_character(character: Item) -> Iterator[Thing]:
    yield _thing(character, "", character)
    for name, items in _lists(character):
        yield from (_thing(character, name, item) for item in items)


def _lists(model: Frozen) -> Iterator[tuple[str, tuple[Item, ...]]]:
    return ((name, value) for name, value in model if name not in _NOT_LISTS and _is_list(value))


def _is_list(value: object) -> bool:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], Item)


def _thing(owner: Item | None, listed_in: str, item: Item) -> Thing:
    own = (value for name, value in item if name not in _NOT_WORDS)
    shallow = (value for value in own if listed_in or not _is_list(value))
    text = " · ".join(dict.fromkeys(words for value in shallow for words in _written(value)))
    name = folded(item.name)
    return Thing(owner, listed_in, item, text, name, name + folded(text))


def _written(value: object) -> Iterator[str]:
    if isinstance(value, Frozen):
        yield from (words for _name, inner in value for words in _written(inner))
    elif isinstance(value, tuple):
        yield from (words for inner in value for words in _written(inner))
    elif isinstance(value, str) and not isinstance(value, Enum) and value.strip():
        yield value
