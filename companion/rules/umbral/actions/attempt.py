"""Any d12 roll as one command. Each kind says how it is set up, paid for and settled.

A follow-up is the same command with one more choice in `taken`, run again on the same faces. So
a consequence is recomputed, and never applied twice.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Self, TypeVar

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.lifetime import Lasts, after
from companion.rules.model import Number, find, lookup
from companion.rules.refusal import why_not
from companion.rules.umbral.actions.follow_up import FollowUp, paying
from companion.rules.umbral.actions.harm import Harm, Landing, deal
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.carving import CORRUPTION_PER_USE, Runed
from companion.rules.umbral.character import Character
from companion.rules.umbral.check import SIDES, Scale, check_scale, dice_for
from companion.rules.umbral.combat import Damage, Weapon
from companion.rules.umbral.edges import own_edges
from companion.rules.umbral.grades import Edge, Grade
from companion.rules.umbral.roll import Preview, Roll
from companion.rules.umbral.runes_at_work import hungry_for
from companion.rules.umbral.states import Nature
from companion.rules.umbral.targets import still_standing
from companion.rules.umbral.terms import (
    Cause,
    EdgeSource,
    Source,
    Terms,
    nonzero,
    overridden,
    total,
)
from companion.rules.umbral.turn import Occasion

__all__ = [
    "Attempt",
    "FollowUp",
    "Outcome",
    "RollResult",
    "Setup",
    "ThrownFor",
    "TradeAttempt",
    "taking_turn",
]


class ThrownFor(StrEnum):
    RIVAL = auto()
    REROLL = auto()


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
    untold: Terms | None = None
    """The foe's number was not told, and this is what comes on top of it."""


class Attempt(Command):
    """A player's choices for one roll, and the follow-ups that they have taken since."""

    reacting: ClassVar[bool] = False
    """It answers something, so an ally's help is kept for the next deed."""
    overrides_threshold: ClassVar[bool] = True
    correctable: ClassVar[bool] = True

    who: int | None = None
    usual_bonus: Number = 0
    """Stands in for the sheet when there is no character."""
    bonus: Annotated[Number | None, Lasts.ROLL] = None
    threshold: Annotated[Number | None, Lasts.ROLL] = None
    """These replace the sheet's bonus and the whole threshold."""
    edge: Annotated[Edge, Lasts.ROLL] = Edge.NONE
    switched_on: Annotated[tuple[str, ...], Lasts.ROLL] = ()
    switched_off: Annotated[tuple[str, ...], Lasts.ROLL] = ()
    targets: Annotated[tuple[int, ...], Lasts.ROLL] = ()
    """The foes who take its damage."""
    taken: Annotated[tuple[FollowUp, ...], Lasts.ROLL] = ()

    # What each kind fills in

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        raise NotImplementedError

    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        """Refuse, or spend what is due whatever the die shows."""
        return campaign

    def settle(self, campaign: Campaign, outcome: "Outcome") -> tuple[Campaign, "RollResult"]:
        """Apply what the grade brings, besides damage."""
        raise NotImplementedError

    @property
    def hits_several(self) -> bool:
        return False

    @property
    def aims(self) -> tuple[int, ...]:
        """The foes that it is rolled at or against."""
        return self.targets

    def aimed_at(self, foes: tuple[int, ...]) -> Self:
        return self.but(targets=foes)

    def source(self, campaign: Campaign) -> str:
        """What its damage is called while it waits."""
        hero = self.hero(campaign)
        return hero.name if hero else ""

    def resolved(self, campaign: Campaign) -> Self:
        """As its result keeps it, for when what it names by id is gone."""
        return self

    def damage(self, preview: Preview, roll: Roll) -> int | None:
        return preview.damage[roll.grade] if preview.damage and roll.grade else None

    def land(self, campaign: Campaign, damage: int) -> tuple[Campaign, tuple[Harm, ...], Landing]:
        return deal(campaign, damage, self.aims, self.source(campaign))

    # Choices

    def toggling(self, source: EdgeSource) -> Self:
        """A second time, it is as if it had never been switched."""
        if source.cause is Cause.CHOSEN:
            return self.but(edge=Edge.NONE)
        on = tuple(key for key in self.switched_on if key != source.key)
        off = tuple(key for key in self.switched_off if key != source.key)
        if source.key in (self.switched_on if source.on else self.switched_off):
            return self.but(switched_on=on, switched_off=off)
        if source.on:
            return self.but(switched_on=on, switched_off=(*off, source.key))
        return self.but(switched_on=(*on, source.key), switched_off=off)

    def following(self, choice: FollowUp) -> Self:
        return self.but(taken=(*self.taken, choice))

    def again(self, campaign: Campaign) -> Self:
        """Without what held for one roll, and at those of its targets who still stand."""
        return after(Lasts.ROLL, self).but(targets=still_standing(campaign, self.targets))

    # Before the die falls

    def hero(self, campaign: Campaign) -> Character | None:
        return lookup(campaign.characters, self.who)

    def chance(self, campaign: Campaign) -> Fraction | None:
        """For a chip: it skips the costs and refusals. None with no threshold."""
        return self.numbers(campaign).success

    def preview(self, campaign: Campaign) -> Preview:
        """It never raises: what stands in the way is its `refusal`."""
        paid: list[Campaign] = []
        refusal = why_not(lambda: paid.append(self.begin(campaign)))
        preview, rules = replace(self.numbers(campaign), refusal=refusal), campaign.house_rules
        if (hero := self.hero(campaign)) is None:
            return preview
        spent = paid[0].character(hero.id) if paid else hero
        return replace(
            preview,
            breath_cost=hero.breath - spent.breath,
            essence_cost=hero.essence(rules) - spent.essence(rules),
            has_breath=spent.breath > 0,
            can_raise=not hero.this_scene.raised_grade,
        )

    def begin(self, campaign: Campaign) -> Campaign:
        for foe in self.aims:
            find(campaign.foes, foe)
        return self.pay(campaign, None if self.who is None else campaign.character(self.who))

    def numbers(self, campaign: Campaign) -> Preview:
        """The preview without its costs and refusals, which take longer than all the rest."""
        hero, rules = self.hero(campaign), campaign.house_rules
        setup = self.setup(campaign, hero)
        edges = tuple(map(self._switched, self._edges(campaign, hero, setup)))
        hungry = hungry_for(hero, rules, edges, wielded=setup.wielded, uses=setup.uses)
        usual = nonzero(Source.BONUS, self.usual_bonus) if self.who is None else ()
        return Preview(
            terms=(*overridden((*usual, *setup.terms), self.bonus), *setup.extra_terms),
            threshold_terms=overridden(setup.threshold_terms, self.threshold),
            scale=setup.scale or check_scale(rules),
            edges=edges,
            rival_rolls=setup.rival_rolls and self.threshold is None,
            certain=setup.certain,
            damage=setup.damage,
            hungry=() if setup.certain else hungry,
            thresholds=rules.thresholds,
            extra=total(setup.extra_terms),
            untold=setup.untold if self.threshold is None else None,
        )

    def _edges(
        self, campaign: Campaign, hero: Character | None, setup: Setup
    ) -> Iterator[EdgeSource]:
        if self.edge is not Edge.NONE:
            yield EdgeSource(cause=Cause.CHOSEN, edge=self.edge)
        yield from setup.edges
        if hero:
            rules, wielded = campaign.house_rules, setup.wielded
            yield from own_edges(
                hero, setup.natures, rules, reacting=self.reacting, wielded=wielded
            )

    def _switched(self, source: EdgeSource) -> EdgeSource:
        if source.key in self.switched_on:
            return source.but(on=True, denied=False)
        return source.but(on=False, denied=False) if source.key in self.switched_off else source

    # Rolling

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, "RollResult"]:
        preview, resolved = self.numbers(campaign), self.resolved(campaign)
        campaign = self.begin(campaign)
        hero = paying(self.hero(campaign), self.taken)
        with thrown_for(hero.name if hero else ""):
            roll = self._thrown(preview, dice)
        if hero:
            hero = hero.corrupted(CORRUPTION_PER_USE * len(preview.hungry))
            if roll.faces and any(each.cause is Cause.HELP and each.on for each in roll.edges):
                hero = hero.but(turn=hero.turn.but(helped=False))
            campaign = campaign.with_character(hero)
        fed = tuple(each.name for each in preview.hungry)
        outcome = Outcome(resolved, roll, self.taken, self.damage(preview, roll), fed)
        if outcome.damage and FollowUp.CANCEL_DAMAGE not in self.taken:
            campaign, harmed, landing = self.land(campaign, outcome.damage)
            outcome = replace(outcome, harmed=harmed, landing=landing)
        return self.settle(campaign, outcome)

    def _thrown(self, preview: Preview, dice: DiceSource) -> Roll:
        throws = [() if preview.certain else dice.roll(SIDES, dice_for(preview.edge))]
        with thrown_for(ThrownFor.RIVAL):
            rival_face = dice.roll(SIDES)[0] if preview.rival_rolls else None
        rerolls = self.taken.count(FollowUp.REROLL)
        last = preview.rerolled if rerolls else preview
        with thrown_for(ThrownFor.REROLL):
            throws += [dice.roll(SIDES, dice_for(last.edge)) for _ in range(rerolls)]
        roll = last.rolled(throws.pop(), rival_face, raised=FollowUp.RAISE in self.taken)
        return roll.but(replaced=tuple(throws)) if throws else roll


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
    """What the grade deals, even if breath cancelled it. None if it is no blow, or not known."""
    harmed: tuple[Harm, ...] = ()
    landing: Landing | None = None
    """None if there was nothing to land, and in old journals."""
    fed: tuple[str, ...] = ()
    """The hungry objects that each charged corruption."""

    @property
    def verdict(self) -> Hashable:
        """With no threshold, the total is what the table heard."""
        return self.roll.grade or (self.roll.total, self.roll.natural)

    @property
    def can_be_resisted(self) -> bool:
        """Then its total counts as well as its grade."""
        return False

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
    fed: tuple[str, ...]
    harmed: tuple[Harm, ...] = ()
    landing: Landing | None = None

    @property
    def grade(self) -> Grade:
        """For the kinds that always have a threshold."""
        assert self.roll.grade is not None
        return self.roll.grade

    def result(self, kind: type[ResultT], **own: Any) -> ResultT:
        return kind(actor=self.attempt.who, **vars(self), **own)
