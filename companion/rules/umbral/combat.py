"""Weapons, defending, and damage by grade."""

from collections.abc import Mapping
from enum import auto
from typing import Self

from companion.rules.model import Count, Item, Text
from companion.rules.umbral.carving import Carving
from companion.rules.umbral.check import Odds, Scale, odds
from companion.rules.umbral.grades import Edge, Grade
from companion.rules.umbral.house_rules import ASSUMED, FullDamage, HouseRules, PartialDamage
from companion.rules.umbral.names import Keyword, require_whole
from companion.rules.umbral.rune import OPEN_DOOR_WEAPON_BONUS, Family, Function

Damage = Mapping[Grade, int]


class WeaponKind(Keyword):
    DAGGER = auto()
    HAND = auto()
    TWO_HANDED = auto()
    BOW = auto()
    CROSSBOW = auto()
    FIREARM = auto()


POTENCY = {
    WeaponKind.DAGGER: 2,
    WeaponKind.HAND: 4,
    WeaponKind.TWO_HANDED: 6,
    WeaponKind.BOW: 4,
    WeaponKind.CROSSBOW: 5,
    WeaponKind.FIREARM: 7,
}
FIRED = (WeaponKind.BOW, WeaponKind.CROSSBOW, WeaponKind.FIREARM)


class Wielding(Keyword):
    """Which attribute a weapon calls for."""

    VIGOR = auto()
    DEXTERITY = auto()
    EITHER = auto()
    THROWN = auto()
    FIRED = auto()


class Weapon(Item):
    kind: WeaponKind = WeaponKind.HAND
    potency: Count = POTENCY[WeaponKind.HAND]
    wielding: Wielding = Wielding.EITHER
    long: bool = False
    trade: int | None = None
    """The id of the owner's trade that covers it."""
    grazes: bool = False
    notes: Text = ""
    carving: Carving | None = None

    @property
    def bite(self) -> Family | None:
        """The family whose damage a Drakh makes it."""
        runes = self.carving.working(Function.DRAKH, in_hand=True) if self.carving else ()
        return runes[0].family if runes else None

    @property
    def door_bonus(self) -> int:
        opened = self.carving and self.carving.is_awake and self.carving.inscription.potency
        return OPEN_DOOR_WEAPON_BONUS if opened else 0

    def as_kind(self, kind: WeaponKind) -> Self:
        """With the written potency of `kind`."""
        by_hand = Wielding.EITHER if self.wielding is Wielding.FIRED else self.wielding
        wielding = Wielding.FIRED if kind in FIRED else by_hand
        return self.but(kind=kind, potency=POTENCY[kind], wielding=wielding)


def defence_scale(rules: HouseRules) -> Scale:
    """The attacker's margin is read, and a natural 1 is a full hit from any band."""
    on_twelve = -1 if rules.defence_twelve_lowers else 0
    return Scale(rules.bands.cuts, inverted=True, on_twelve=on_twelve, on_one=len(Grade))


def defence_odds(
    bonus: int, attack: int, edge: Edge | str = Edge.NONE, rules: HouseRules = ASSUMED
) -> Odds:
    """The chance of each of the attacker's grades. `edge` is the defender's."""
    require_whole(bonus=bonus, attack=attack)
    return odds(bonus, (attack,), Edge(edge), defence_scale(rules))


def damage_by_grade(potency: int, rules: HouseRules = ASSUMED) -> Damage:
    half = max(potency // 2, min(potency, 1))
    full = {
        FullDamage.DOUBLE: potency * 2,
        FullDamage.HALF_AGAIN: potency * 3 // 2,
        FullDamage.PLUS_TWO: potency + 2,
    }
    return {
        Grade.FAILURE: 0,
        Grade.PARTIAL: half if rules.partial_damage is PartialDamage.HALF else 0,
        Grade.SUCCESS: potency,
        Grade.FULL: full[rules.full_damage],
    }
