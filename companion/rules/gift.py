"""What leaves one character's sheet for another's, perhaps on another phone."""

from typing import Any

from companion.rules.command import Command
from companion.rules.model import Frozen, Item


class Gift(Frozen):
    """It names nothing on either sheet, so it can travel alone."""

    @property
    def thing(self) -> Item:
        raise NotImplementedError

    @property
    def name(self) -> str:
        return self.thing.name

    def command(self, who: int) -> Command:
        """It puts the thing on that character's sheet."""
        raise NotImplementedError

    def is_held_by(self, character: Any) -> bool:
        """They have one just like it, as after scanning a code twice."""
        raise NotImplementedError
