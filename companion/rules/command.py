"""Commands: every change to a campaign, as data."""

from collections.abc import Hashable
from importlib import import_module
from typing import Annotated, Any, ClassVar

from pydantic import PlainSerializer, PlainValidator

from companion.rules.campaign import Result
from companion.rules.dice.source import DiceSource
from companion.rules.model import Frozen

_PACKAGE = "companion."


class Command(Frozen):
    """Ids and choices. It holds no function, and no copy of anything that the campaign has."""

    correctable: ClassVar[bool] = False
    """It stays open like a roll, even when it throws no dice."""
    relative: ClassVar[bool] = False
    """It moves a number up or down. What a limit swallows may count after a correction."""

    def run(self, campaign: Any, dice: DiceSource) -> tuple[Any, Result | None]:
        """Pure. It raises any `Refusal` before it throws a die."""
        raise NotImplementedError

    def roller(self, result: Result) -> Hashable:
        """Whose next roll closes this one."""
        return result.actor

    @property
    def together_with(self) -> int | None:
        """The first roll of its sweep, if it is a later one. Those stay open together."""
        return None

    def stands_after(self, roll: int, result: Result) -> bool:
        """False if it copied a number from that roll, and `result` now has another."""
        return True

    def premise(self, campaign: Any) -> Hashable:
        """What the table took for granted, though no rule refuses without it.

        No correction of an earlier roll may turn it.
        """
        return None

    def focus(self, before: Any, after: Any) -> int | None:
        """The character to look at afterwards, if it is to be another."""
        return None

    def joined(self, later: "Command") -> "Command":
        """Both as one step, such as two letters of a name."""
        return Together(commands=(self, later))


def to_data(command: Command) -> dict[str, Any]:
    """The kind is where the class lives. Only the workspace stores it, and may lose it."""
    model = type(command)
    kind = f"{model.__module__.removeprefix(_PACKAGE)}.{model.__name__}"
    return {"kind": kind, "with": command.model_dump(mode="json")}


def from_data(data: Any) -> Command:
    if isinstance(data, Command):
        return data
    try:
        module, _, name = data["kind"].rpartition(".")
        if not module.startswith(("rules.", "play.")):
            raise ValueError(f"no commands live in {module!r}")
        model, fields = getattr(import_module(_PACKAGE + module), name), data["with"]
    except (LookupError, TypeError, AttributeError, ImportError) as error:
        raise ValueError("not a command") from error
    if not (isinstance(model, type) and issubclass(model, Command)):
        raise ValueError(f"{name} is not a command")
    return model.model_validate(fields)


AnyCommand = Annotated[Command, PlainValidator(from_data), PlainSerializer(to_data)]
"""For a field that holds a command of any kind."""


class Together(Command):
    """Several commands as one step to undo. The last result is the step's."""

    commands: tuple[AnyCommand, ...]

    def run(self, campaign: Any, dice: DiceSource) -> tuple[Any, Result | None]:
        last = None
        for command in self.commands:
            campaign, result = command.run(campaign, dice)
            last = result or last
        return campaign, last

    def joined(self, later: Command) -> Command:
        *first, last = self.commands
        both = last.joined(later)
        return Together(commands=(*first, *(both.commands if type(both) is Together else [both])))
