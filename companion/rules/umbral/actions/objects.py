"""Making and using bindings; using and handing over runed objects."""

from typing import ClassVar

from companion.rules.campaign import Result
from companion.rules.dice.source import DiceSource
from companion.rules.model import add, drop, find, put
from companion.rules.refusal import Refusal
from companion.rules.umbral.actions.harm import harm
from companion.rules.umbral.actions.spell import require_castable, require_essence
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.carving import CORRUPTION_PER_USE
from companion.rules.umbral.objects import Binding, ObjectReason
from companion.rules.umbral.spell import Spell


class Bound(Result):
    kind: ClassVar[str] = "umbral.bound"
    binding: Binding
    essence: int
    days: int


def bind(
    campaign: Campaign, dice: DiceSource, *, who: int, spell: Spell, uses: int, name: str = ""
) -> tuple[Campaign, Bound]:
    """The essence of every use is paid in advance, and each takes a day."""
    hero, rules = campaign.character(who), campaign.house_rules
    if uses < 1:
        raise Refusal(ObjectReason.NEEDS_A_USE)
    require_castable(hero, spell)
    require_essence(hero, spell.cost * uses, rules)
    binding = Binding(name=name or spell.name, spell=spell, uses=uses, uses_left=uses)
    hero = hero.but(bindings=add(hero.bindings, binding))
    result = Bound(actor=who, binding=hero.bindings[-1], essence=binding.essence, days=binding.days)
    return campaign.with_character(hero), result


class BindingUsed(Result):
    kind: ClassVar[str] = "umbral.binding_used"
    binding: Binding
    """As it is left."""
    released: int = 0
    """The essence that its last use unlocked."""


def use_binding(
    campaign: Campaign, dice: DiceSource, *, who: int, binding: int
) -> tuple[Campaign, BindingUsed]:
    hero, rules = campaign.character(who), campaign.house_rules
    before = find(hero.bindings, binding)
    if not before.uses_left:
        raise Refusal(ObjectReason.NO_USES_LEFT, name=before.name)
    used = before.but(uses_left=before.uses_left - 1)
    after = hero.with_bindings(put(hero.bindings, used), rules)
    result = BindingUsed(actor=who, binding=used, released=before.locked - used.locked)
    return campaign.with_character(after), result


def apply_bound_damage(
    campaign: Campaign, dice: DiceSource, *, spell: Spell, foes: tuple[int, ...]
) -> tuple[Campaign, None]:
    """No roll is written for a binding, so a harmful one deals the damage of a success."""
    for foe in foes:
        campaign, _ = harm(campaign, campaign.foe(foe), spell.damage)
    return campaign, None


class ObjectUsed(Result):
    kind: ClassVar[str] = "umbral.object_used"
    name: str
    corruption: int


def use_object(
    campaign: Campaign, dice: DiceSource, *, who: int, object: int
) -> tuple[Campaign, ObjectUsed]:
    """A use outside any roll. A hungry object charges for it."""
    hero = campaign.character(who)
    used = find(hero.objects, object)
    if not used.is_working:
        raise Refusal(ObjectReason.RUNES_ARE_SILENT, name=used.name)
    corruption = CORRUPTION_PER_USE if used.hungry else 0
    result = ObjectUsed(actor=who, name=used.name, corruption=corruption)
    return campaign.with_character(hero.corrupted(corruption)), result


def give_object(
    campaign: Campaign, dice: DiceSource, *, who: int, object: int, to: int
) -> tuple[Campaign, None]:
    giver = campaign.character(who)
    given = find(giver.objects, object)
    campaign = campaign.with_character(giver.but(objects=drop(giver.objects, object)))
    taker = campaign.character(to)
    return campaign.with_character(taker.but(objects=add(taker.objects, given))), None


def give_work(
    campaign: Campaign, dice: DiceSource, *, who: int, work: int, to: int
) -> tuple[Campaign, None]:
    giver = campaign.character(who)
    given = find(giver.works, work)
    campaign = campaign.with_character(giver.but(works=drop(giver.works, work)))
    taker = campaign.character(to)
    return campaign.with_character(taker.but(works=add(taker.works, given))), None
