"""Spells, and the class and combat-style actions that are paid and rolled like them."""

from enum import StrEnum, auto

from pydantic import Field

from companion.rules.gilde.traits import Attribute
from companion.rules.model import Count, Item, Name, Number, Text

MAX_SPELL_AP = 99


class SpellKind(StrEnum):
    SPELL = auto()
    CLASS_ACTION = auto()
    STYLE_ACTION = auto()


class Effect(StrEnum):
    DAMAGE = auto()
    HEALING = auto()
    GUARD = auto()
    OTHER = auto()

    @property
    def helps(self) -> bool:
        return self in (Effect.HEALING, Effect.GUARD)


class OnSave(StrEnum):
    HALF = auto()
    NOTHING = auto()


class Spell(Item):
    kind: SpellKind = SpellKind.SPELL
    mana: Count = 1
    ap: int = Field(default=2, ge=0, le=MAX_SPELL_AP)
    range: Count = 0
    """In fields. 0 is oneself, or touch."""
    dice: Name = ""
    """Such as `2w6+ZK`. Empty when nothing is rolled."""
    effect: Effect = Effect.DAMAGE
    save: Attribute | None = None
    save_target: Number = 12
    on_save: OnSave = OnSave.HALF
    notes: Text = ""

    @property
    def is_magic(self) -> bool:
        """Only magic needs speech."""
        return self.kind is SpellKind.SPELL

    @property
    def harms(self) -> bool:
        """What can be resisted is taken to be unwelcome."""
        return not self.effect.helps and (self.effect is Effect.DAMAGE or self.save is not None)

    @property
    def minds_cover(self) -> bool:
        """Full cover halves the damage of magic, and of nothing else."""
        return self.is_magic and self.effect is Effect.DAMAGE
