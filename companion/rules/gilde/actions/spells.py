"""Casting, and any other damage or healing that goes to several targets at once."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from enum import StrEnum, auto
from fractions import Fraction
from typing import ClassVar, Self

from pydantic import Field

from companion.rules import dice as notation
from companion.rules.dice.rolling import Rolled, roll
from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.gilde.actions.actor import ByCreature
from companion.rules.gilde.actions.hits import Hit, Strike, strike
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character
from companion.rules.gilde.check import AnyEdge, Edge, check_odds, roll_check, total_of
from companion.rules.gilde.cost import Cost, Timing, cost_of, pay
from companion.rules.gilde.creature import Cover, Creature, Status, Who, terms_for
from companion.rules.gilde.damage import Step, Steps, blast_steps, final, stages_of
from companion.rules.gilde.forecast import Forecast, against
from companion.rules.gilde.reasons import Why
from companion.rules.gilde.spell import Effect, OnSave, Spell
from companion.rules.gilde.traits import Attribute
from companion.rules.gilde.variables import Variable, spelled_out, values_of
from companion.rules.model import Frozen, Number, find
from companion.rules.refusal import Refusal


class Resisting(StrEnum):
    SAVE = auto()


class Aim(Frozen):
    """One target. What is left as None comes from their sheet."""

    who: Who | None = None
    cover: Cover | None = None
    save_bonus: Number | None = None
    edge: AnyEdge = Edge.NONE
    saved: bool | None = None
    """Given when they rolled the save themselves."""

    def cover_of(self, target: Creature | None) -> Cover:
        return self.cover or (target.cover if target else Cover.NONE)

    def is_rolled_here(self, target: Creature | None) -> bool:
        """Whoever is on another phone rolls their own save, unless their bonus is typed."""
        known = target is None or target.tracked or self.save_bonus is not None
        return self.saved is None and known


_NOBODY = Aim(saved=False)


class Cast(Strike):
    kind: ClassVar[str] = "gilde.cast"

    spell: str = ""
    rolled: Rolled | None = None
    save: Attribute | None = None
    save_target: int | None = None
    on_save: OnSave = OnSave.HALF

    @property
    def verdict(self) -> Hashable:
        return super().verdict, tuple(hit.save and hit.save.passed for hit in self.hits)


class CastSpell(ByCreature):
    """Rolls once for all targets."""

    correctable: ClassVar[bool] = True

    spell: int | Spell
    """The id of one of their own, or one that is improvised."""
    aims: tuple[Aim, ...] = ()
    typed: dict[Variable, Number] = Field(default_factory=dict)
    """Values that stand in for the sheet's."""
    by_ear: bool = False
    """It needs no sight, so the blind do not miss."""
    timing: Timing = Timing.TURN

    def known(self, campaign: Campaign) -> Spell:
        if isinstance(self.spell, Spell):
            return self.spell
        caster = campaign.maybe(self.who)
        return find(caster.spells if isinstance(caster, Character) else (), self.spell)

    def cost(self, campaign: Campaign) -> Cost:
        caster, spell = campaign.maybe(self.who), self.known(campaign)
        if spell.is_magic and isinstance(caster, Character) and caster.silenced:
            raise Refusal(Why.CANNOT_SPEAK)
        return cost_of(campaign, self.who, spell.ap, self.timing, spell.mana)

    def variables(self, campaign: Campaign) -> dict[str, int]:
        return spelled_out(values_of(campaign.maybe(self.who), campaign.house_rules) | self.typed)

    def is_blinded(self, campaign: Campaign) -> bool:
        caster = campaign.maybe(self.who)
        blind = caster is not None and Status.BLIND in caster.statuses
        return blind and self.known(campaign).effect is Effect.DAMAGE

    def toggling(self, who: Who) -> Self:
        """With one target more, or one fewer."""
        kept = tuple(aim for aim in self.aims if aim.who != who)
        return self.but(aims=kept if len(kept) < len(self.aims) else (*kept, Aim(who=who)))

    def save_odds(self, campaign: Campaign, aim: Aim) -> Fraction:
        """The chance that this target resists, as far as it is rolled here."""
        spell, target = self.known(campaign), campaign.maybe(aim.who)
        if spell.save is None or not aim.is_rolled_here(target):
            return Fraction(bool(spell.save and aim.saved))
        bonus = total_of(terms_for(target, spell.save, aim.save_bonus))
        return check_odds(bonus, spell.save_target, aim.edge, house_rules=campaign.house_rules)

    def forecast(self, campaign: Campaign, aim: Aim | None = None) -> Forecast | None:
        """What reaches `aim`, with its cover and its save. None for dice that have no odds."""
        spell, aim = self.known(campaign), aim or _NOBODY
        try:
            rolled = notation.odds(spell.dice, self.variables(campaign), live=True)
        except notation.DiceError:
            return None
        resists, reduce = self.save_odds(campaign, aim), self._reducer(campaign, aim)
        odds: defaultdict[int, Fraction] = defaultdict(Fraction)
        for saved, branch in ((True, resists), (False, 1 - resists)):
            for amount, chance in rolled.items() if branch else ():
                odds[final(amount, reduce(amount, saved))] += chance * branch
        victim = campaign.maybe(aim.who) if spell.effect is Effect.DAMAGE else None
        return against(victim, dict(sorted(odds.items())))

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Cast]:
        caster, spell = campaign.maybe(self.who), self.known(campaign)
        name, cost, aims = caster.name if caster else "", self.cost(campaign), self.aims
        targets = [campaign.maybe(aim.who) for aim in aims]
        rolled = None
        if spell.dice.strip():
            with thrown_for(name):
                rolled = roll(spell.dice, dice, self.variables(campaign))
        amount = rolled.total if rolled else 0

        def hit(aim: Aim, target: Creature | None) -> Hit:
            called = target.name if target else ""
            save, saved = None, bool(spell.save and aim.saved)
            if spell.save and aim.is_rolled_here(target):
                terms = terms_for(target, spell.save, aim.save_bonus)
                with thrown_for(called), thrown_for(Resisting.SAVE):
                    save = roll_check(
                        dice, terms, spell.save_target, aim.edge, campaign.house_rules
                    )
                saved = bool(save.passed)
            reduce = self._reducer(campaign, aim)
            steps = reduce(amount, saved) if rolled else []
            theirs_to_roll = spell.save and not save and (aim is _NOBODY or aim.saved is None)
            if_saved = final(amount, reduce(amount, True)) if theirs_to_roll else None
            stages, dealt = stages_of(amount, steps), final(amount, steps)
            return Hit(
                who=aim.who, name=called, save=save, stages=stages, amount=dealt, if_saved=if_saved
            )

        hits = tuple(map(hit, aims, targets)) or (hit(_NOBODY, None),)
        result = Cast(
            actor=self.actor,
            name=name,
            cost=cost,
            effect=spell.effect,
            hits=hits,
            spell=spell.name,
            rolled=rolled,
            save=spell.save,
            save_target=spell.save_target if spell.save else None,
            on_save=spell.on_save,
        )
        return strike(pay(campaign, cost), result, spell.name or name)

    def _reducer(self, campaign: Campaign, aim: Aim) -> Callable[[int, bool], Steps]:
        """What becomes of an amount on its way to `aim`, if they save and if they do not."""
        spell, target = self.known(campaign), campaign.maybe(aim.who)
        misses = self.is_blinded(campaign) and not self.by_ear
        covered = spell.minds_cover and aim.cover_of(target) is Cover.FULL

        def steps(amount: int, saved: bool) -> Steps:
            if misses:
                return [(Step.BLIND, 0)]
            if saved and spell.on_save is OnSave.NOTHING:
                return [(Step.SAVED, 0)]
            return blast_steps(amount, campaign.house_rules, covered=covered, saved=saved)

        return steps
