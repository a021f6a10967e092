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
    acted: tuple[Who, ...] | None = None
    """Who has had this round's turn, once the order has changed. None: all ahead of `turn`."""
    moved: Who | None = None
    """Who last invited an opportunity attack in this turn."""
    elsewhere: bool = False
    """The turn has gone on to fighters whom this phone does not know."""

    @model_validator(mode="after")
    def _turn_is_in_the_order(self) -> Self:
        if self.turn >= len(self.order):
            raise ValueError(f"turn {self.turn} is past the {len(self.order)} places in the order")
        return self

    @property
    def current(self) -> Who:
        return self.order[self.turn].who

    def has_turn(self, who: Who | None) -> bool:
        return who == self.current and not self.elsewhere

    @property
    def have_acted(self) -> tuple[Who, ...]:
        if self.acted is None:
            return tuple(place.who for place in self.order[: self.turn])
        return self.acted

    @property
    def done(self) -> tuple[Place, ...]:
        acted = self.have_acted
        return tuple(place for place in self.order if place.who in acted)

    @property
    def waiting(self) -> tuple[Place, ...]:
        """Whose turn is still to come in this round."""
        past = (*self.have_acted, self.current)
        return tuple(place for place in self.order if place.who not in past)

    def index(self, who: Who | None) -> int | None:
        return next((at for at, place in enumerate(self.order) if place.who == who), None)

    def passed(self) -> Self:
        """Each fighter has one turn a round, wherever they come to stand in the order."""
        fresh, waiting = self.but(moved=None, elsewhere=False), self.waiting
        if not waiting:
            return fresh.but(turn=0, round=self.round + 1, acted=None)
        acted = None if self.acted is None else (*self.acted, self.current)
        return fresh.but(turn=self.index(waiting[0].who), acted=acted)

    def handed_to(self, who: Who) -> Self:
        """Whoever had the turn has not used it, and waits again."""
        return self.but(turn=self.index(who), acted=self.have_acted)

    def reordered(self, order: tuple[Place, ...]) -> Self:
        """The turn stays with whoever has it."""
        turn = [place.who for place in order].index(self.current)
        return self.but(order=order, turn=turn, acted=self.have_acted)

    def joined_by(self, newcomer: Place) -> Self:
        """Highest first. A tie goes behind, until the game master says otherwise."""
        order = [place for place in self.order if place.who != newcomer.who]
        lower = (at for at, place in enumerate(order) if place.initiative < newcomer.initiative)
        order.insert(next(lower, len(order)), newcomer)
        return self.reordered(tuple(order))

    def without(self, who: Who) -> Self | None:
        """If it was their turn, it passes on."""
        order = tuple(place for place in self.order if place.who != who)
        if not order:
            return None
        left = self.but(moved=None) if self.moved == who else self
        while left.current == who:
            left = left.passed()
        return left.reordered(order)
