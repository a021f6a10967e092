"""What every d12 roll shares. Each kind says how it is set up, paid for and settled."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import auto
from typing import Any, ClassVar, Self, TypeVar

from companion.rules.campaign import Result
from companion.rules.model import Frozen, Number, lookup
from companion.rules.refusal import why_not
from companion.rules.umbral.actions.harm import Harm
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.carving import Runed
from companion.rules.umbral.character import Character
from companion.rules.umbral.check import Scale, check_scale
from companion.rules.umbral.combat import Damage, Weapon
from companion.rules.umbral.edges import own_edges
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.grades import Edge, Grade
from companion.rules.umbral.names import Keyword
from companion.rules.umbral.roll import Preview, Roll
from companion.rules.umbral.runes_at_work import hungry_for
from companion.rules.umbral.states import Nature
from companion.rules.umbral.terms import Cause, EdgeSource, Terms, overridden, total
from companion.rules.umbral.turn import Occasion


class FollowUp(Keyword):
    APPLY_DAMAGE = auto()
    CANCEL_DAMAGE = auto()
    REROLL = auto()
    RAISE = auto()
    SAVE_OBJECT = auto()
    WAIVE_DEBT = auto()
    REFUND_FLAW = auto()

    @property
    def costs_breath(self) -> bool:
        return self not in (FollowUp.APPLY_DAMAGE, FollowUp.REFUND_FLAW)


@dataclass(frozen=True)
class Setup:
    """A kind's own part of a preview."""

    terms: Terms = ()
    threshold_terms: Terms = ()
    natures: tuple[Nature, ...] = ()
    edges: tuple[EdgeSource, ...] = ()
    scale: Scale | None = None
    damage: Damage | None = None
    rival_rolls: bool = False
    certain: bool = False
    wielded: Weapon | None = None
    uses: tuple[Runed, ...] = ()
    """The runed objects that its numbers draw on."""
    extra_terms: Terms = ()
    """What the moment adds, on top of a typed bonus too: breath, mobbing."""


class Attempt(Frozen):
    """A player's choices for one roll."""

    reacting: ClassVar[bool] = False
    """It answers something, so an ally's help is kept for the next deed."""

    who: int | None = None
    bonus: Number | None = None
    threshold: Number | None = None
    """For this roll, these replace the sheet's bonus and the whole threshold."""
    edge: Edge = Edge.NONE
    switched_on: tuple[str, ...] = ()
    switched_off: tuple[str, ...] = ()

    def toggling(self, source: EdgeSource) -> Self:
        if source.cause is Cause.CHOSEN:
            return self.but(edge=Edge.NONE)
        on = tuple(key for key in self.switched_on if key != source.key)
        off = tuple(key for key in self.switched_off if key != source.key)
        if source.on:
            return self.but(switched_on=on, switched_off=(*off, source.key))
        return self.but(switched_on=(*on, source.key), switched_off=off)

    def hero(self, campaign: Campaign) -> Character | None:
        return lookup(campaign.characters, self.who)

    def preview(self, campaign: Campaign) -> Preview:
        """It never raises: what stands in the way is its `refusal`."""
        hero, rules = self.hero(campaign), campaign.house_rules
        setup = self.setup(campaign, hero)
        edges = tuple(map(self._switched, self._edges(campaign, hero, setup)))
        hungry = hungry_for(hero, rules, edges, wielded=setup.wielded, uses=setup.uses)
        return Preview(
            terms=(*overridden(setup.terms, self.bonus), *setup.extra_terms),
            threshold_terms=overridden(setup.threshold_terms, self.threshold),
            scale=setup.scale or check_scale(rules),
            edges=edges,
            rival_rolls=setup.rival_rolls and self.threshold is None,
            certain=setup.certain,
            damage=setup.damage,
            hungry=() if setup.certain else hungry,
            thresholds=rules.thresholds,
            refusal=why_not(lambda: self.begin(campaign)),
            extra=total(setup.extra_terms),
        )

    def begin(self, campaign: Campaign) -> Campaign:
        return self.pay(campaign, None if self.who is None else campaign.character(self.who))

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        raise NotImplementedError

    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        """Refuse, or spend what is due whatever the die shows."""
        return campaign

    def victims(self, campaign: Campaign, foes: tuple[int, ...]) -> tuple[Character | Foe, ...]:
        """Who takes its damage."""
        return tuple(map(campaign.foe, dict.fromkeys(foes))) or (campaign.foe(),)

    def settle(self, campaign: Campaign, outcome: "Outcome") -> tuple[Campaign, "RollResult"]:
        """Apply what the grade brings."""
        raise NotImplementedError

    def _edges(
        self, campaign: Campaign, hero: Character | None, setup: Setup
    ) -> Iterator[EdgeSource]:
        if self.edge is not Edge.NONE:
            yield EdgeSource(cause=Cause.CHOSEN, edge=self.edge)
        yield from setup.edges
        if hero:
            yield from own_edges(
                hero,
                setup.natures,
                campaign.house_rules,
                reacting=self.reacting,
                wielded=setup.wielded,
            )

    def _switched(self, source: EdgeSource) -> EdgeSource:
        if source.key in self.switched_on:
            return source.but(on=True, denied=False)
        return source.but(on=False, denied=False) if source.key in self.switched_off else source


class TradeAttempt(Attempt):
    """A roll to which the player brings whichever one trade covers it."""

    trade: int | None = None
    grazes: bool = False

    def terms_with(self, hero: Character | None, attribute: str | None) -> Terms:
        if hero is None:
            return ()
        own = (hero.attribute_term(attribute),) if attribute else ()
        return (*own, *hero.trade_terms(self.trade, grazes=self.grazes))


def taking_turn(campaign: Campaign, hero: Character, occasion: Occasion) -> Character:
    """Actions are counted only in a fight. Acting again ends a charge, in one or not."""
    turn = hero.turn.spend(occasion) if campaign.in_fight else hero.turn
    if occasion in (Occasion.ACTION, Occasion.CHARGE):
        turn = turn.but(charged=occasion is Occasion.CHARGE)
    return hero if turn == hero.turn else hero.but(turn=turn)


class RollResult(Result):
    attempt: Attempt
    roll: Roll
    taken: tuple[FollowUp, ...] = ()
    """The follow-ups so far, in order."""
    damage: int | None = None
    """What the grade deals, whether applied, cancelled or neither. None if it is no blow."""
    harmed: tuple[Harm, ...] = ()
    fed: tuple[str, ...] = ()
    """The hungry objects that each charged corruption."""

    def own_follow_ups(self, before: Campaign) -> tuple[FollowUp, ...]:
        """Those that this kind adds, where the outcome calls for them."""
        return ()


ResultT = TypeVar("ResultT", bound=RollResult)


@dataclass(frozen=True)
class Outcome:
    """A roll with its follow-ups, on its way to being a result."""

    attempt: Attempt
    roll: Roll
    taken: tuple[FollowUp, ...]
    damage: int | None
    harmed: tuple[Harm, ...]
    fed: tuple[str, ...]

    @property
    def grade(self) -> Grade:
        """For the kinds that always have a target."""
        assert self.roll.grade is not None
        return self.roll.grade

    def result(self, kind: type[ResultT], **own: Any) -> ResultT:
        return kind(actor=self.attempt.who, **vars(self), **own)
