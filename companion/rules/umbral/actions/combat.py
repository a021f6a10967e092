"""Attacking and defending. The player rolls both."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import ClassVar

from companion.rules.model import Count, find, lookup
from companion.rules.refusal import Reason, Refusal
from companion.rules.umbral.actions.attempt import (
    Attempt,
    FollowUp,
    Outcome,
    RollResult,
    Setup,
    taking_turn,
)
from companion.rules.umbral.campaign import LONE_FOE, Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon, Wielding, damage_by_grade, defence_scale
from companion.rules.umbral.edges import advantage, disadvantage, foe_edges
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.house_rules import ChargeLasts, HouseRules
from companion.rules.umbral.objects import RunedObject
from companion.rules.umbral.rune import OPEN_DOOR_WEAPON_BONUS, Family, Function
from companion.rules.umbral.size import Size, mobbing_bonus, scaled_potency
from companion.rules.umbral.states import Nature
from companion.rules.umbral.terms import Cause, EdgeSource, Source, nonzero, struck, term
from companion.rules.umbral.traits import Attribute
from companion.rules.umbral.turn import Occasion

STRIKING = (Nature.OFFENSIVE, Nature.SIGHT)
PARRYING = (Nature.DEFENDING, Nature.SIGHT)


class CombatReason(StrEnum):
    NOT_A_LONG_WEAPON = auto()
    TOO_SMALL_TO_SWEEP = auto()
    SWEEP_TOO_WIDE = auto()


def foe_or_lone(campaign: Campaign, foe_id: int) -> Foe:
    """For previews, which show numbers even for a foe that has left the table."""
    return lookup(campaign.foes, foe_id) or campaign.lone_foe


def _working_carving(hero: Character | None, weapon: Weapon) -> RunedObject | None:
    carving = hero.carving_on(weapon.id) if hero else None
    return carving if carving and carving.is_working else None


def _open_door(carving: RunedObject | None) -> int:
    return OPEN_DOOR_WEAPON_BONUS if carving and carving.inscription.potency else 0


def _bite(carving: RunedObject | None) -> Family | None:
    return (
        next((rune.family for rune in carving.working(Function.DRAKH)), None) if carving else None
    )


def weapon_potency(hero: Character, weapon: Weapon, rules: HouseRules) -> int:
    """With its runes, and scaled by the wielder's size."""
    door = _open_door(_working_carving(hero, weapon)) if rules.open_door_adds_potency else 0
    return scaled_potency(weapon.potency + door, hero.size)


class Exchange(Attempt):
    foe: int = LONE_FOE
    occasion: Occasion = Occasion.ACTION
    """How the attacker comes to strike."""
    earlier: Count | None = None
    """Companions already on the target. None counts them from the round."""
    potency: Count | None = None
    """Replaces the attacker's, size included."""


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
        rules, foe = campaign.house_rules, foe_or_lone(campaign, self.foe)
        weapon = self._weapon(hero)
        carving = _working_carving(hero, weapon)
        earlier = foe.turn.earlier_than(self.who) if self.earlier is None else self.earlier
        passed = foe.protection if _bite(carving) and rules.drakh_ignores_protection else 0
        return Setup(
            terms=(
                *(hero.weapon_terms(weapon) if hero else ()),
                *nonzero(
                    Source.OPEN_DOOR, 0 if rules.open_door_adds_potency else _open_door(carving)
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
            uses=(carving,) if carving else (),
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
            bite=_bite(_working_carving(hero, weapon)),
        )


class AttackResult(RollResult):
    kind: ClassVar[str] = "umbral.attack"
    attempt: Attack
    weapon: str
    foe: str
    potency: int
    bite: Family | None = None
    """The family whose damage a Drakh makes it."""


class Defence(Exchange):
    """Free and without limit. Its grades are the attacker's."""

    reacting: ClassVar[bool] = True

    def _potency(self, foe: Foe) -> int:
        return foe.scaled_potency if self.potency is None else self.potency

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        rules, foe = campaign.house_rules, foe_or_lone(campaign, self.foe)
        protection = hero.protection_terms if hero else ()
        if foe.drakh and rules.drakh_ignores_protection:
            protection = struck(protection)
        wards = (
            each for each in (hero.objects if hero else ()) for _ in each.working(Function.SARR)
        )
        sarrs = (each for each in protection if each.source is Source.SARR)
        counted = hero.turn.earlier_than(foe.id) if hero else 0
        earlier = counted if self.earlier is None else self.earlier
        return Setup(
            terms=(hero.attribute_term(Attribute.DEXTERITY), *protection) if hero else (),
            threshold_terms=(
                term(Source.FOE_ATTACK, foe.attack, foe.name),
                *nonzero(
                    Source.MOBBING, mobbing_bonus(earlier, hero.size if hero else Size.NORMAL)
                ),
            ),
            natures=PARRYING,
            edges=(*self._openings(hero, foe), *foe_edges(foe, STRIKING, rules)),
            scale=defence_scale(rules),
            damage=damage_by_grade(self._potency(foe), rules),
            uses=tuple(ward for ward, sarr in zip(wards, sarrs, strict=True) if sarr.counted),
        )

    def _openings(self, hero: Character | None, foe: Foe) -> Iterator[EdgeSource]:
        if hero and hero.turn.charged:
            yield disadvantage(Cause.CHARGE)
        if self.occasion is Occasion.CHARGE:
            yield disadvantage(Cause.FOE_CHARGE, foe.name)
        if self.occasion is Occasion.DISENGAGING:
            yield disadvantage(Cause.DISENGAGING, foe.name)
        if foe.turn.helped:
            yield disadvantage(Cause.FOE_HELPED, foe.name)

    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        foe = campaign.foe(self.foe)
        counting = campaign.in_fight and foe.id != LONE_FOE
        foe_turn = foe.turn.marking(self.occasion) if counting else foe.turn
        if self.occasion in (Occasion.ACTION, Occasion.CHARGE):
            foe_turn = foe_turn.but(charged=self.occasion is Occasion.CHARGE)
        if hero:
            turn = hero.turn.attacked_by(foe.id) if counting else hero.turn
            if campaign.house_rules.charge_lasts is ChargeLasts.ONE_DEFENCE:
                turn = turn.but(charged=False)
            campaign = campaign.with_character(hero.but(turn=turn))
        return campaign.with_foe(foe.but(turn=foe_turn.but(helped=False))).but(facing=foe.id)

    def victims(self, campaign: Campaign, foes: tuple[int, ...]) -> tuple[Character | Foe, ...]:
        if self.who is None:
            raise Refusal(Reason.NEEDS_CHARACTER)
        return (campaign.character(self.who),)

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        foe = campaign.foe(self.foe)
        return campaign, outcome.result(DefenceResult, foe=foe.name, potency=self._potency(foe))


class DefenceResult(RollResult):
    kind: ClassVar[str] = "umbral.defence"
    attempt: Defence
    foe: str
    potency: int

    @property
    def critical(self) -> bool:
        return self.roll.natural == 1

    def own_follow_ups(self, before: Campaign) -> tuple[FollowUp, ...]:
        return (FollowUp.CANCEL_DAMAGE,) if self.damage else ()


def _require_sweep(size: Size, targets: int) -> None:
    if size.side == 1:
        raise Refusal(CombatReason.TOO_SMALL_TO_SWEEP)
    if targets > size.side:
        raise Refusal(CombatReason.SWEEP_TOO_WIDE, most=size.side)


def sweep_defences(campaign: Campaign, foe: int, targets: tuple[int, ...]) -> tuple[Defence, ...]:
    """The rolls that a foe's sweep calls for: one blow, and each character in it defends."""
    _require_sweep(campaign.foe(foe).size, len(targets))
    return tuple(Defence(who=campaign.defender_of(who).id, foe=foe) for who in targets)


def sweep_attacks(campaign: Campaign, attack: Attack, foes: tuple[int, ...]) -> tuple[Attack, ...]:
    """The rolls of a large character's sweep. Only the first costs the action."""
    _require_sweep(campaign.character(attack.who).size, len(foes))
    return tuple(
        attack.but(foe=foe, occasion=Occasion.FREE if place else attack.occasion)
        for place, foe in enumerate(foes)
    )
