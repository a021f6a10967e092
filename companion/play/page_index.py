"""What a sealed page holds, so that a reader can pass over it unread."""

from collections.abc import Iterator, Sequence
from typing import Self, TypeAlias

from companion.play import old_entries
from companion.play.journal import Entry, fields_in
from companion.play.notes import Titled
from companion.rules.model import Frozen

VERSION = 2

Person: TypeAlias = int | str
"""A character's id, or in format 1 perhaps only their name."""
Terms: TypeAlias = tuple[str, str]
"""What an entry is found by: its kind with `field=choice` codes, and the players' own words."""

_OWN_WORDS = {
    *("name", "text", "title", "label", "tag", "detail", "weapon", "foe", "spell", "thread"),
    *("god", "ally", "bond", "flaw", "trade", "died"),
}
_CHOICES = {"attribute", "trait", "impulse", "state", "deed", "purpose", "material", "family"}
_MOMENTS = {"backlash"}


class PageIndex(Frozen):
    version: int = VERSION
    ids: tuple[int, int] = (0, -1)
    """The lowest and the highest."""
    corrects: tuple[int, ...] = ()
    """Entries of earlier pages."""
    first_episode: int = 0
    last_episode: int = 0
    titled: tuple[int, ...] = ()
    """The episodes that get a title here."""
    has_results: bool = False
    in_results: tuple[Person, ...] = ()
    in_edits: tuple[Person, ...] = ()
    terms: tuple[Terms, ...] = ()

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> Self:
        ids = {each.id for each in entries if each.id is not None and each.corrects is None}
        corrected = {each.corrects for each in entries if each.corrects is not None}
        results = [each for each in entries if each.kind]
        edits = (each for each in entries if not each.kind)
        return cls(
            ids=(min(ids, default=0), max(ids, default=-1)),
            corrects=tuple(sorted(corrected - ids)),
            first_episode=min((each.episode for each in entries), default=0),
            last_episode=max((each.episode for each in entries), default=0),
            titled=tuple(dict.fromkeys(filter(None, map(titled_by, results)))),
            has_results=bool(results),
            in_results=tuple(dict.fromkeys(who for each in results for who in people_in(each))),
            in_edits=tuple(dict.fromkeys(who for each in edits for who in people_in(each))),
            terms=tuple(dict.fromkeys(map(terms_of, results))),
        )


def titled_by(entry: Entry) -> int | None:
    """The episode to which it gives a title."""
    episode = entry.data.get("episode") if entry.kind == Titled.kind else None
    return episode if isinstance(episode, int) else None


def people_in(entry: Entry) -> Iterator[Person]:
    yield from entry.characters
    if entry.id is None:
        yield from old_entries.participants(entry)


def terms_of(entry: Entry) -> Terms:
    """From the stored data and not its wording, which is too slow for years of play."""
    codes, words = [entry.kind or ""], [entry.actor_name]
    for field, value in fields_in(entry.data):
        if not isinstance(value, str):
            if field in _MOMENTS and value is not None:
                codes.append(f"{field}=")
        elif field in _CHOICES and value.isidentifier() and value.islower():
            codes.append(f"{field}={value}")
        elif field in _OWN_WORDS or not (value.isidentifier() and value.islower()):
            words.append(value)
    words += [step.name for change in entry.changes for step in change.path]
    return " ".join(dict.fromkeys(codes)), " ".join(dict.fromkeys(filter(None, words)))
