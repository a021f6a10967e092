"""What an entry means for the story. Each game says so of its own, as `journal.story.STORY`."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from companion.play.changes import Change
from companion.play.journal import Entry
from companion.ui.kit.words import has_words, say


class Fighting(Enum):
    BEGINS = auto()
    BLOW = auto()
    """It makes a fight, even where nobody began one, as on a player's own phone."""
    ENDS = auto()


class Highlight(Enum):
    MILESTONE = auto()
    """Gained, or a level reached."""
    EVENT = auto()
    BRUSH_WITH_DEATH = auto()


@dataclass(frozen=True)
class Beat:
    fighting: Fighting | None = None
    highlight: Highlight | None = None
    round: int = 0
    ends_turn: bool = False
    """Where nobody counts rounds, a player's turns do."""
    foes: tuple[str, ...] = ()
    dealt: int = 0
    taken: Mapping[int, int] = field(default_factory=dict)
    """By character."""


@dataclass(frozen=True)
class Story:
    beat: Callable[[Entry], Beat]
    kinds: Mapping[str, str]
    """The words by which search finds each kind of result, marked with `NP_`."""
    choices: Collection[type[Enum]]
    """Enums by whose members search finds a result, such as attributes."""
    rounds: Callable[[int], str]
    """The length of a fight, with `{count}` left open. Spanish has a word for each game."""

    def choice(self, stored: str) -> str:
        members = (each for kind in self.choices for each in kind if each.value == stored)
        return " ".join(say(each) for each in members if has_words(each))


def change_of(entry: Entry, *fields: str) -> Change | None:
    paths = ((each, tuple(step.field for step in each.path)) for each in entry.changes)
    return next((change for change, path in paths if path == fields), None)


def losses(
    entry: Entry, owners: Collection[str], pools: Collection[str], limits: Collection[str]
) -> Counter[int]:
    """What each creature in the fields `owners` lost. Damage that never landed changed nothing."""
    by_creature: defaultdict[int, list[Change]] = defaultdict(list)
    for change in entry.changes:
        if len(change.path) == 2 and change.path[0].field in owners:
            by_creature[change.path[0].id or 0].append(change)
    lost: Counter[int] = Counter()
    for creature, changes in by_creature.items():
        # A pool that sinks with one of its `limits` is an edit of the sheet, and no wound.
        if entry.kind is None and any(each.path[1].field in limits for each in changes):
            continue
        for each in changes:
            before, after = each.before, each.after
            if each.path[1].field in pools and isinstance(before, int) and isinstance(after, int):
                lost[creature] += max(before - after, 0)
    return +lost


def foes_changed(entry: Entry) -> tuple[str, ...]:
    return tuple(each.path[0].name for each in entry.changes if each.path[0].field == "foes")
