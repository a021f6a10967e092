"""Runes once they are carved, on a weapon or on any other object."""

from typing import Annotated, NamedTuple, Self

from pydantic import Field

from companion.rules.model import Frozen
from companion.rules.umbral.rune import MOST_RUNES, Fate, Function, Inscription, Rune

CORRUPTION_PER_USE = 1


class Carving(Frozen):
    inscription: Inscription
    fate: Fate = Fate.AS_WRITTEN
    hungry: bool = False
    says: Annotated[tuple[Rune, ...], Field(max_length=MOST_RUNES)] = ()
    """What one that lies really says, once the table knows."""
    equipped: bool = True
    condition_met: bool = True
    """With a Thaum, the other runes work only while this holds."""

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
    def is_awake(self) -> bool:
        """Its runes would act if it were taken in hand."""
        return bool(self.runes) and not self.is_waiting

    @property
    def is_working(self) -> bool:
        return self.equipped and self.is_awake

    def working(self, function: Function, *, in_hand: bool = False) -> tuple[Rune, ...]:
        runes = self.runes if self.is_awake and (self.equipped or in_hand) else ()
        return tuple(rune for rune in runes if rune.function is function)

    def as_fated(self, fate: Fate) -> Self:
        return self.but(fate=fate, says=self.says if fate is Fate.LIES else ())

    def rewritten(self, inscription: Inscription) -> Self:
        """The lie stays in its position, if the runes are as many as before."""
        pairs = enumerate(zip(self.says, self.inscription.runes, strict=False))
        lie = next(((at, said) for at, (said, meant) in pairs if said != meant), None)
        changed = self.but(inscription=inscription, says=())
        as_many = len(inscription.runes) == len(self.inscription.runes)
        return changed.lying(*lie) if lie and as_many else changed

    def lying(self, position: int, rune: Rune) -> Self:
        """A lie changes one position, so any other is again as the smith wrote it."""
        meant = self.inscription.runes
        says = tuple(rune if at == position else each for at, each in enumerate(meant))
        return self.but(says=() if says == meant else says)


class Runed(NamedTuple):
    """A carving, and the weapon or object that bears it."""

    id: int
    name: str
    carving: Carving
    is_weapon: bool = False
