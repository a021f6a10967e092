"""Foes are still numbers: the players roll both ways."""

from typing import Annotated, Self

from pydantic import Field

from companion.rules.encounter import table
from companion.rules.limits import MAX_NUMBER
from companion.rules.model import Count, Frozen, Number, Text, clamp
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.size import Size, inherited_fear, scaled_potency
from companion.rules.umbral.states import States
from companion.rules.umbral.turn import Turn

PROTECTION_CAP = 4
Protection = Annotated[int, Field(ge=0, le=PROTECTION_CAP)]


class Foe(table.Foe):
    attack: Number = 12
    defence: Number = 12
    protection: Protection = 0
    """The part of `defence` that is armour, which Drakh passes."""
    max_stamina: Count = 10
    stamina_lost: Count = 0
    potency: Count = 4
    """Before size."""
    size: Size = Size.NORMAL
    fear: Count | None = None
    """Written Fear. None inherits it from size; 0 is a foe that frightens no one."""
    vigor: Number = 0
    """What it adds when shoved."""
    drakh: bool = False
    states: States = ()
    turn: Turn = Field(default_factory=Turn)
    notes: Text = ""

    @property
    def stamina(self) -> int:
        return max(self.max_stamina - self.stamina_lost, 0)

    @property
    def is_down(self) -> bool:
        return self.tracked and not self.stamina

    @property
    def scaled_potency(self) -> int:
        return scaled_potency(self.potency, self.size)

    def with_stamina(self, stamina: int) -> Self:
        return self.but(stamina_lost=self.max_stamina - clamp(stamina, 0, self.max_stamina))

    def fear_threshold(self, rules: HouseRules) -> int | None:
        return inherited_fear(self.size, rules) if self.fear is None else self.fear or None

    def fresh(self) -> Self:
        return self.but(stamina_lost=0, states=(), turn=Turn())


class SeatNumbers(Frozen):
    """Enough of a sheet to tell how deadly a fight is. The defaults are a plain fighter's."""

    stamina: int = Field(default=14, ge=1, le=MAX_NUMBER)
    attack_bonus: Number = 4
    potency: Count = 4
    """Before size."""
    defence_bonus: Number = 3


class Seat(table.Seat):
    numbers: SeatNumbers | None = None
    size: Size = Size.NORMAL
    """It sets how many attackers each step of mobbing takes."""
    turn: Turn = Field(default_factory=Turn)
