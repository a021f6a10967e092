"""Who is at the table. A game supplies its foe's numbers and its turn order."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated, Any, Self, TypeAlias, TypeVar

from pydantic import Field

from companion.rules.campaign import Campaign, CharacterT
from companion.rules.model import Frozen, Item, Name, Text, add, drop, put

MOST_AT_ONCE = 100


class EncounterReason(StrEnum):
    COUNT_OUT_OF_RANGE = auto()  # most
    KIND_IS_GONE = auto()  # name
    NAME_IS_TAKEN = auto()  # name
    NEEDS_NAME = auto()
    NO_FOES = auto()
    KEPT_ELSEWHERE = auto()  # name


class Foe(Item):
    secret: bool = False
    """The players are not told its numbers."""
    remote: bool = False
    """It was told or scanned: another phone keeps its pools."""
    origin: int | None = None
    """Its id on the phone whose code brought it."""

    @property
    def tracked(self) -> bool:
        """Damage lands on it here. Otherwise damage is a number to say."""
        return not self.remote

    @property
    def numbers_known(self) -> bool:
        return not (self.remote and self.secret)

    @property
    def is_down(self) -> bool:
        raise NotImplementedError

    def fresh(self) -> Self:
        """Unhurt, and with nothing left of a fight."""
        raise NotImplementedError


class Seat(Item):
    """A player whose sheet is on their own phone."""


class Group(Frozen):
    entry: int
    """In the bestiary."""
    name: Name = ""
    """What to call the entry once it is gone."""
    count: Annotated[int, Field(ge=1, le=MOST_AT_ONCE)] = 1


class Prepared(Item):
    """An encounter that waits for its evening. Starting it does not use it up."""

    notes: Text = ""
    groups: tuple[Group, ...] = ()

    def count_of(self, entry: int) -> int:
        return sum(group.count for group in self.groups if group.entry == entry)


class Table(Campaign[CharacterT]):
    """A campaign that has fights. A game narrows the foes and seats to its own."""

    foes: tuple[Foe, ...] = ()
    bestiary: tuple[Foe, ...] = ()
    seats: tuple[Seat, ...] = ()
    prepared: tuple[Prepared, ...] = ()
    fight_name: Name = ""
    """Of the prepared encounter that began this fight."""
    begun: tuple[int, ...] = ()
    """The prepared encounters that are in it."""

    @property
    def in_fight(self) -> bool:
        raise NotImplementedError

    def without_encounters(self) -> Self:
        """For when the fight is over."""
        return self.but(fight_name="", begun=())

    def joined_by(self, foes: Sequence[Foe]) -> Self:
        return self.but(foes=add(self.foes, *foes))

    def with_foe(self, changed: Foe) -> Self:
        return self.but(foes=put(self.foes, changed))

    def with_foe_hurt(self, foe_id: int, damage: int) -> Self:
        raise NotImplementedError

    def without_foe(self, foe_id: int) -> Self:
        return self.but(foes=drop(self.foes, foe_id))

    def without_seat(self, seat_id: int) -> Self:
        return self.but(seats=drop(self.seats, seat_id))


AnyTable: TypeAlias = Table[Any]
TableT = TypeVar("TableT", bound=AnyTable)
