"""Runs an action that is not a command yet. It goes with the last of them."""

from itertools import count
from typing import Any, ClassVar

from pydantic import Field

from companion.rules.command import Command
from companion.rules.dice.source import DiceSource, _subjects

_serials = count()


class Closure(Command):
    correctable: ClassVar[bool] = True

    action: Any = Field(exclude=True)
    serial: int = 0

    @classmethod
    def of(cls, action: Any) -> Command:
        return action if isinstance(action, Command) else cls(action=action, serial=next(_serials))

    def run(self, campaign: Any, dice: DiceSource) -> Any:
        token = _subjects.set((str(self.serial),))
        try:
            return self.action(campaign, dice)
        finally:
            _subjects.reset(token)
