"""A result in words. Each game registers how its own results read, and what may follow them."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import singledispatch

from companion.play.history import Played
from companion.rules.campaign import Result
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Child
from companion.ui.kit.marks import Mark
from companion.ui.kit.theme import Tone


class Moment(Enum):
    """A roll that the whole table looks up for."""

    BEST = auto()
    """The die's highest face."""
    WORST = auto()
    BACKLASH = auto()


@dataclass(frozen=True)
class Face:
    sides: int
    value: int
    kept: bool = True


@dataclass(frozen=True)
class Report:
    """Plain text, so that the result card, the journal and its export all say the same."""

    title: str
    """What was done: "Attack with Bow"."""
    headline: str
    """How it went: "Success"."""
    _: KW_ONLY
    tone: Tone = Tone.TEXT
    summary: str = ""
    """The deciding numbers: "13 against 12 · margin +1"."""
    faces: Sequence[Face] = ()
    moment: Moment | None = None
    mark: Mark | None = None
    """Drawn beside the headline."""
    figures: Sequence[tuple[str, str]] = ()
    """Numbers to read out, each with its label."""
    effects: Sequence[str] = ()
    """What follows from it: "4 damage"."""
    workings: Sequence[str] = ()
    """The arithmetic: each term with its source, then each stage."""


@singledispatch
def report(result: Result) -> Report:
    raise NotImplementedError(f"no wording for {type(result).__name__}")


@singledispatch
def follow_ups(result: Result, app: AnyApp, roll: Played) -> Sequence[Child]:
    """Buttons for the result card, such as spending breath or rolling again."""
    return ()


def with_actor(name: str, title: str) -> str:
    """The actor's name before `title`, unless it starts with that already."""
    return title if not name or f"{title} · ".startswith(f"{name} · ") else f"{name} · {title}"


def sum_of(terms: Iterable[tuple[int, str]]) -> str:
    """Terms with their sources: "9 (d12) + 2 Dexterity − 1 Wounds"."""
    text = " ".join(
        f"{'−' if value < 0 else '+'} {abs(value)} {source}".rstrip() for value, source in terms
    )
    return text.removeprefix("+ ") if text.startswith("+") else text.replace("− ", "−", 1)
