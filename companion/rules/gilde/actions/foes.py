"""Foes entering Gilde's order."""

from companion.rules.campaign import Result
from companion.rules.dice.source import DiceSource
from companion.rules.encounter.prepared import StartEncounter
from companion.rules.gilde.actions.turns import RollInitiative
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.creature import Who


def yet_to_roll(campaign: Campaign) -> tuple[Who, ...]:
    """Those whose initiative this phone can roll. A seat's is typed."""
    present = (each for each in campaign.creatures if each.tracked and not each.is_gone)
    return tuple(each.who for each in present if not campaign.is_fighting(each.who))


class StartWithInitiative(StartEncounter):
    """A new fight takes in everyone. One in progress only gains the newcomers."""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Result | None]:
        aside = yet_to_roll(campaign) if campaign.in_fight else ()
        campaign = self.foes_brought(campaign)
        who = tuple(each for each in yet_to_roll(campaign) if each not in aside)
        return RollInitiative(who=who).run(campaign, dice)
