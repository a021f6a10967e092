"""Handing a thing over: `PartWith` on the giver's sheet and `Receive` on the other, or both."""

from typing import NamedTuple

from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.model import add, find, put
from companion.rules.refusal import Refusal
from companion.rules.umbral.belongings import Belonging, Parcel, packed
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.objects import Binding, ObjectReason
from companion.rules.umbral.states import State


def _without(hero: Character, belonging: Belonging) -> Character:
    """Whoever made a binding keeps its essence locked, wherever it goes."""
    thing = belonging.of(hero)
    if not isinstance(thing, Binding):
        return belonging.taken_from(hero)
    if thing.given_away:
        raise Refusal(ObjectReason.GIVEN_AWAY, name=thing.name)
    if thing.locked:
        return hero.but(bindings=put(hero.bindings, thing.but(given_away=True)))
    return belonging.taken_from(hero)


class Loss(NamedTuple):
    """What leaves the giver along with the thing, and what does not come back."""

    protection: int
    encumbrance: int
    """What Vohr no longer takes off."""
    states: tuple[State, ...]
    """Those that Nokh no longer cancels."""
    still_locked: int


class PartWith(Command):
    who: int
    belonging: Belonging

    def loss(self, campaign: Campaign) -> Loss:
        before = campaign.character(self.who)
        after, thing = _without(before, self.belonging), self.belonging.of(before)
        return Loss(
            before.protection - after.protection,
            after.net_encumbrance - before.net_encumbrance,
            tuple(it for it in State if before.denier_of(it) and not after.denier_of(it)),
            thing.locked if isinstance(thing, Binding) else 0,
        )

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        return campaign.with_character(_without(campaign.character(self.who), self.belonging)), None


class Receive(Command):
    who: int
    parcel: Parcel
    trade: int | None = None
    """The receiver's trade that covers a weapon."""
    grazes: bool = False

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        return campaign.with_character(self._with_it(campaign.character(self.who))), None

    def focus(self, before: Campaign, after: Campaign) -> int:
        return self.who

    def _with_it(self, hero: Character) -> Character:
        parcel = self.parcel
        if parcel.weapon:
            trade = None if self.trade is None else find(hero.trades, self.trade).id
            weapon = parcel.weapon.but(trade=trade, grazes=self.grazes and trade is not None)
            return hero.but(weapons=add(hero.weapons, weapon))
        if parcel.binding:
            return _with_binding(hero, parcel.binding)
        if parcel.work:
            return hero.but(works=add(hero.works, parcel.work))
        assert parcel.object
        return hero.but(objects=add(hero.objects, parcel.object))


def _with_binding(hero: Character, binding: Binding) -> Character:
    if own := binding.record_among(hero.identity, hero.bindings):
        back = own.but(given_away=False, uses_left=min(binding.uses_left, own.uses_left))
        return hero.but(bindings=put(hero.bindings, back))
    return hero.but(bindings=add(hero.bindings, binding))


class Give(Command):
    """Between two characters of one campaign."""

    who: int
    belonging: Belonging
    to: int
    trade: int | None = None
    grazes: bool = False

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        parcel = packed(campaign.character(self.who), self.belonging)
        campaign, _ = PartWith(who=self.who, belonging=self.belonging).run(campaign, dice)
        receive = Receive(who=self.to, parcel=parcel, trade=self.trade, grazes=self.grazes)
        return receive.run(campaign, dice)
