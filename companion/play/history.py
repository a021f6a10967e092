"""Steps that have been played, and which of their rolls are still open."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from companion.play.clock import Timestamp
from companion.play.journal import Entry
from companion.play.record import Record
from companion.rules.campaign import AnyCampaign, Result
from companion.rules.command import AnyCommand, Command
from companion.rules.dice.replay import Throw
from companion.rules.model import Frozen

OPEN_FOR_STEPS = 100
"""A correction replays all that followed, so a roll closes after this many other steps."""


class Import(Command):
    as_of: Timestamp | None = None
    """When what it brings was last changed, on the device it came from."""


class Step(Frozen):
    """A command with all that it takes to run it again to the same end."""

    id: int
    command: AnyCommand
    at: Timestamp
    seed: str
    """Where the identities of the characters it makes come from."""
    throws: tuple[Throw, ...] = ()
    ids: tuple[int, ...] = ()
    real_dice: bool = False
    corrects: int | None = None
    """The open roll of which `command` is the new form."""
    active: int | None = None
    """The character who was on screen."""


@dataclass(frozen=True, eq=False)
class Played:
    """A step in its final form, with what it did."""

    step: Step
    before: AnyCampaign
    after: AnyCampaign
    result: Result | None
    thrown: tuple[Throw, ...]
    """The dice that count. The step also keeps those that a correction left unused."""

    @property
    def id(self) -> int:
        return self.step.id

    @property
    def command(self) -> Command:
        return self.step.command

    @property
    def real_dice(self) -> bool:
        return self.step.real_dice

    @property
    def is_roll(self) -> bool:
        return self.result is not None and (bool(self.step.throws) or self.command.correctable)


@dataclass(frozen=True, eq=False)
class Moment:
    """A campaign at one time."""

    record: Record
    timeline: tuple[Played, ...] = ()
    """What led here, from the oldest open roll on."""
    latest: Played | None = None
    """The step that was just played or corrected."""


@dataclass(frozen=True, eq=False)
class Move:
    """One step to undo."""

    before: Moment
    step: Step
    after: Moment
    entry: Entry
    merge: Hashable = None


def open_rolls(timeline: Sequence[Played]) -> list[Played]:
    """Newest first. A roll closes at its roller's next, or with the scene."""
    found: list[Played] = []
    sweeps: dict[Hashable, int] = {}
    for played in reversed(timeline):
        if _scene(played.after) != _scene(timeline[-1].after):
            break
        if played.result and played.is_roll:
            sweep = played.command.together_with or played.id
            if sweeps.setdefault(played.command.roller(played.result), sweep) == sweep:
                found.append(played)
    return found


def trimmed(timeline: tuple[Played, ...]) -> tuple[Played, ...]:
    recent = timeline[-OPEN_FOR_STEPS - 1 :]
    still_open = open_rolls(recent)
    return recent[recent.index(still_open[-1]) :] if still_open else recent[-1:]


def _scene(campaign: AnyCampaign) -> tuple[int, int]:
    return campaign.episode, campaign.scene
