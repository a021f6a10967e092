"""Why a file or a code is turned down, and the limits on them."""

from enum import StrEnum, auto

MAX_BYTES = 128 * 2**20
"""For a file, and for a code once unpacked. A journal entry takes about 1 kB."""
MAX_CODE_LENGTH = 8_000_000
MAX_DEPTH = 40


class Flaw(StrEnum):
    """The reason of a `Refusal`, with its facts. A `place` reads `characters[0].name`."""

    EMPTY = auto()
    TOO_LARGE = auto()  # megabytes
    TOO_DEEP = auto()  # limit
    NOT_TEXT = auto()
    BROKEN_JSON = auto()  # line, column
    CUT_SHORT = auto()  # line
    NOT_OURS = auto()
    BROKEN_CODE = auto()
    SEVERAL_CODES = auto()  # count
    NEWER = auto()  # version, known
    MISSING = auto()  # place
    REPEATED = auto()  # place, value
    UNKNOWN_FIELD = auto()  # place
    UNKNOWN_VALUE = auto()  # place, value, choices
    NOT_A_NUMBER = auto()  # place, value
    TOO_LOW = auto()  # place, value, limit
    TOO_HIGH = auto()  # place, value, limit
    TOO_LONG = auto()  # place, limit
    WRONG_VALUE = auto()  # place, value
    AGAINST_RULES = auto()  # place, rule; the rules' own refusal is its `__cause__`
    NO_RECIPIENT = auto()  # game
