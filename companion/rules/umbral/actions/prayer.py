"""Praying, and what raises and lowers debt."""

from enum import auto
from typing import Annotated, ClassVar, Self

from pydantic import Field

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.lifetime import Lasts
from companion.rules.limits import MAX_NUMBER
from companion.rules.model import add, find, lookup
from companion.rules.refusal import Refusal
from companion.rules.umbral.actions.attempt import (
    Attempt,
    FollowUp,
    Outcome,
    RollResult,
    Setup,
    taking_turn,
)
from companion.rules.umbral.aiming import aim
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.check import SIDES, check_scale
from companion.rules.umbral.combat import damage_by_grade
from companion.rules.umbral.gods import Calling, Rank, written_rank
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.names import Keyword
from companion.rules.umbral.prayer import (
    ANSWERS,
    DEAF_PENALTY,
    GRACE,
    PALADIN_MAGNITUDE,
    Answer,
    Errand,
    Prayer,
    PrayerReason,
)
from companion.rules.umbral.states import Nature
from companion.rules.umbral.terms import Source, nonzero
from companion.rules.umbral.turn import Occasion


class Pray(Attempt):
    prayer: Prayer = Field(default_factory=Prayer)
    saved: int | None = None
    """The id of one of the character's prayers, in place of a new `prayer`."""
    in_umbrosia: bool = True
    """For one with no sheet to say so."""
    occasion: Annotated[Occasion, Lasts.ROLL] = Occasion.ACTION

    def asked(self, campaign: Campaign) -> Prayer:
        """A saved one that is gone is refused by `pay`."""
        hero = self.hero(campaign) if self.saved else None
        return (lookup(hero.prayers, self.saved) if hero else None) or self.prayer

    def resolved(self, campaign: Campaign) -> Self:
        return self.but(prayer=self.asked(campaign), in_umbrosia=self.is_in_umbrosia(campaign))

    @property
    def hits_several(self) -> bool:
        """The god sets the scope."""
        return True

    def aimed(self, campaign: Campaign) -> Self:
        harmful = self.asked(campaign).harmful
        return self.but(targets=aim(campaign, self.targets, harmful=harmful, wide=False))

    def source(self, campaign: Campaign) -> str:
        return self.asked(campaign).name or super().source(campaign)

    def god(self, campaign: Campaign) -> str:
        hero = self.hero(campaign)
        return self.asked(campaign).god or (hero.faith.god if hero else "")

    def is_in_umbrosia(self, campaign: Campaign) -> bool:
        hero = self.hero(campaign)
        return hero.faith.in_umbrosia if hero else self.in_umbrosia

    def rank(self, campaign: Campaign) -> Rank:
        written = written_rank(self.god(campaign), in_umbrosia=self.is_in_umbrosia(campaign))
        return written or (Rank.ELDER if self.asked(campaign).elder else Rank.CHILD)

    def is_invocation(self, campaign: Campaign) -> bool:
        """How a sleeping god answers is not written, so there the player's choice stands."""
        rank = self.rank(campaign)
        return rank is Rank.ELDER or (rank is Rank.SLEEPING and self.asked(campaign).elder)

    def is_free(self, campaign: Campaign) -> bool:
        """A threshold set by hand calls for a roll even for the free Grace."""
        return self.asked(campaign).is_free and self.threshold is None

    def deafness(self, campaign: Campaign) -> int:
        """What the Deaf adds to a prayer that is rolled."""
        hero = self.hero(campaign)
        return DEAF_PENALTY if hero and hero.this_scene.deaf else 0

    def require_possible(self, campaign: Campaign) -> None:
        """Whatever its magnitude."""
        if self.is_invocation(campaign) and campaign.in_fight:
            raise Refusal(PrayerReason.ELDER_IN_COMBAT)
        hero = self.hero(campaign)
        if hero and self.asked(campaign).gift and not hero.faith.gift:
            raise Refusal(PrayerReason.NO_GIFT)

    def too_great(self, campaign: Campaign, magnitude: int) -> PrayerReason | None:
        if (hero := self.hero(campaign)) is None or magnitude == GRACE:
            return None
        if hero.faith.calling is Calling.PALADIN and magnitude > PALADIN_MAGNITUDE:
            return PrayerReason.PAST_PALADIN_MAGNITUDE
        at_cap = hero.debt >= hero.debt_cap and not self.is_invocation(campaign)
        return PrayerReason.ONLY_GRACE_AT_CAP if at_cap else None

    def debt_added(self, campaign: Campaign, grade: Grade, *, waived: bool = False) -> int:
        """Before the cap."""
        if self.is_invocation(campaign) or self.is_free(campaign):
            return 0
        return self.asked(campaign).debt(grade, campaign.house_rules, waived=waived)

    def debt_after(self, campaign: Campaign, grade: Grade) -> int:
        return self._owing(campaign, self.debt_added(campaign, grade))

    def waiver_spares(self, campaign: Campaign, grade: Grade) -> int:
        """The debt that breath would save. It is none at the cap, for one."""
        owed = self._owing(campaign, self.debt_added(campaign, grade))
        return owed - self._owing(campaign, self.debt_added(campaign, grade, waived=True))

    def passes_cap(self, campaign: Campaign, grade: Grade = Grade.SUCCESS) -> bool:
        return self._overflows(campaign, self.debt_added(campaign, grade))

    def _overflows(self, campaign: Campaign, added: int) -> bool:
        hero = self.hero(campaign)
        return hero is not None and added > 0 and hero.debt + added > hero.debt_cap

    def _owing(self, campaign: Campaign, added: int) -> int:
        if (hero := self.hero(campaign)) is None:
            return added
        stops = campaign.house_rules.debt_stops_at_cap
        # A cap that has sunk below the debt forgives none of it.
        return min(hero.debt + added, max(hero.debt, hero.debt_cap) if stops else MAX_NUMBER)

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        rules, prayer, free = campaign.house_rules, self.asked(campaign), self.is_free(campaign)
        deaf = nonzero(Source.DEAF, 0 if free else self.deafness(campaign))
        floor = Grade.PARTIAL if self.is_invocation(campaign) else Grade.FAILURE
        return Setup(
            terms=(hero.attribute_term(Attribute.WILL), *hero.devout_terms) if hero else (),
            threshold_terms=(*prayer.threshold_terms, *deaf),
            natures=(Nature.OFFENSIVE,) if prayer.harmful else (),
            scale=check_scale(rules)._replace(floor=floor),
            damage=damage_by_grade(prayer.damage(rules), rules) if prayer.harmful else None,
            certain=free,
        )

    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        if self.saved is not None:
            find(hero.prayers if hero else (), self.saved)
        self.require_possible(campaign)
        if hero is None:
            return campaign
        if reason := self.too_great(campaign, self.asked(campaign).magnitude):
            raise Refusal(reason, cap=hero.debt_cap)
        return campaign.with_character(taking_turn(campaign, hero, self.occasion))

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        grade, hero = outcome.grade, self.hero(campaign)
        answer = Answer.BY_MEASURE if self.is_invocation(campaign) else ANSWERS[grade]
        added = self.debt_added(campaign, grade, waived=FollowUp.WAIVE_DEBT in outcome.taken)
        result = outcome.result(
            PrayerResult,
            god=self.god(campaign),
            rank=self.rank(campaign),
            answer=answer,
            debt_added=added,
            debt=self._owing(campaign, added) if hero else None,
            debt_cap=hero.debt_cap if hero else None,
            passed_cap=self._overflows(campaign, added),
        )
        if hero is None:
            return campaign, result
        if outcome.roll.faces:
            hero = hero.marking(deaf=result.deaf)
        if answer is Answer.MORE_AND_ERRAND:
            hero = hero.but(errands=add(hero.errands, Errand(god=result.god)))
            result = result.but(errand=hero.errands[-1].id)
        return campaign.with_character(hero.but(debt=result.debt)), result


class PrayerResult(RollResult):
    kind: ClassVar[str] = "umbral.prayer"
    attempt: Pray
    god: str
    rank: Rank
    answer: Answer
    debt_added: int
    debt: int | None = None
    debt_cap: int | None = None
    passed_cap: bool = False
    errand: int | None = None
    """The id of the one that it brought."""

    @property
    def voice(self) -> bool:
        return self.roll.natural == SIDES

    @property
    def deaf(self) -> bool:
        return self.roll.natural == 1

    @property
    def can_be_resisted(self) -> bool:
        by_a_child = self.answer not in (Answer.BY_MEASURE, Answer.SILENCE)
        return by_a_child and bool(self.roll.faces) and not self.attempt.prayer.harmful

    def own_follow_ups(self, before: Campaign) -> tuple[FollowUp, ...]:
        spares = self.roll.grade and self.attempt.waiver_spares(before, self.roll.grade)
        return (FollowUp.WAIVE_DEBT,) if spares else ()


class Observance(Keyword):
    PRECEPT_KEPT = auto()
    PENANCE = auto()
    PRECEPT_BROKEN = auto()


class DebtChanged(Result):
    kind: ClassVar[str] = "umbral.debt"
    observance: Observance
    before: int
    after: int


class Observe(Command):
    """A costly precept pays 1 a scene; penance pays it all; a broken precept fills it."""

    who: int
    observance: Observance

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, DebtChanged]:
        hero, observance = campaign.character(self.who), self.observance
        if observance is Observance.PRECEPT_BROKEN:
            after = hero.but(debt=max(hero.debt, hero.debt_cap))
        elif not hero.debt:
            raise Refusal(PrayerReason.NO_DEBT)
        elif observance is Observance.PENANCE:
            after = hero.but(debt=0)
        elif hero.this_scene.kept_precept:
            raise Refusal(PrayerReason.PRECEPT_COUNTED)
        else:
            after = hero.but(debt=hero.debt - 1).marking(kept_precept=True)
        result = DebtChanged(
            actor=hero.id, observance=observance, before=hero.debt, after=after.debt
        )
        return campaign.with_character(after), result
