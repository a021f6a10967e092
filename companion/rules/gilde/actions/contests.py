"""Opposed checks, and the grapples and shoves that rest on them."""

from enum import StrEnum, auto
from typing import ClassVar

from companion.rules.campaign import Result
from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import AnyEdge, Check, Edge, Winner, roll_check, winner_of
from companion.rules.gilde.cost import Cost, Timing, cost_of, pay
from companion.rules.gilde.creature import Creature, Status, Who, terms_for
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.reasons import Why
from companion.rules.gilde.traits import Attribute, Skill
from companion.rules.model import Frozen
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
    bonus: int | None = None
    edge: AnyEdge = Edge.NONE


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
    winner: Winner | None = None
    ruled: bool = False
    """The game master named the winner."""

    @property
    def is_open(self) -> bool:
        return self.winner in (None, Winner.TIE)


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


def contest(
    campaign: Campaign,
    dice: DiceSource,
    *,
    actor: Contender,
    opponent: Contender | None,
    roll_for_them: bool = True,
    purpose: Purpose = Purpose.PLAIN,
    timing: Timing = Timing.TURN,
) -> tuple[Campaign, Contested]:
    rules = campaign.house_rules
    cost = contest_cost(campaign, actor.who, purpose, timing)
    me, other = campaign.maybe(actor.who), campaign.maybe(opponent.who if opponent else None)

    def effort(side: Contender, creature: Creature | None, *, acting: bool) -> Effort:
        trait = trait_in(purpose, creature, side.trait, acting=acting)
        name, terms = creature.name if creature else "", terms_for(creature, trait, side.bonus)
        with thrown_for(name):
            rolled = roll_check(dice, terms, None, side.edge, rules)
        return Effort(who=side.who, name=name, trait=trait, check=rolled)

    mine = effort(actor, me, acting=True)
    theirs = effort(opponent, other, acting=False) if opponent and roll_for_them else None
    result = Contested(
        actor=actor.who.character_id if actor.who else None,
        purpose=purpose,
        cost=cost,
        mine=mine,
        theirs=theirs,
        target=other.who if other else None,
        winner=winner_of(mine.check, theirs.check, rules) if theirs else None,
    )
    return _settled(campaign, result), result


def rule(
    campaign: Campaign, dice: DiceSource, *, result: Contested, winner: Winner
) -> tuple[Campaign, Contested]:
    """Amends `result` with the game master's word on a tie, or on a roll made elsewhere."""
    ruled = result.but(winner=winner, ruled=True)
    return _settled(campaign, ruled), ruled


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
