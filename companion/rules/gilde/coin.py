"""The coin, which decides for the unconscious and hands out fate."""

from companion.rules.dice.source import DiceSource

SIDES = 2
HEADS = 1


def toss(dice: DiceSource, coins: int = 1) -> tuple[bool, ...]:
    """Whether each coin shows heads."""
    return tuple(face == HEADS for face in dice.roll(SIDES, coins)) if coins else ()
