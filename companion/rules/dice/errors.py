"""Why an expression is refused, and the limits that it must keep."""

from enum import StrEnum, auto

from companion.rules.refusal import Refusal

MAX_LENGTH = 200
MAX_DICE = 200
MAX_SIDES = 1000
MAX_DEPTH = 20
MAX_TOTAL = 1_000_000_000
LONGEST_CHAIN = 10
"""How often `!` rolls one die again."""


class DiceReason(StrEnum):
    EMPTY = auto()
    UNKNOWN_CHARACTER = auto()
    UNKNOWN_NAME = auto()
    NEEDS_VALUE = auto()
    NEEDS_OPERATOR = auto()
    NEEDS_SIDES = auto()
    UNCLOSED_BRACKET = auto()
    UNOPENED_BRACKET = auto()
    NO_DICE = auto()
    NO_SIDES = auto()
    ROLLED_COUNT = auto()
    ROLLED_TARGET = auto()
    MODIFIER_WITHOUT_DICE = auto()
    SAID_TWICE = auto()
    KEEP_OUT_OF_RANGE = auto()
    ALL_DROPPED = auto()
    NEEDS_FACE = auto()
    NO_SUCH_FACE = auto()
    ENDLESS_REROLL = auto()
    DIVIDES_BY_ZERO = auto()
    DICE_IN_LABEL = auto()
    FATE_DICE = auto()
    COUNTED_SUCCESSES = auto()
    OTHER_EXPLOSION = auto()
    TOO_LONG = auto()
    TOO_MANY_DICE = auto()
    TOO_MANY_SIDES = auto()
    TOO_DEEP = auto()
    TOO_LARGE = auto()
    ODDS_TOO_SLOW = auto()


class DiceError(Refusal):
    """A refused expression. The fault is `text[position:end]`, in the text as it was typed.

    Where something is missing at the end of the text, both are its length.
    """

    reason: DiceReason

    def __init__(self, reason: DiceReason, position: int, end: int, **facts: int | str) -> None:
        super().__init__(reason, position=position, **facts)
        self.position = position
        self.end = end
