"""Praying, and what raises and lowers debt."""

from collections.abc import Mapping
from enum import auto
from typing import ClassVar

from pydantic import Field

from companion.rules.campaign import Result
from companion.rules.dice.source import DiceSource
from companion.rules.limits import MAX_NUMBER
from companion.rules.model import add
from companion.rules.refusal import Refusal
from companion.rules.umbral.actions.attempt import (
    Attempt,
    FollowUp,
    Outcome,
    RollResult,
    Setup,
    taking_turn,
)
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
    in_umbrosia: bool = True
    occasion: Occasion = Occasion.ACTION

    def god(self, campaign: Campaign) -> str:
        hero = self.hero(campaign)
        return self.prayer.god or (hero.faith.god if hero else "")

    def rank(self, campaign: Campaign) -> Rank:
        chosen = Rank.ELDER if self.prayer.elder else Rank.CHILD
        return written_rank(self.god(campaign), in_umbrosia=self.in_umbrosia) or chosen

    def is_invocation(self, campaign: Campaign) -> bool:
        """How a sleeping god answers is not written, so there the player's choice stands."""
        rank = self.rank(campaign)
        return rank is Rank.ELDER or (rank is Rank.SLEEPING and self.prayer.elder)

    @property
    def is_free(self) -> bool:
        """A threshold set by hand calls for a roll even for the free Grace."""
        return self.prayer.is_free and self.threshold is None

    def debt_added(self, campaign: Campaign, grade: Grade, *, waived: bool = False) -> int:
        """Before the cap."""
        if self.is_invocation(campaign) or self.is_free:
            return 0
        return self.prayer.debt(grade, campaign.house_rules, waived=waived)

    def debt_after(self, campaign: Campaign) -> Mapping[Grade, int]:
        """The debt that each grade would leave."""
        return {grade: self._owing(campaign, self.debt_added(campaign, grade)) for grade in Grade}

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
        rules, prayer = campaign.house_rules, self.prayer
        deaf = hero is not None and hero.this_scene.deaf and not self.is_free
        floor = Grade.PARTIAL if self.is_invocation(campaign) else Grade.FAILURE
        return Setup(
            terms=(hero.attribute_term(Attribute.WILL), *hero.devout_terms) if hero else (),
            threshold_terms=(*prayer.threshold_terms, *nonzero(Source.DEAF, DEAF_PENALTY * deaf)),
            natures=(Nature.OFFENSIVE,) if prayer.harmful else (),
            scale=check_scale(rules)._replace(floor=floor),
            damage=damage_by_grade(prayer.damage(rules), rules) if prayer.harmful else None,
            certain=self.is_free,
        )

    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        prayer, invocation = self.prayer, self.is_invocation(campaign)
        if invocation and campaign.in_fight:
            raise Refusal(PrayerReason.ELDER_IN_COMBAT)
        if hero is None:
            return campaign
        if prayer.gift and not hero.faith.gift:
            raise Refusal(PrayerReason.NO_GIFT)
        if hero.faith.calling is Calling.PALADIN and prayer.magnitude > PALADIN_MAGNITUDE:
            raise Refusal(PrayerReason.PAST_PALADIN_MAGNITUDE)
        if not invocation and hero.debt >= hero.debt_cap and prayer.magnitude > GRACE:
            raise Refusal(PrayerReason.ONLY_GRACE_AT_CAP, cap=hero.debt_cap)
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


def observe(
    campaign: Campaign, dice: DiceSource, *, who: int, observance: Observance
) -> tuple[Campaign, DebtChanged]:
    """A costly precept pays 1 a scene; penance pays it all; a broken precept fills it."""
    hero = campaign.character(who)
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
    campaign = campaign.with_character(after)
    left = campaign.character(who).debt
    return campaign, DebtChanged(actor=who, observance=observance, before=hero.debt, after=left)
