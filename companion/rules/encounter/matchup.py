"""Who would fight whom: all that an estimate depends on, so that equal ones share it."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from companion.rules.encounter.naming import called, kind_of
from companion.rules.encounter.prepared import line_up
from companion.rules.encounter.table import AnyTable, Foe, Prepared
from companion.rules.model import Item


@dataclass(frozen=True)
class Matchup:
    """Its people and rules are the game's own classes."""

    house_rules: Any
    party: tuple[Any, ...]
    """Characters and seats."""
    foes: tuple[Any, ...]
    lost: tuple[int, ...]
    """The damage that each of the party has taken and this phone does not keep."""
    under_way: Any = None
    """The campaign, if this is its fight in progress."""

    @property
    def spare(self) -> int:
        """The place of the foe to do without: the last of the most numerous kind."""
        kinds = [self.kind_at(place) for place in range(len(self.foes))]
        counts = Counter(kinds)
        return max(range(len(kinds)), key=lambda place: (counts[kinds[place]], place))

    def kind_at(self, place: int) -> str:
        name: str = self.foes[place].name
        return kind_of(name, self.under_way.bestiary) if self.under_way else name

    def one_fewer(self) -> "Matchup":
        spare = self.spare
        return replace(self, foes=(*self.foes[:spare], *self.foes[spare + 1 :]))


def party_of(table: AnyTable) -> tuple[Item, ...]:
    """A seat whose sheet is on this phone too counts once, by the sheet."""
    seats = (seat for seat in table.seats if not called(seat.name, table.characters))
    return (*table.characters, *seats)


def foes_standing(table: AnyTable) -> tuple[Foe, ...]:
    """Those whose points this phone keeps."""
    return tuple(foe for foe in table.foes if foe.tracked and not foe.is_down)


def foes_of(table: AnyTable, encounter: Prepared) -> tuple[Foe, ...]:
    groups = ([kind.fresh()] * count for kind, count in line_up(table, encounter))
    return tuple(foe for group in groups for foe in group)
