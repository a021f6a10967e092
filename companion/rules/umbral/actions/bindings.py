"""Making, using and correcting bindings."""

from typing import Annotated, ClassVar, Self

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.lifetime import Lasts
from companion.rules.model import Count, Name, add, drop, find, put
from companion.rules.refusal import Refusal
from companion.rules.umbral.actions.harm import Harm, Landing, deal
from companion.rules.umbral.actions.spell import require_castable, require_essence
from companion.rules.umbral.aiming import aim
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.objects import Binding, ObjectReason
from companion.rules.umbral.spell import Spell


class Bound(Result):
    kind: ClassVar[str] = "umbral.bound"
    binding: Binding
    essence: int
    days: int


class Bind(Command):
    """The essence of every use is paid in advance, and each takes a day."""

    who: int
    spell: Spell | int
    """An improvised one, or the id of a saved one."""
    uses: Count = 1
    name: Name = ""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Bound]:
        hero, uses = campaign.character(self.who), self.uses
        spell = find(hero.spells, self.spell) if isinstance(self.spell, int) else self.spell
        if uses < 1:
            raise Refusal(ObjectReason.NEEDS_A_USE)
        require_castable(hero, spell)
        require_essence(hero, spell.cost * uses, campaign.house_rules)
        binding = Binding(name=self.name or spell.name, spell=spell, uses=uses, uses_left=uses)
        hero = hero.but(bindings=add(hero.bindings, binding))
        made = hero.bindings[-1]
        result = Bound(actor=hero.id, binding=made, essence=made.essence, days=made.days)
        return campaign.with_character(hero), result


class BindingUsed(Result):
    kind: ClassVar[str] = "umbral.binding_used"
    binding: Binding
    """As it is left."""
    released: int = 0
    """The essence that its last use unlocked."""
    harmed: tuple[Harm, ...] = ()
    landing: Landing | None = None

    @property
    def damage(self) -> int | None:
        return self.binding.spell.damage if self.binding.spell.harmful else None

    @property
    def verdict(self) -> object:
        return tuple(each.id for each in self.harmed if not each.after)


class UseBinding(Command):
    """No roll is written for a binding, so a harmful one deals the damage of a success."""

    correctable: ClassVar[bool] = True

    who: int
    binding: int
    targets: Annotated[tuple[int, ...], Lasts.ROLL] = ()
    hits_several: bool = False

    @property
    def aims(self) -> tuple[int, ...]:
        return self.targets

    def aimed_at(self, foes: tuple[int, ...]) -> Self:
        return self.but(targets=foes)

    def aimed(self, campaign: Campaign) -> Self:
        spell = find(campaign.character(self.who).bindings, self.binding).spell
        wide = spell.scope > 0
        targets = aim(campaign, self.targets, harmful=spell.harmful, wide=wide)
        return self.but(targets=targets, hits_several=wide)

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, BindingUsed]:
        before = find(campaign.character(self.who).bindings, self.binding)
        if before.given_away:
            raise Refusal(ObjectReason.GIVEN_AWAY, name=before.name)
        if not before.uses_left:
            raise Refusal(ObjectReason.NO_USES_LEFT, name=before.name)
        used = before.but(uses_left=before.uses_left - 1)
        campaign = _keeping(campaign, campaign.character(self.who), used)
        result = BindingUsed(actor=self.who, binding=used, released=before.locked - used.locked)
        if result.damage:
            campaign, harmed, landing = deal(campaign, result.damage, self.targets, used.name)
            result = result.but(harmed=harmed, landing=landing)
        return campaign, result


class Recount(Command):
    """The table corrects a binding's uses. Essence that this locks has to be there."""

    who: int
    binding: int
    uses: Count
    uses_left: Count

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        hero = campaign.character(self.who)
        before = find(hero.bindings, self.binding)
        if self.uses < 1:
            raise Refusal(ObjectReason.NEEDS_A_USE)
        after = before.but(uses=self.uses, uses_left=min(self.uses_left, self.uses))
        require_essence(hero, after.locked - before.locked, campaign.house_rules)
        return _keeping(campaign, hero, after), None


class DiscardBinding(Command):
    who: int
    binding: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        hero = campaign.character(self.who)
        emptied = find(hero.bindings, self.binding).but(uses_left=0)
        campaign = _keeping(campaign, hero, emptied)
        hero = campaign.character(self.who)
        return campaign.with_character(hero.but(bindings=drop(hero.bindings, emptied.id))), None


def _keeping(campaign: Campaign, holder: Character, binding: Binding) -> Campaign:
    """If another character here made it, their record of it counts along."""
    rules = campaign.house_rules
    campaign = campaign.with_character(holder.with_bindings(put(holder.bindings, binding), rules))
    for maker in campaign.characters:
        if record := binding.record_among(maker.identity, maker.bindings):
            counted = record.but(uses_left=min(record.uses_left, binding.uses_left))
            changed = maker.with_bindings(put(maker.bindings, counted), rules)
            campaign = campaign.with_character(changed)
    return campaign
