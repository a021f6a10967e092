"""The three kinds of wondrous object: runed ones, bindings and works."""

from enum import StrEnum, auto

from pydantic import Field

from companion.rules.model import Count, Item, Text
from companion.rules.umbral.carving import Carving
from companion.rules.umbral.spell import Spell

DAYS_PER_USE = 1


class ObjectReason(StrEnum):
    NO_USES_LEFT = auto()
    NEEDS_A_USE = auto()
    RUNES_ARE_SILENT = auto()


class RunedObject(Carving, Item):
    """Anything with runes but a weapon, which holds its own."""

    notes: Text = ""
    weapon: int | None = Field(default=None, exclude=True)

    @property
    def carving(self) -> Carving:
        """Its runes alone, as a weapon holds them."""
        return Carving(**{name: getattr(self, name) for name in Carving.model_fields})


class Binding(Item):
    """A spell put into an object for a counted number of uses."""

    spell: Spell
    uses: Count = 1
    uses_left: Count = 1

    @property
    def essence(self) -> int:
        return self.spell.cost * self.uses

    @property
    def locked(self) -> int:
        """None of it comes back until the last use is gone."""
        return self.essence if self.uses_left else 0

    @property
    def days(self) -> int:
        return DAYS_PER_USE * self.uses


class Work(Item):
    """Made by the gods. It has no potency and no roll: it changes a rule while it is there."""

    rule: Text = ""
    present: bool = True
