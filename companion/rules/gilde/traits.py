"""The six attributes and the sixteen skills."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from companion.rules.model import Frozen

MAX_MODIFIER = 99
Modifier = Annotated[int, Field(ge=-MAX_MODIFIER, le=MAX_MODIFIER)]


class Attribute(StrEnum):
    STRENGTH = auto()
    DEXTERITY = auto()
    CONSTITUTION = auto()
    WILLPOWER = auto()
    INTELLIGENCE = auto()
    SOCIAL = auto()


class Skill(StrEnum):
    ARCANA = auto()
    LORE = auto()
    INTIMIDATION = auto()
    SLEIGHT_OF_HAND = auto()
    CRAFT = auto()
    MEDICINE = auto()
    STEALTH = auto()
    ARTS = auto()
    ACROBATICS = auto()
    """Körperbeherrschung (GES)."""
    ATHLETICS = auto()
    """Körperbeherrschung (STÄ)."""
    INSIGHT = auto()
    NATURE = auto()
    PERSUASION = auto()
    DECEPTION = auto()
    ANIMAL_HANDLING = auto()
    PERCEPTION = auto()

    @property
    def attribute(self) -> Attribute:
        return _ATTRIBUTE_OF[self]


_ATTRIBUTE_OF = {
    Skill.ARCANA: Attribute.INTELLIGENCE,
    Skill.LORE: Attribute.INTELLIGENCE,
    Skill.INTIMIDATION: Attribute.WILLPOWER,
    Skill.SLEIGHT_OF_HAND: Attribute.DEXTERITY,
    Skill.CRAFT: Attribute.DEXTERITY,
    Skill.MEDICINE: Attribute.INTELLIGENCE,
    Skill.STEALTH: Attribute.DEXTERITY,
    Skill.ARTS: Attribute.SOCIAL,
    Skill.ACROBATICS: Attribute.DEXTERITY,
    Skill.ATHLETICS: Attribute.STRENGTH,
    Skill.INSIGHT: Attribute.SOCIAL,
    Skill.NATURE: Attribute.INTELLIGENCE,
    Skill.PERSUASION: Attribute.SOCIAL,
    Skill.DECEPTION: Attribute.SOCIAL,
    Skill.ANIMAL_HANDLING: Attribute.SOCIAL,
    Skill.PERCEPTION: Attribute.INTELLIGENCE,
}


class Attributes(Frozen):
    """An average human has 0 in each."""

    strength: Modifier = 0
    dexterity: Modifier = 0
    constitution: Modifier = 0
    willpower: Modifier = 0
    intelligence: Modifier = 0
    social: Modifier = 0

    def __getitem__(self, attribute: Attribute) -> int:
        value: int = getattr(self, attribute)
        return value


class SkillBonuses(Frozen):
    """What each skill adds to its attribute."""

    arcana: Modifier = 0
    lore: Modifier = 0
    intimidation: Modifier = 0
    sleight_of_hand: Modifier = 0
    craft: Modifier = 0
    medicine: Modifier = 0
    stealth: Modifier = 0
    arts: Modifier = 0
    acrobatics: Modifier = 0
    athletics: Modifier = 0
    insight: Modifier = 0
    nature: Modifier = 0
    persuasion: Modifier = 0
    deception: Modifier = 0
    animal_handling: Modifier = 0
    perception: Modifier = 0

    def __getitem__(self, skill: Skill) -> int:
        value: int = getattr(self, skill)
        return value
