"""Attacking: a weapon's attribute and trade against the foe's Defence."""

from collections.abc import Iterator
from typing import ClassVar

from companion.rules.model import find, lookup
from companion.rules.refusal import Refusal
from companion.rules.umbral.actions.attempt import (
    Outcome,
    RollResult,
    Setup,
    taking_turn,
)
from companion.rules.umbral.actions.exchange import CombatReason, Exchange
from companion.rules.umbral.campaign import LONE_FOE, Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon, Wielding, damage_by_grade
from companion.rules.umbral.edges import advantage, foe_edges
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.house_rules import ChargeLasts, HouseRules
from companion.rules.umbral.rune import Family
from companion.rules.umbral.size import mobbing_bonus, scaled_potency
from companion.rules.umbral.states import PARRYING, STRIKING
from companion.rules.umbral.terms import Cause, EdgeSource, Source, nonzero, term
from companion.rules.umbral.turn import Occasion


def weapon_potency(hero: Character, weapon: Weapon, rules: HouseRules) -> int:
    """With its runes, and scaled by the wielder's size."""
    door = weapon.door_bonus if rules.open_door_adds_potency else 0
    return scaled_potency(weapon.potency + door, hero.size)


class Attack(Exchange):
    weapon: int | None = None
    thrown: bool = False

    def _weapon(self, hero: Character | None) -> Weapon:
        weapon = (lookup(hero.weapons, self.weapon) if hero else None) or Weapon()
        return weapon.but(wielding=Wielding.THROWN) if self.thrown else weapon

    def _potency(self, hero: Character | None, rules: HouseRules) -> int:
        if self.potency is not None:
            return self.potency
        weapon = self._weapon(hero)
        return weapon_potency(hero, weapon, rules) if hero else weapon.potency

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        rules, foe = campaign.house_rules, campaign.foe_or_lone(self.foe)
        weapon = self._weapon(hero)
        earlier = foe.turn.earlier_than(self.who) if self.earlier is None else self.earlier
        passed = foe.protection if weapon.bite and rules.drakh_ignores_protection else 0
        return Setup(
            terms=(
                *(hero.weapon_terms(weapon) if hero else ()),
                *nonzero(
                    Source.OPEN_DOOR, 0 if rules.open_door_adds_potency else weapon.door_bonus
                ),
            ),
            extra_terms=nonzero(Source.MOBBING, mobbing_bonus(earlier, foe.size)),
            threshold_terms=(
                term(Source.FOE_DEFENCE, foe.defence, foe.name),
                *nonzero(Source.DRAKH, -passed),
            ),
            natures=STRIKING,
            edges=(*self._openings(foe), *foe_edges(foe, PARRYING, rules)),
            damage=damage_by_grade(self._potency(hero, rules), rules),
            wielded=weapon,
        )

    def _openings(self, foe: Foe) -> Iterator[EdgeSource]:
        if self.occasion is Occasion.CHARGE:
            yield advantage(Cause.CHARGE)
        if self.occasion is Occasion.DISENGAGING:
            yield advantage(Cause.DISENGAGING, foe.name)
        if foe.turn.charged:
            yield advantage(Cause.FOE_CHARGE, foe.name)

    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        foe = campaign.foe(self.foe)
        if hero:
            weapon = Weapon() if self.weapon is None else find(hero.weapons, self.weapon)
            if self.occasion is Occasion.LONG_WEAPON and not weapon.long:
                raise Refusal(CombatReason.NOT_A_LONG_WEAPON)
            campaign = campaign.with_character(taking_turn(campaign, hero, self.occasion))
            if campaign.in_fight and foe.id != LONE_FOE:
                foe = foe.but(turn=foe.turn.attacked_by(hero.id))
        if foe.turn.charged and campaign.house_rules.charge_lasts is ChargeLasts.ONE_DEFENCE:
            foe = foe.but(turn=foe.turn.but(charged=False))
        return campaign.with_foe(foe).but(facing=foe.id)

    def victims(self, campaign: Campaign, foes: tuple[int, ...]) -> tuple[Character | Foe, ...]:
        return super().victims(campaign, foes or (self.foe,))

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        hero = self.hero(campaign)
        weapon = self._weapon(hero)
        return campaign, outcome.result(
            AttackResult,
            weapon=weapon.name,
            foe=campaign.foe(self.foe).name,
            potency=self._potency(hero, campaign.house_rules),
            bite=weapon.bite,
        )


class AttackResult(RollResult):
    kind: ClassVar[str] = "umbral.attack"
    attempt: Attack
    weapon: str
    foe: str
    potency: int
    bite: Family | None = None
    """The family whose damage a Drakh makes it."""
