"""Opposed checks, and the grapples and shoves that rest on them."""

from collections.abc import Hashable, Iterable
from enum import StrEnum, auto
from typing import Annotated, ClassVar

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.gilde.actions.checks import terms_with
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import AnyEdge, Check, Edge, Winner, roll_check, winner_of
from companion.rules.gilde.cost import Cost, Timing, cost_of, pay
from companion.rules.gilde.creature import Creature, Status, Who
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.reasons import Why
from companion.rules.gilde.traits import Attribute, Skill
from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen, Number
from companion.rules.refusal import Refusal


class Purpose(StrEnum):
    PLAIN = auto()
    GRAPPLE = auto()
    SHOVE = auto()
    BREAK_FREE = auto()


class Contender(Frozen):
    """One side of an opposed check: someone at the table, a typed bonus, or both."""

    who: Who | None = None
    trait: Attribute | Skill | None = None
    bonus: Annotated[Number | None, Lasts.ROLL] = None
    usual_bonus: Number = 0
    """For someone with no sheet."""
    edge: Annotated[AnyEdge, Lasts.ROLL] = Edge.NONE


class Effort(Frozen):
    who: Who | None = None
    name: str = ""
    trait: Attribute | Skill | None = None
    check: Check


class Contested(Result):
    kind: ClassVar[str] = "gilde.contest"

    purpose: Purpose
    cost: Cost
    mine: Effort
    theirs: Effort | None = None
    """None when the other side rolls for itself."""
    target: Who | None = None
    target_name: str = ""
    winner: Winner | None = None
    ruled: bool = False
    """The game master named the winner."""

    @property
    def is_open(self) -> bool:
        return self.winner in (None, Winner.TIE)

    @property
    def involved(self) -> Iterable[int]:
        second = self.target.character_id if self.target else None
        return () if second is None else (second,)

    @property
    def verdict(self) -> Hashable:
        return self.winner


def trait_in(
    purpose: Purpose, creature: Creature | None, chosen: Attribute | Skill | None, *, acting: bool
) -> Attribute | Skill | None:
    """Whoever holds or shoves rolls Körper STÄ. The other may choose between the two Körper."""
    if purpose is Purpose.PLAIN:
        return chosen
    if acting != (purpose is Purpose.BREAK_FREE):
        return Skill.ATHLETICS
    if chosen in (Skill.ATHLETICS, Skill.ACROBATICS):
        return chosen
    return creature.better_body_skill if creature else Skill.ATHLETICS


def contest_cost(campaign: Campaign, who: Who | None, purpose: Purpose, timing: Timing) -> Cost:
    if purpose is Purpose.PLAIN:
        return Cost()
    actor = campaign.maybe(who)
    if purpose is Purpose.BREAK_FREE and actor and Status.GRAPPLED not in actor.statuses:
        raise Refusal(Why.NOT_GRAPPLED)
    return cost_of(campaign, who, Deed(purpose).ap, timing)


class Contest(Command):
    actor: Contender
    opponent: Contender | None
    roll_for_them: bool = True
    purpose: Purpose = Purpose.PLAIN
    timing: Annotated[Timing, Lasts.ROLL] = Timing.TURN
    ruling: Annotated[Winner | None, Lasts.ROLL] = None
    """The game master's word on a tie, or on a roll made elsewhere."""

    def roller(self, result: Result) -> Hashable:
        return result.actor or self.actor.who

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Contested]:
        actor, opponent = self.actor, self.opponent
        cost = contest_cost(campaign, actor.who, self.purpose, self.timing)
        other = campaign.maybe(opponent.who if opponent else None)
        mine, theirs, winner = self._effort(campaign, dice, actor, acting=True), None, None
        if opponent and self.roll_for_them:
            theirs = self._effort(campaign, dice, opponent, acting=False)
            winner = winner_of(mine.check, theirs.check, campaign.house_rules)
        result = Contested(
            actor=actor.who.character_id if actor.who else None,
            purpose=self.purpose,
            cost=cost,
            mine=mine,
            theirs=theirs,
            target=other.who if other else None,
            target_name=other.name if other else "",
            winner=self.ruling or winner,
            ruled=self.ruling is not None,
        )
        return _settled(campaign, result), result

    def _effort(
        self, campaign: Campaign, dice: DiceSource, side: Contender, *, acting: bool
    ) -> Effort:
        creature = campaign.maybe(side.who)
        trait = trait_in(self.purpose, creature, side.trait, acting=acting)
        name = creature.name if creature else ""
        terms = terms_with(creature, trait, side.bonus, side.usual_bonus)
        with thrown_for(name):
            rolled = roll_check(dice, terms, None, side.edge, campaign.house_rules)
        return Effort(who=side.who, name=name, trait=trait, check=rolled)


def _settled(campaign: Campaign, result: Contested) -> Campaign:
    campaign = pay(campaign, result.cost)
    if result.winner is not Winner.ACTOR:
        return campaign
    if result.purpose is Purpose.GRAPPLE and result.target:
        held = campaign.creature(result.target)
        return campaign.with_creature(held.with_status(Status.GRAPPLED))
    if result.purpose is Purpose.BREAK_FREE and result.mine.who:
        freed = campaign.creature(result.mine.who)
        return campaign.with_creature(freed.with_status(Status.GRAPPLED, on=False))
    return campaign
