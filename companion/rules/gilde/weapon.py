"""Weapons, which are the player's own entries, and their critical dice."""

from collections import Counter
from enum import StrEnum, auto

from pydantic import Field

from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.gilde.house_rules import CriticalDice, HouseRules
from companion.rules.gilde.traits import Attribute, Modifier
from companion.rules.model import Count, Item, Text

MAX_DICE = 20
MAX_SIDES = 100
# A chain has to end, even on a die that always shows its maximum.
LONGEST_CHAIN = 10


class Style(StrEnum):
    MELEE = auto()
    FINESSE = auto()
    RANGED = auto()

    @property
    def attribute(self) -> Attribute:
        return Attribute.STRENGTH if self is Style.MELEE else Attribute.DEXTERITY


class Reroll(StrEnum):
    CRITICAL = auto()


class Weapon(Item):
    style: Style = Style.MELEE
    count: int = Field(default=1, ge=1, le=MAX_DICE)
    sides: int = Field(default=6, ge=1, le=MAX_SIDES)
    bonus: Modifier = 0
    range: Count = 0
    """In fields. 0 is the usual melee reach."""
    notes: Text = ""


def extra_throws(rules: HouseRules) -> int:
    """How often a die that shows its maximum may be thrown again."""
    return LONGEST_CHAIN if rules.critical_dice is CriticalDice.CHAIN else 1


def roll_weapon(dice: DiceSource, weapon: Weapon, rules: HouseRules) -> tuple[tuple[int, ...], ...]:
    """The first throw, then each throw of the dice that showed their maximum."""
    throws = [dice.roll(weapon.sides, weapon.count)]
    while len(throws) <= extra_throws(rules) and (again := throws[-1].count(weapon.sides)):
        with thrown_for(Reroll.CRITICAL):
            throws.append(dice.roll(weapon.sides, again))
    return tuple(throws)


def weapon_ways(weapon: Weapon, rules: HouseRules) -> Counter[int]:
    """In how many equally likely ways `roll_weapon` comes to each sum."""
    sides = weapon.sides
    one_die = Counter(range(1, sides + 1))
    for _ in range(extra_throws(rules)):
        again = {sides + rest: ways for rest, ways in one_die.items()}
        one_die = Counter(dict.fromkeys(range(1, sides), one_die.total()) | again)
    sums = Counter({0: 1})
    for _ in range(weapon.count):
        before, sums = sums, Counter()
        for so_far, ways in before.items():
            for face, face_ways in one_die.items():
                sums[so_far + face] += ways * face_ways
    return sums
