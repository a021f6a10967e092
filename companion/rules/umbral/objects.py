"""The three kinds of wondrous object: runed ones, bindings and works."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Self

from companion.rules.model import Count, Frozen, Item, Name, Text, lookup
from companion.rules.umbral.carving import Carving
from companion.rules.umbral.spell import Spell

DAYS_PER_USE = 1


class ObjectReason(StrEnum):
    NO_USES_LEFT = auto()
    NEEDS_A_USE = auto()
    RUNES_ARE_SILENT = auto()
    GIVEN_AWAY = auto()
    DOES_NOT_LIE = auto()


class RunedObject(Carving, Item):
    """Anything with runes but a weapon, which holds its own."""

    notes: Text = ""

    @property
    def carving(self) -> Carving:
        """Its runes alone, as a weapon holds them."""
        return Carving(**{name: getattr(self, name) for name in Carving.model_fields})


class Maker(Frozen):
    """Whose essence a binding holds, once it is in other hands."""

    identity: Name = ""
    name: Name = ""
    binding: int = 0
    """The id of their own record of it."""


class Binding(Item):
    """A spell put into an object for a counted number of uses."""

    spell: Spell
    uses: Count = 1
    uses_left: Count = 1
    given_away: bool = False
    """It is only its maker's record, which keeps the essence locked."""
    maker: Maker | None = None
    """None on the sheet of whoever made it."""

    @property
    def essence(self) -> int:
        return self.spell.cost * self.uses

    @property
    def locked(self) -> int:
        """None of it comes back until the last use is gone."""
        return self.essence if self.uses_left and self.maker is None else 0

    @property
    def days(self) -> int:
        return DAYS_PER_USE * self.uses

    def handed_on(self, identity: str, name: str) -> Self:
        maker = self.maker or Maker(identity=identity, name=name, binding=self.id)
        return self.but(id=0, maker=maker)

    def record_among(self, identity: str, bindings: Iterable["Binding"]) -> "Binding | None":
        """The maker's record of it, if these are the maker's bindings."""
        if self.maker is None or self.maker.identity != identity:
            return None
        record = lookup(bindings, self.maker.binding)
        return record if record and record.given_away else None


class Work(Item):
    """Made by the gods. It has no potency and no roll: it changes a rule while it is there."""

    rule: Text = ""
    present: bool = True
