"""Casting, and any other damage or healing that goes to several targets at once."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from companion.rules import dice as notation
from companion.rules.dice.rolling import Rolled, roll
from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.gilde.actions.hits import Hit, Strike
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character
from companion.rules.gilde.check import AnyEdge, Edge, check_odds, roll_check, total_of
from companion.rules.gilde.cost import Cost, Timing, cost_of
from companion.rules.gilde.creature import Cover, Creature, Status, Who, terms_for
from companion.rules.gilde.damage import Step, Steps, blast_steps, final, stages_of
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.reasons import Why
from companion.rules.gilde.spell import Effect, OnSave, Spell
from companion.rules.gilde.traits import Attribute
from companion.rules.gilde.variables import Variable, spelled_out, values_of
from companion.rules.model import Frozen
from companion.rules.refusal import Refusal


class Aim(Frozen):
    """One target. What is left as None comes from their sheet."""

    who: Who | None = None
    cover: Cover | None = None
    save_bonus: int | None = None
    edge: AnyEdge = Edge.NONE
    saved: bool | None = None
    """Given when they rolled the save themselves."""


class Cast(Strike):
    kind: ClassVar[str] = "gilde.cast"

    spell: str = ""
    rolled: Rolled | None = None
    save: Attribute | None = None
    save_target: int | None = None
    on_save: OnSave = OnSave.HALF


def casting_cost(campaign: Campaign, who: Who | None, spell: Spell, timing: Timing) -> Cost:
    caster = campaign.maybe(who)
    if spell.is_magic and isinstance(caster, Character) and caster.silenced:
        raise Refusal(Why.CANNOT_SPEAK)
    return cost_of(campaign, who, spell.ap, timing, spell.mana)


def variables_for(
    caster: Creature | None, rules: HouseRules, typed: Mapping[Variable, int] | None = None
) -> dict[str, int]:
    return spelled_out({**values_of(caster, rules), **(typed or {})})


def cast(
    campaign: Campaign,
    dice: DiceSource,
    *,
    spell: Spell,
    who: Who | None = None,
    aims: Sequence[Aim] = (),
    typed: Mapping[Variable, int] | None = None,
    blind: bool | None = None,
    timing: Timing = Timing.TURN,
) -> tuple[Campaign, Cast]:
    """Rolls once for all targets, and pays. What it does to them waits for `hits.apply`."""
    rules = campaign.house_rules
    caster = campaign.maybe(who)
    cost = casting_cost(campaign, who, spell, timing)
    targets = [campaign.maybe(aim.who) for aim in aims]
    if blind is None:
        blind = caster is not None and Status.BLIND in caster.statuses
    rolled = None
    if spell.dice.strip():
        rolled = roll(spell.dice, dice, variables_for(caster, rules, typed))
    amount = rolled.total if rolled else 0

    def hit(aim: Aim, target: Creature | None) -> Hit:
        name = target.name if target else ""
        save, saved = None, bool(spell.save and aim.saved)
        if spell.save and aim.saved is None:
            terms = terms_for(target, spell.save, aim.save_bonus)
            with thrown_for(name):
                save = roll_check(dice, terms, spell.save_target, aim.edge, rules)
            saved = bool(save.passed)
        steps = _steps(amount, spell, _cover(aim, target), saved, blind, rules) if rolled else []
        return Hit(
            who=aim.who,
            name=name,
            save=save,
            stages=stages_of(amount, steps),
            amount=final(amount, steps),
        )

    result = Cast(
        actor=who.character_id if who else None,
        name=caster.name if caster else "",
        cost=cost,
        effect=spell.effect,
        hits=tuple(map(hit, aims, targets)) or (hit(Aim(saved=False), None),),
        spell=spell.name,
        rolled=rolled,
        save=spell.save,
        save_target=spell.save_target if spell.save else None,
        on_save=spell.on_save,
    )
    return result.paid(campaign), result


def save_odds(campaign: Campaign, spell: Spell, aim: Aim) -> Fraction:
    """The chance that this target resists."""
    if aim.saved is not None or spell.save is None:
        return Fraction(bool(spell.save and aim.saved))
    bonus = total_of(terms_for(campaign.maybe(aim.who), spell.save, aim.save_bonus))
    return check_odds(bonus, spell.save_target, aim.edge, house_rules=campaign.house_rules)


def spell_odds(
    campaign: Campaign,
    spell: Spell,
    variables: Mapping[str, int],
    aim: Aim | None = None,
    *,
    blind: bool = False,
) -> Mapping[int, Fraction]:
    """The chance of each amount that reaches `aim`, with its cover and its save."""
    aim = aim or Aim(saved=False)
    cover = _cover(aim, campaign.maybe(aim.who))
    resists = save_odds(campaign, spell, aim)
    branches = [(saved, p) for saved, p in ((True, resists), (False, 1 - resists)) if p]
    odds: defaultdict[int, Fraction] = defaultdict(Fraction)
    for amount, chance in notation.odds(spell.dice, variables, live=True).items():
        for saved, branch in branches:
            steps = _steps(amount, spell, cover, saved, blind, campaign.house_rules)
            odds[final(amount, steps)] += chance * branch
    return dict(sorted(odds.items()))


def _cover(aim: Aim, target: Creature | None) -> Cover:
    return aim.cover or (target.cover if target else Cover.NONE)


def _steps(
    amount: int, spell: Spell, cover: Cover, saved: bool, blind: bool, rules: HouseRules
) -> Steps:
    if blind and spell.effect is Effect.DAMAGE:
        return [(Step.BLIND, 0)]
    if saved and spell.on_save is OnSave.NOTHING:
        return [(Step.SAVED, 0)]
    covered = spell.minds_cover and cover is Cover.FULL
    return blast_steps(amount, rules, covered=covered, saved=saved)
