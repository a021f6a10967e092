"""Why a file or a code is turned down, and the limits on them."""

from enum import StrEnum, auto

from companion.rules.refusal import Refusal

MAX_BYTES = 128 * 2**20
"""For a file. Its journals do not count, and may be of any length."""
MAX_ENTRY_BYTES = 8 * 2**20
MAX_CODE_BYTES = 4 * 2**20
MAX_UNPACKED_BYTES = 32 * 2**20
MAX_DEPTH = 40


class Flaw(StrEnum):
    """The reason of a `Refusal`, with its facts. A `place` reads `characters[0].name`."""

    EMPTY = auto()
    TOO_LARGE = auto()  # megabytes
    TOO_DEEP = auto()  # limit
    TOO_MANY = auto()  # limit
    TOO_MANY_CAMPAIGNS = auto()  # limit
    TOO_MANY_CHARACTERS = auto()  # limit
    NOT_TEXT = auto()
    BROKEN_JSON = auto()  # line, column, value
    CUT_SHORT = auto()  # line, column
    NOT_OURS = auto()
    BROKEN_CODE = auto()
    CODE_CUT_SHORT = auto()
    ONE_PART = auto()
    SEVERAL_CODES = auto()  # count
    NEWER = auto()  # version, known
    MISSING = auto()  # place
    REPEATED = auto()  # place
    UNKNOWN_FIELD = auto()  # place
    UNKNOWN_VALUE = auto()  # place, value, choices
    NOT_A_NUMBER = auto()  # place, value
    TOO_LOW = auto()  # place, value, limit
    TOO_HIGH = auto()  # place, value, limit
    TOO_LONG = auto()  # place, limit
    WRONG_VALUE = auto()  # place, value
    AGAINST_RULES = auto()  # place, rule; `refusal_in(__cause__)` is the rules' own refusal


def too_large(limit: int) -> Refusal:
    return Refusal(Flaw.TOO_LARGE, megabytes=limit // 2**20)
