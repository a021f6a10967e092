"""Casting a spell, and resisting one."""

from fractions import Fraction
from typing import ClassVar

from pydantic import Field

from companion.rules.model import Number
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
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.check import margin_chance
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
    threshold = preview.threshold or 0
    return margin_chance(BACKLASH_MARGIN, preview.bonus, threshold, preview.edge, preview.scale)


class Cast(Attempt):
    spell: Spell = Field(default_factory=Spell)
    occasion: Occasion = Occasion.ACTION

    def _terms(self, hero: Character, rules: HouseRules) -> Terms:
        thread = hero.thread_of(self.spell) if rules.casting_adds_thread else None
        grade = (term(Source.THREAD, thread.grade, thread.name),) if thread else ()
        return hero.attribute_term(rules.casting_attribute), *grade

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        rules, spell = campaign.house_rules, self.spell
        return Setup(
            terms=self._terms(hero, rules) if hero else (),
            threshold_terms=spell.threshold_terms,
            natures=(Nature.OFFENSIVE,) if spell.harmful else (),
            damage=damage_by_grade(spell.damage, rules) if spell.harmful else None,
        )

    def one_more_drain(self, campaign: Campaign) -> Preview | None:
        """What one more point would buy; None at the floor. It may carry a refusal."""
        if self.spell.drain == self.spell.most_drain:
            return None
        return self.but(spell=self.spell.but(drain=self.spell.drain + 1)).preview(campaign)

    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        """Essence is spent on every outcome."""
        if hero is None:
            return campaign
        rules = campaign.house_rules
        require_castable(hero, self.spell)
        require_essence(hero, self.spell.cost, rules)
        hero = hero.with_essence(hero.essence(rules) - self.spell.cost, rules)
        return campaign.with_character(taking_turn(campaign, hero, self.occasion))

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        """Backlash reads the raw margin, whatever the natural die or breath do to the grade."""
        margin = outcome.roll.margin
        backlash = self.spell.backlash if margin is not None and margin <= BACKLASH_MARGIN else None
        if backlash and (hero := self.hero(campaign)):
            campaign, _ = harm(campaign, hero, backlash)
        return campaign, outcome.result(CastResult, cost=self.spell.cost, backlash=backlash)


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
