"""What all commands share that a character or a foe can perform."""

from collections.abc import Hashable

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.gilde.creature import Who


class ByCreature(Command):
    who: Who | None = None
    """None in a calculator that is used without a sheet."""

    @property
    def actor(self) -> int | None:
        return self.who.character_id if self.who else None

    def roller(self, result: Result) -> Hashable:
        """One foe's roll does not close another's."""
        return self.who if self.actor is None else self.actor
