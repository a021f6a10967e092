"""A round's allowance: one action, one movement and one response."""

from enum import StrEnum, auto
from typing import Self

from companion.rules.model import Count, Frozen, Name
from companion.rules.refusal import Refusal
from companion.rules.umbral.names import Keyword

SQUARES_PER_MOVEMENT = 6


class TurnReason(StrEnum):
    ACTION_USED = auto()
    MOVEMENT_USED = auto()
    RESPONSE_USED = auto()
    NOTHING_HELD = auto()


class Occasion(Keyword):
    """How something comes to be done, which sets what it costs."""

    ACTION = auto()
    CHARGE = auto()
    OPPORTUNITY = auto()
    LONG_WEAPON = auto()
    HELD = auto()
    DISENGAGING = auto()
    """The free roll, with advantage, against one who pulls away."""
    FREE = auto()
    """It costs nothing: the rest of a sweep, or because the table says so."""


RESPONSES = (Occasion.OPPORTUNITY, Occasion.LONG_WEAPON, Occasion.HELD)


class Turn(Frozen):
    acted: bool = False
    moved: bool = False
    responded: bool = False
    charged: bool = False
    helped: bool = False
    holding: Name | None = None
    """What a held action waits for; None if nothing is held."""
    guarding: int | None = None
    """The ally for whom this one has stepped in."""
    attackers: tuple[int, ...] = ()
    """Who has set upon this one in this round, in order."""
    others: Count = 0
    """How many more have, who are no character on this phone."""
    at_stranger: bool = False
    """This foe has set upon a player who rolls with no character."""

    def act(self) -> Self:
        if self.acted:
            raise Refusal(TurnReason.ACTION_USED)
        return self.but(acted=True)

    def move(self) -> Self:
        """The action can be traded for a second movement, never the other way round."""
        if self.moved and self.acted:
            raise Refusal(TurnReason.MOVEMENT_USED)
        return self.but(acted=True) if self.moved else self.but(moved=True)

    def respond(self) -> Self:
        if self.responded:
            raise Refusal(TurnReason.RESPONSE_USED)
        return self.but(responded=True)

    def spend(self, occasion: Occasion) -> Self:
        if occasion is Occasion.ACTION:
            return self.act()
        if occasion is Occasion.CHARGE:
            return self.act().move()
        if occasion is Occasion.HELD:
            if self.holding is None:
                raise Refusal(TurnReason.NOTHING_HELD)
            return self.respond().but(holding=None)
        return self.respond() if occasion in RESPONSES else self

    def marking(self, occasion: Occasion) -> Self:
        """Note what a foe spends without refusing it: defending has no limit."""
        return self.but(
            acted=self.acted or occasion in (Occasion.ACTION, Occasion.CHARGE),
            moved=self.moved or occasion is Occasion.CHARGE,
            charged=self.charged or occasion is Occasion.CHARGE,
            responded=self.responded or occasion in RESPONSES,
            holding=None if occasion is Occasion.HELD else self.holding,
        )

    def earlier_than(self, attacker: int | None) -> int:
        """How many companions were on this target before `attacker`."""
        if attacker in self.attackers:
            return self.attackers.index(attacker) + self.others
        return len(self.attackers) + self.others

    def attacked_by(self, attacker: int | None) -> Self:
        if attacker is None:
            return self.but(others=self.others + 1)
        return self.but(attackers=tuple(dict.fromkeys((*self.attackers, attacker))))

    def forgetting(self, attacker: int) -> Self:
        return self.but(attackers=tuple(each for each in self.attackers if each != attacker))
