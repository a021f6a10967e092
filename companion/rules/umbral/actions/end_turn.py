"""The end of a round as one player sees it, on a phone that does not run the fight."""

from typing import ClassVar

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.umbral.actions.harm import Harm, harm
from companion.rules.umbral.actions.time import NextRound
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.states import BLEEDING_PER_ROUND, State
from companion.rules.umbral.turn import Turn


def runs_the_fight(campaign: Campaign) -> bool:
    """A phone for the whole table ends everyone's turn at once, with the next round."""
    return len(campaign.characters) > 1 and any(foe.tracked for foe in campaign.foes)


class TurnEnded(Result):
    kind: ClassVar[str] = "umbral.turn_ended"
    bled: tuple[Harm, ...] = ()
    ended_charge: bool = False


class EndTurn(Command):
    """Bleeding ticks, a charge ends, and the action, movement and response come back."""

    who: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, TurnEnded]:
        hero = campaign.character(self.who)
        result = TurnEnded(actor=hero.id, ended_charge=hero.turn.charged)
        if len(campaign.characters) == 1:
            campaign, new_round = NextRound().run(campaign, dice)
            return campaign, result.but(bled=new_round.bled)
        hero = hero.but(turn=Turn(helped=hero.turn.helped))
        if not (hero.suffers(State.BLEEDING) and hero.stamina):
            return campaign.with_character(hero), result
        campaign, done = harm(campaign, hero, BLEEDING_PER_ROUND)
        return campaign, result.but(bled=(done,))
