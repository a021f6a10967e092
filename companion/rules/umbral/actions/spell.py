"""Casting a spell, and resisting one."""

from fractions import Fraction
from typing import Annotated, ClassVar, Self

from pydantic import Field

from companion.rules.campaign import Result
from companion.rules.lifetime import Lasts
from companion.rules.model import Number, find, lookup
from companion.rules.refusal import Refusal
from companion.rules.umbral.actions.attempt import (
    Attempt,
    Outcome,
    RollResult,
    Setup,
    TradeAttempt,
    taking_turn,
)
from companion.rules.umbral.actions.harm import harm
from companion.rules.umbral.actions.prayer import PrayerResult
from companion.rules.umbral.advice.outlook import Outlook
from companion.rules.umbral.aiming import aim
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import damage_by_grade
from companion.rules.umbral.edges import advantage
from companion.rules.umbral.gods import Lineage
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.spell import (
    BACKLASH_MARGIN,
    DWARVES_RESIST,
    Magic,
    Spell,
    SpellReason,
    resist_scale,
)
from companion.rules.umbral.states import Nature
from companion.rules.umbral.terms import Cause, Source, Terms, term
from companion.rules.umbral.turn import Occasion


def require_castable(hero: Character, spell: Spell) -> None:
    thread = hero.thread_of(spell)
    if thread is None:
        raise Refusal(SpellReason.NO_THREAD, thread=spell.thread)
    spell.require_grade(thread.grade)


def require_essence(hero: Character, cost: int, rules: HouseRules) -> None:
    if cost > hero.essence(rules):
        raise Refusal(SpellReason.NOT_ENOUGH_ESSENCE, needs=cost, has=hero.essence(rules))


def backlash_chance(preview: Preview) -> Fraction:
    return Outlook.of(preview).backlash(preview.threshold or 0)


class Cast(Attempt):
    spell: Spell = Field(default_factory=Spell)
    saved: int | None = None
    """The id of one of the caster's spells, in place of an improvised `spell`."""
    wide: bool = False
    """A saved spell may be aimed at several."""
    occasion: Annotated[Occasion, Lasts.ROLL] = Occasion.ACTION

    def spell_of(self, hero: Character | None) -> Spell:
        """A saved one that is gone is refused by `pay`."""
        return (lookup(hero.spells, self.saved) if hero and self.saved else None) or self.spell

    def resolved(self, campaign: Campaign) -> Self:
        return self.but(spell=self.spell_of(self.hero(campaign))) if self.saved else self

    @property
    def hits_several(self) -> bool:
        return self.wide if self.saved else self.spell.scope > 0

    def aimed(self, campaign: Campaign) -> Self:
        spell = self.spell_of(self.hero(campaign))
        wide = spell.scope > 0
        targets = aim(campaign, self.targets, harmful=spell.harmful, wide=wide)
        return self.but(targets=targets if wide else targets[:1], wide=wide)

    def source(self, campaign: Campaign) -> str:
        return self.spell_of(self.hero(campaign)).name or super().source(campaign)

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        rules, spell = campaign.house_rules, self.spell_of(hero)
        return Setup(
            terms=_casting_terms(hero, spell, rules) if hero else (),
            threshold_terms=spell.threshold_terms,
            natures=(Nature.OFFENSIVE,) if spell.harmful else (),
            damage=damage_by_grade(spell.damage, rules) if spell.harmful else None,
        )

    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        """Essence is spent on every outcome."""
        if self.saved is not None:
            find(hero.spells if hero else (), self.saved)
        if hero is None:
            return campaign
        rules, spell = campaign.house_rules, self.spell_of(hero)
        require_castable(hero, spell)
        require_essence(hero, spell.cost, rules)
        hero = hero.with_essence(hero.essence(rules) - spell.cost, rules)
        return campaign.with_character(taking_turn(campaign, hero, self.occasion))

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        """Backlash reads the raw margin, whatever the natural die or breath do to the grade."""
        hero, margin = self.hero(campaign), outcome.roll.margin
        spell = self.spell_of(hero)
        backlash = spell.backlash if margin is not None and margin <= BACKLASH_MARGIN else None
        if backlash and hero:
            campaign, _ = harm(campaign, hero, backlash)
        return campaign, outcome.result(CastResult, cost=spell.cost, backlash=backlash)


def _casting_terms(hero: Character, spell: Spell, rules: HouseRules) -> Terms:
    thread = hero.thread_of(spell) if rules.casting_adds_thread else None
    grade = (term(Source.THREAD, thread.grade, thread.name),) if thread else ()
    return hero.attribute_term(rules.casting_attribute), *grade


class CastResult(RollResult):
    kind: ClassVar[str] = "umbral.cast"
    attempt: Cast
    cost: int
    backlash: int | None = None
    """The damage that the caster took; None if there was no backlash."""

    @property
    def can_be_resisted(self) -> bool:
        """A natural 12 or breath can make a spell work although it lashed back."""
        return self.roll.grade is not Grade.FAILURE and not self.attempt.spell.harmful


def resists_with_advantage(hero: Character | None, magic: Magic) -> bool:
    return hero is not None and hero.lineage is Lineage.DWARF and magic in DWARVES_RESIST


class Resist(TradeAttempt):
    """Free and without limit. Its grades are the caster's."""

    reacting: ClassVar[bool] = True

    caster_total: Number = 12
    magic: Magic = Magic.TORRENT
    answers: int | None = None
    """The roll that `caster_total` was taken from."""

    def stands_after(self, roll: int, result: Result) -> bool:
        if roll != self.answers:
            return True
        return (
            isinstance(result, CastResult | PrayerResult)
            and result.can_be_resisted
            and result.roll.total == self.caster_total
        )

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        dwarf = resists_with_advantage(hero, self.magic)
        return Setup(
            terms=self.terms_with(hero, Attribute.WILL),
            threshold_terms=(term(Source.CASTER_TOTAL, self.caster_total),),
            edges=(advantage(Cause.DWARF),) if dwarf else (),
            scale=resist_scale(campaign.house_rules),
        )

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        return campaign, outcome.result(ResistResult)


class ResistResult(RollResult):
    kind: ClassVar[str] = "umbral.resist"
    attempt: Resist
