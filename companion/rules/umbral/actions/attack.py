"""Attacking: a weapon's attribute and trade against the foe's Defence."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from companion.rules.lifetime import Lasts
from companion.rules.model import find, lookup
from companion.rules.refusal import Refusal
from companion.rules.umbral.actions.attempt import Outcome, RollResult, Setup, taking_turn
from companion.rules.umbral.actions.exchange import CombatReason, Exchange
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon, Wielding, damage_by_grade
from companion.rules.umbral.edges import advantage, foe_edges
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.house_rules import ChargeLasts, HouseRules
from companion.rules.umbral.rune import Family
from companion.rules.umbral.size import Size, mobbing_bonus, scaled_potency
from companion.rules.umbral.states import PARRYING, STRIKING
from companion.rules.umbral.terms import Cause, EdgeSource, Source, Terms, nonzero, term
from companion.rules.umbral.turn import Occasion


def weapon_potency(hero: Character, weapon: Weapon, rules: HouseRules) -> int:
    """With its runes, and scaled by the wielder's size."""
    door = weapon.door_bonus if rules.open_door_adds_potency else 0
    return scaled_potency(weapon.potency + door, hero.size)


class Attack(Exchange):
    weapon: int | None = None
    thrown: Annotated[bool, Lasts.ROLL] = False

    def wielded(self, hero: Character | None) -> Weapon:
        weapon = (lookup(hero.weapons, self.weapon) if hero else None) or Weapon()
        return weapon.but(wielding=Wielding.THROWN) if self.thrown else weapon

    def potency_in(self, campaign: Campaign) -> int:
        if self.potency is not None:
            return self.potency
        hero = self.hero(campaign)
        weapon = self.wielded(hero)
        return weapon_potency(hero, weapon, campaign.house_rules) if hero else weapon.potency

    def target_size(self, campaign: Campaign) -> Size:
        foe = self.opponent(campaign)
        return foe.size if foe else Size.NORMAL

    def mobbing(self, campaign: Campaign) -> int:
        foe = self.opponent(campaign)
        counted = campaign.earlier_on_foe(foe, self.who) if foe else 0
        earlier = counted if self.earlier is None else self.earlier
        return mobbing_bonus(earlier, self.target_size(campaign))

    def source(self, campaign: Campaign) -> str:
        return self.wielded(self.hero(campaign)).name or super().source(campaign)

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        rules, foe, told = campaign.house_rules, self.opponent(campaign), self.told(campaign)
        weapon = self.wielded(hero)
        door = 0 if rules.open_door_adds_potency else weapon.door_bonus
        return Setup(
            terms=(*(hero.weapon_terms(weapon) if hero else ()), *nonzero(Source.OPEN_DOOR, door)),
            extra_terms=nonzero(Source.MOBBING, self.mobbing(campaign)),
            threshold_terms=_defence(told, weapon, rules) if told else (),
            untold=None if told else (),
            natures=STRIKING,
            edges=(*self._openings(foe), *(foe_edges(foe, PARRYING, rules) if foe else ())),
            damage=damage_by_grade(self.potency_in(campaign), rules),
            wielded=weapon,
        )

    def _openings(self, foe: Foe | None) -> Iterator[EdgeSource]:
        if self.occasion is Occasion.CHARGE:
            yield advantage(Cause.CHARGE)
        if self.occasion is Occasion.DISENGAGING:
            yield advantage(Cause.DISENGAGING, foe.name if foe else "")
        if foe and foe.turn.charged:
            yield advantage(Cause.FOE_CHARGE, foe.name)

    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        if foe := self.opponent(campaign):
            lasts = campaign.house_rules.charge_lasts is not ChargeLasts.ONE_DEFENCE
            turn = foe.turn.attacked_by(self.who).but(charged=foe.turn.charged and lasts)
            campaign = campaign.with_foe(foe.but(turn=turn)).but(facing=foe.id).engaged()
        if hero is None:
            return campaign
        weapon = Weapon() if self.weapon is None else find(hero.weapons, self.weapon)
        if self.occasion is Occasion.LONG_WEAPON and not weapon.long:
            raise Refusal(CombatReason.NOT_A_LONG_WEAPON)
        return campaign.with_character(taking_turn(campaign, hero, self.occasion))

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        weapon = self.wielded(self.hero(campaign))
        return campaign, outcome.result(
            AttackResult,
            weapon=weapon.name,
            foe=self.foe_name(campaign),
            potency=self.potency_in(campaign),
            bite=weapon.bite,
        )


def _defence(foe: Foe, weapon: Weapon, rules: HouseRules) -> Terms:
    passed = foe.protection if weapon.bite and rules.drakh_ignores_protection else 0
    return term(Source.FOE_DEFENCE, foe.defence, foe.name), *nonzero(Source.DRAKH, -passed)


class AttackResult(RollResult):
    kind: ClassVar[str] = "umbral.attack"
    attempt: Attack
    weapon: str
    foe: str
    potency: int
    bite: Family | None = None
    """The family whose damage a Drakh makes it."""
