"""The three kinds of wondrous object: runed ones, bindings and works."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from companion.rules.model import Count, Item, Text
from companion.rules.umbral.rune import MOST_RUNES, Fate, Function, Inscription, Rune
from companion.rules.umbral.spell import Spell

CORRUPTION_PER_USE = 1
DAYS_PER_USE = 1


class ObjectReason(StrEnum):
    NO_USES_LEFT = auto()
    NEEDS_A_USE = auto()
    RUNES_ARE_SILENT = auto()


class RunedObject(Item):
    inscription: Inscription
    fate: Fate = Fate.AS_WRITTEN
    hungry: bool = False
    says: Annotated[tuple[Rune, ...], Field(max_length=MOST_RUNES)] = ()
    """What one that lies really says, once the table knows."""
    equipped: bool = True
    condition_met: bool = True
    """With a Thaum, the other runes work only while this holds."""
    weapon: int | None = None
    """The id of the owner's weapon that this is."""
    notes: Text = ""

    @property
    def runes(self) -> tuple[Rune, ...]:
        """The runes that took."""
        if self.fate in (Fate.DEAD, Fate.SAVED):
            return ()
        return self.says or self.inscription.runes

    @property
    def is_conditional(self) -> bool:
        return any(rune.function is Function.THAUM for rune in self.runes)

    @property
    def is_waiting(self) -> bool:
        return self.is_conditional and not self.condition_met

    @property
    def is_working(self) -> bool:
        return self.equipped and bool(self.runes) and not self.is_waiting

    def working(self, function: Function) -> tuple[Rune, ...]:
        runes = self.runes if self.is_working else ()
        return tuple(rune for rune in runes if rune.function is function)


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
