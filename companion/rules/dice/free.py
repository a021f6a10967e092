"""A roll that belongs to no rule, in any game."""

from collections.abc import Mapping
from typing import ClassVar

from companion.rules.campaign import CampaignT, Result
from companion.rules.dice.rolling import Rolled, roll
from companion.rules.dice.source import DiceSource


class FreeRoll(Result):
    kind: ClassVar[str] = "dice.free"

    rolled: Rolled


def roll_freely(
    campaign: CampaignT,
    dice: DiceSource,
    *,
    text: str,
    who: int | None = None,
    variables: Mapping[str, int] | None = None,
) -> tuple[CampaignT, FreeRoll]:
    return campaign, FreeRoll(actor=who, rolled=roll(text, dice, variables))
