"""What the game master sets by hand on a foe."""

from typing import ClassVar

from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.model import Count, find
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.states import State, toggled


class SetFoeStamina(Command):
    foe: int
    stamina: Count

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        return campaign.with_foe(find(campaign.foes, self.foe).with_stamina(self.stamina)), None


class ShiftFoeStamina(Command):
    """Up or down. It is no blow, so it mobs nobody."""

    relative: ClassVar[bool] = True

    foe: int
    by: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        foe = find(campaign.foes, self.foe)
        return campaign.with_foe(foe.with_stamina(foe.stamina + self.by)), None


class ToggleFoeState(Command):
    foe: int
    state: State

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        foe = find(campaign.foes, self.foe)
        return campaign.with_foe(foe.but(states=toggled(foe.states, self.state))), None


class HoldFoeAction(Command):
    """Holding costs the action, and taking that back returns it."""

    foe: int
    on: bool = True

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        foe = find(campaign.foes, self.foe)
        turn = foe.turn.but(holding="" if self.on else None, acted=self.on)
        return campaign.with_foe(foe.but(turn=turn)), None
