"""The actions of a turn that need no dice."""

from typing import ClassVar

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.cost import Cost, Timing, cost_of, pay
from companion.rules.gilde.creature import Cover, Readied, Status, Who
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.movement import speed
from companion.rules.gilde.reasons import Why
from companion.rules.refusal import Refusal

_STEPS = (Deed.MOVE, Deed.REPOSITION, Deed.TAKE_COVER)


class Acted(Result):
    kind: ClassVar[str] = "gilde.deed"

    name: str = ""
    deed: Deed
    cost: Cost
    fields: int | None = None
    """How far it lets them move."""
    cover: Cover | None = None
    """Which cover they took."""


class Act(Command):
    """Pays for `deed` and does what it does to the sheet. Attacks and holds roll elsewhere."""

    who: Who
    deed: Deed
    timing: Timing = Timing.TURN
    cover: Cover = Cover.HALF

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Acted]:
        who, deed = self.who, self.deed
        cost = cost_of(campaign, who, deed.ap, self.timing)
        actor = campaign.creature(who)
        fields, cover = None, self.cover if deed is Deed.TAKE_COVER else None
        if deed in _STEPS:
            if Status.GRAPPLED in actor.statuses:
                raise Refusal(Why.CANNOT_MOVE)
            moving = deed is Deed.MOVE
            fields = speed(actor.movement, actor.statuses, campaign.house_rules) if moving else 1
            actor = actor.but(cover=cover or Cover.NONE)
        elif deed is Deed.STAND_UP:
            if Status.PRONE not in actor.statuses:
                raise Refusal(Why.NOT_PRONE)
            actor = actor.with_status(Status.PRONE, on=False)
        if deed.provokes and campaign.fight:
            campaign = campaign.but(fight=campaign.fight.but(moved=who))
        return pay(campaign.with_creature(actor), cost), Acted(
            actor=who.character_id,
            name=actor.name,
            deed=deed,
            cost=cost,
            fields=fields,
            cover=cover,
        )


class Ready(Command):
    """The AP are paid now. The action itself is taken later, with `Timing.READIED`."""

    who: Who
    readied: Readied

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        if campaign.creature(self.who).readied:
            raise Refusal(Why.ALREADY_READIED)
        campaign = pay(campaign, cost_of(campaign, self.who, self.readied.ap))
        return campaign.with_creature(campaign.creature(self.who).but(readied=self.readied)), None
