"""The order of a fight, and the actions that a turn's AP buy."""

from enum import StrEnum, auto
from typing import Self

from pydantic import Field, model_validator

from companion.rules.gilde.creature import Who
from companion.rules.model import Frozen, Number

SECONDS_PER_AP = 2
SECONDS_PER_ROUND = 6


class Deed(StrEnum):
    """The actions with a fixed cost. Readied and class actions bring their own."""

    MOVE = auto()
    ATTACK = auto()
    SWAP_WEAPONS = auto()
    GRAPPLE = auto()
    SHOVE = auto()
    BREAK_FREE = auto()
    REPOSITION = auto()
    TAKE_COVER = auto()
    STAND_UP = auto()
    USE = auto()
    FREE = auto()

    @property
    def ap(self) -> int:
        if self in (Deed.ATTACK, Deed.GRAPPLE, Deed.SHOVE, Deed.BREAK_FREE):
            return 2
        return 0 if self is Deed.FREE else 1

    @property
    def provokes(self) -> bool:
        """Any movement invites an opportunity attack, except repositioning."""
        return self in (Deed.MOVE, Deed.TAKE_COVER)


class Place(Frozen):
    who: Who
    initiative: Number = 0


class Fight(Frozen):
    order: tuple[Place, ...] = Field(min_length=1)
    turn: int = Field(default=0, ge=0)
    """An index into `order`."""
    round: int = Field(default=1, ge=1)

    @model_validator(mode="after")
    def _turn_is_in_the_order(self) -> Self:
        if self.turn >= len(self.order):
            raise ValueError(f"turn {self.turn} is past the {len(self.order)} places in the order")
        return self

    @property
    def current(self) -> Who:
        return self.order[self.turn].who

    def index(self, who: Who | None) -> int | None:
        return next((at for at, place in enumerate(self.order) if place.who == who), None)

    def reordered(self, order: tuple[Place, ...]) -> Self:
        """The turn stays with whoever has it."""
        return self.but(order=order, turn=[place.who for place in order].index(self.current))

    def joined_by(self, newcomer: Place) -> Self:
        """Highest first. A tie goes behind, until the game master says otherwise."""
        order = [place for place in self.order if place.who != newcomer.who]
        lower = (at for at, place in enumerate(order) if place.initiative < newcomer.initiative)
        order.insert(next(lower, len(order)), newcomer)
        return self.reordered(tuple(order))

    def without(self, who: Who) -> Self | None:
        """If it was their turn, it passes to the next in the order."""
        order = tuple(place for place in self.order if place.who != who)
        if not order:
            return None
        if who != self.current:
            return self.reordered(order)
        wraps = self.turn == len(order)
        return self.but(order=order, turn=0 if wraps else self.turn, round=self.round + wraps)
