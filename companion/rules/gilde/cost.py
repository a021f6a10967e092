"""Who may act when, and what it costs them."""

from enum import StrEnum, auto

from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character, Dying
from companion.rules.gilde.creature import Creature, Who
from companion.rules.gilde.reasons import Why
from companion.rules.model import Frozen
from companion.rules.refusal import Refusal


class Timing(StrEnum):
    TURN = auto()
    OPPORTUNITY = auto()
    READIED = auto()
    FREE = auto()
    """The game master waives the AP and the order of turns."""


class Cost(Frozen):
    who: Who | None = None
    timing: Timing = Timing.TURN
    ap: int = 0
    mana: int = 0


def out_of_turn(campaign: Campaign, who: Who | None) -> bool:
    fight = campaign.fight
    return fight is not None and campaign.is_fighting(who) and not fight.has_turn(who)


def has_opportunity(campaign: Campaign, who: Who | None) -> bool:
    """It takes someone else's move: on their turn, or with an action that they had readied."""
    fight = campaign.fight
    if fight is None or not campaign.is_fighting(who):
        return False
    return not fight.has_turn(who) or fight.moved not in (None, who)


def timings_for(campaign: Campaign, who: Who | None, *, attack: bool = False) -> list[Timing]:
    actor = campaign.lookup(who)
    offered = {
        Timing.TURN: True,
        Timing.OPPORTUNITY: attack and has_opportunity(campaign, who),
        Timing.READIED: actor is not None and actor.readied is not None,
        Timing.FREE: campaign.is_fighting(who),
    }
    return [timing for timing, on in offered.items() if on]


def usual_timing(campaign: Campaign, who: Who | None, ap: int | None = None) -> Timing:
    """One's own turn. Outside it, what costs no AP is free, and the rest is the readied action."""
    actor = campaign.lookup(who)
    if actor is None or not out_of_turn(campaign, who):
        return Timing.TURN
    if ap == 0 and not (actor.readied and actor.readied.ap == 0):
        return Timing.FREE
    return Timing.READIED if actor.readied else Timing.TURN


def cost_of(
    campaign: Campaign, who: Who | None, ap: int, timing: Timing = Timing.TURN, mana: int = 0
) -> Cost:
    """What an action would cost `who` now, or the reason why they cannot take it."""
    if who is None:
        return Cost(timing=timing)
    actor = campaign.creature(who)
    require_able(actor)
    if timing is Timing.READIED:
        if actor.readied is None:
            raise Refusal(Why.NOTHING_READIED)
        if ap > actor.readied.ap:
            raise Refusal(Why.NO_AP, need=ap, have=actor.readied.ap)
        if ap == 0 < actor.readied.ap:
            # What was paid for is not used up by a word.
            timing = Timing.FREE
    if not isinstance(actor, Character):
        mana = 0
    elif mana > actor.mana:
        raise Refusal(Why.NO_MANA, need=mana, have=actor.mana)
    ap = _ap_due(campaign, actor, ap, timing)
    if ap > actor.ap:
        raise Refusal(Why.NO_AP, need=ap, have=actor.ap)
    return Cost(who=who, timing=timing, ap=ap, mana=mana)


def require_able(actor: Creature) -> None:
    if not actor.can_act:
        choosing = isinstance(actor, Character) and actor.dying is Dying.CHOOSING
        raise Refusal(Why.MUST_CHOOSE if choosing else Why.OUT_OF_ACTION, name=actor.name)


def pay(campaign: Campaign, cost: Cost) -> Campaign:
    if cost.who is None or not (cost.ap or cost.mana or cost.timing is Timing.READIED):
        return campaign
    actor = campaign.creature(cost.who)
    actor = actor.but(ap=actor.ap - cost.ap)
    if cost.timing is Timing.READIED:
        actor = actor.but(readied=None)
    if isinstance(actor, Character):
        actor = actor.but(mana=actor.mana - cost.mana)
        if actor.dying is Dying.LAST_STAND and actor.ap == 0:
            actor = actor.now(Dying.DEAD)
    return campaign.with_creature(actor)


def _ap_due(campaign: Campaign, actor: Creature, ap: int, timing: Timing) -> int:
    if timing in (Timing.FREE, Timing.READIED):
        return 0
    if isinstance(actor, Character) and actor.dying is Dying.LAST_STAND:
        # A last stand is made at once, whoever's turn it is, in a fight or out of one.
        return ap
    fight = campaign.fight
    if fight is None or fight.index(actor.who) is None:
        return 0
    if timing is Timing.OPPORTUNITY:
        if not has_opportunity(campaign, actor.who):
            raise Refusal(Why.OWN_TURN)
        return campaign.house_rules.opportunity_ap
    if fight.elsewhere:
        raise Refusal(Why.TURN_IS_OVER)
    if fight.current != actor.who:
        current = campaign.lookup(fight.current)
        raise Refusal(Why.NOT_THEIR_TURN, name=current.name if current else "")
    return ap
