"""The names that dice may use, as in `2w6+ZK`."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import lru_cache
from typing import TypeAlias

from companion.rules.dice.errors import DiceError
from companion.rules.dice.parser import parse
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Creature
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.level import FIRST_LEVEL_BONUS
from companion.rules.gilde.traits import Attribute


class Derived(StrEnum):
    SPELL_POWER = auto()
    LEVEL_BONUS = auto()
    LEVEL = auto()


Variable: TypeAlias = Derived | Attribute

# A spell written in one language has to work on a phone set to another, so all of these always do.
SPELLINGS: Mapping[Variable, tuple[str, ...]] = {
    Derived.SPELL_POWER: ("ZK", "SP", "PM"),
    Derived.LEVEL_BONUS: ("LvlB", "LB", "BN"),
    Derived.LEVEL: ("Lvl", "Level", "Nivel"),
    Attribute.STRENGTH: ("STÄ", "STAE", "STR", "FUE"),
    Attribute.DEXTERITY: ("GES", "DEX", "DES"),
    Attribute.CONSTITUTION: ("KON", "CON"),
    Attribute.WILLPOWER: ("WIL", "VOL"),
    Attribute.INTELLIGENCE: ("INT",),
    Attribute.SOCIAL: ("SOZ", "SOC"),
}


def values_of(creature: Creature | None, rules: HouseRules) -> dict[Variable, int]:
    """Foes count as level 1, and nobody at all as an average human of that level."""
    values: dict[Variable, int] = {
        attribute: creature.attributes[attribute] if creature else 0 for attribute in Attribute
    }
    hero = creature if isinstance(creature, Character) else None
    usual_power = values[Attribute.INTELLIGENCE] + FIRST_LEVEL_BONUS
    values[Derived.SPELL_POWER] = hero.spell_power(rules) if hero else usual_power
    values[Derived.LEVEL_BONUS] = hero.level_bonus(rules) if hero else FIRST_LEVEL_BONUS
    values[Derived.LEVEL] = hero.level if hero else 1
    return values


def spelled_out(values: Mapping[Variable, int]) -> dict[str, int]:
    """`values` under every name that dice may call them by."""
    return {name: value for variable, value in values.items() for name in SPELLINGS[variable]}


@lru_cache(maxsize=64)
def used_in(text: str) -> tuple[Variable, ...]:
    """The variables that `text` cannot do without. Text that does not parse uses none."""
    try:
        names = parse(text, spelled_out(dict.fromkeys(SPELLINGS, 1))).names
    except DiceError:
        return ()
    return tuple(each for each, spellings in SPELLINGS.items() if set(spellings) & set(names))
