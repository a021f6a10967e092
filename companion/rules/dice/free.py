"""A roll that belongs to no rule, in any game."""

from collections.abc import Mapping
from math import nextafter
from typing import Annotated, ClassVar

from pydantic import Field

from companion.rules.campaign import AnyCampaign, Result
from companion.rules.command import Command
from companion.rules.dice.chances import chance_of, odds
from companion.rules.dice.errors import DiceError
from companion.rules.dice.rolling import Rolled, roll
from companion.rules.dice.source import DiceSource
from companion.rules.dice.tree import Goal


class FreeRoll(Result):
    kind: ClassVar[str] = "dice.free"

    rolled: Rolled
    chance: Annotated[float, Field(ge=0, le=1)] | None = None
    """That the total would pass. None with no goal, or where the odds are too slow."""


class RollFreely(Command):
    text: str
    who: int | None = None

    def run(self, campaign: AnyCampaign, dice: DiceSource) -> tuple[AnyCampaign, FreeRoll]:
        names = campaign.dice_names(self.who)
        rolled = roll(self.text, dice, names)
        chance = self._chance(rolled.goal, names) if rolled.goal else None
        return campaign, FreeRoll(actor=self.who, rolled=rolled, chance=chance)

    def _chance(self, goal: Goal, names: Mapping[str, int]) -> float | None:
        try:
            exact = chance_of(goal, odds(self.text, names, live=True))
        except DiceError:
            return None
        # Rounding must not make a certainty of it.
        if exact in (0, 1):
            return float(exact)
        return min(max(float(exact), nextafter(0, 1)), nextafter(1, 0))
