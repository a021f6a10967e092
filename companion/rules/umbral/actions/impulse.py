"""Facing an impulse or a foe's Fear; bonds and flaws."""

from enum import StrEnum, auto
from typing import Annotated, ClassVar

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.lifetime import Lasts
from companion.rules.model import Number, find, lookup
from companion.rules.refusal import Refusal
from companion.rules.umbral.actions.attempt import (
    FollowUp,
    Outcome,
    RollResult,
    Setup,
    TradeAttempt,
)
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.edges import advantage
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.impulse import (
    BOND_IN_DANGER,
    BREATH_BONUS,
    FLAW_TOUCHED,
    lifted,
    state_after,
)
from companion.rules.umbral.states import Impulse, State, head_state, suffering, without
from companion.rules.umbral.terms import Cause, Source, Term, nonzero, term


class ImpulseReason(StrEnum):
    FACED_THIS_SCENE = auto()
    NOT_FEARSOME = auto()
    NOTHING_TO_LIFT = auto()
    BOND_IS_AWAY = auto()


class Withstand(TradeAttempt):
    """Will and a trade against an impulse. With a `foe`, it is that foe's Fear."""

    reacting: ClassVar[bool] = True

    impulse: Impulse = Impulse.FEAR
    strength: Number = 12
    """The impulse's own threshold, before bonds and flaws."""
    foe: Annotated[int | None, Lasts.FIGHT] = None
    breath: Annotated[bool, Lasts.ROLL] = False
    bond_in_danger: Annotated[bool, Lasts.ROLL] = False
    flaw_touched: Annotated[bool, Lasts.ROLL] = False
    anyway: Annotated[bool, Lasts.ROLL] = False
    """The table calls for it although it was faced in this scene."""

    @property
    def faced(self) -> Impulse:
        return self.impulse if self.foe is None else Impulse.FEAR

    def _base(self, campaign: Campaign) -> Term:
        if self.foe is None:
            return term(Source.BASE, self.strength)
        foe = lookup(campaign.foes, self.foe)
        if foe is None:
            # `pay` refuses it.
            return term(Source.FEAR, 0)
        return term(Source.FEAR, foe.fear_threshold(campaign.house_rules) or 0, foe.name)

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        return Setup(
            terms=self.terms_with(hero, Attribute.WILL),
            extra_terms=nonzero(Source.BREATH, BREATH_BONUS * self.breath),
            threshold_terms=(
                self._base(campaign),
                *nonzero(Source.BOND_IN_DANGER, BOND_IN_DANGER * self.bond_in_danger),
                *nonzero(Source.FLAW, FLAW_TOUCHED * self.flaw_touched),
            ),
            edges=tuple(
                advantage(Cause.BOND, bond.name).but(on=bond.present, item=bond.id)
                for bond in (hero.bonds if hero else ())
            ),
        )

    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        rules = campaign.house_rules
        if self.foe is not None:
            foe = find(campaign.foes, self.foe)
            if foe.fear_threshold(rules) is None and self.threshold is None:
                raise Refusal(ImpulseReason.NOT_FEARSOME, name=foe.name)
        if hero is None:
            return campaign
        faced = hero.this_scene.impulses
        spent = self.faced in faced if rules.once_per_impulse else bool(faced)
        if spent and not self.anyway:
            raise Refusal(ImpulseReason.FACED_THIS_SCENE)
        hero = hero.marking(impulses=tuple(dict.fromkeys((*faced, self.faced))))
        return campaign.with_character(hero.spending_breath() if self.breath else hero)

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        state, stays = state_after(self.faced, outcome.grade), None
        if state and (hero := self.hero(campaign)):
            states = suffering(hero.states, state, campaign.house_rules)
            stays = None if state in states else head_state(states)
            campaign = campaign.with_character(hero.but(states=states))
        return campaign, outcome.result(ImpulseResult, state=state, stays=stays)


class ImpulseResult(RollResult):
    kind: ClassVar[str] = "umbral.impulse"
    attempt: Withstand
    state: State | None = None
    stays: State | None = None
    """A graver state that kept `state` from taking hold."""

    @property
    def rallies(self) -> bool:
        return self.roll.grade is Grade.FULL

    def own_follow_ups(self, before: Campaign) -> tuple[FollowUp, ...]:
        return (FollowUp.REFUND_FLAW,) if self.attempt.flaw_touched and self.state else ()


class BondSpoke(Result):
    kind: ClassVar[str] = "umbral.bond_spoke"
    bond: str
    before: State
    after: State | None


class BondSpeaks(Command):
    """A bond who speaks to you lifts you out of your state of the head."""

    who: int
    bond: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, BondSpoke]:
        hero = campaign.character(self.who)
        speaker, state = find(hero.bonds, self.bond), head_state(hero.states)
        if state is None:
            raise Refusal(ImpulseReason.NOTHING_TO_LIFT)
        if not speaker.present:
            raise Refusal(ImpulseReason.BOND_IS_AWAY, name=speaker.name)
        left = lifted(state, campaign.house_rules)
        hero = hero.but(states=(*without(hero.states, state), *((left,) if left else ())))
        result = BondSpoke(actor=self.who, bond=speaker.name, before=state, after=left)
        return campaign.with_character(hero), result


class FlawRefunded(Result):
    kind: ClassVar[str] = "umbral.flaw_refund"
    flaw: str


class RefundFlaw(Command):
    """The first time in an episode that a flaw ruins something, one breath comes back."""

    who: int
    flaw: int | None = None

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, FlawRefunded]:
        hero = campaign.character(self.who)
        name = "" if self.flaw is None else find(hero.flaws, self.flaw).name
        refunded = campaign.with_character(hero.refunding_flaw())
        return refunded, FlawRefunded(actor=self.who, flaw=name)
