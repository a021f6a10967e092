"""Why Gilde says no. The comment beside a reason names the facts it comes with."""

from enum import StrEnum, auto


class Why(StrEnum):
    NO_MANA = auto()  # need, have
    NO_AP = auto()  # need, have
    CANNOT_SPEAK = auto()
    NOT_THEIR_TURN = auto()  # name: whose turn it is
    TURN_IS_OVER = auto()
    OWN_TURN = auto()
    NOTHING_READIED = auto()
    ALREADY_READIED = auto()
    MUST_CHOOSE = auto()  # name
    OUT_OF_ACTION = auto()  # name
    DEAD = auto()  # name
    STILL_DYING = auto()  # name
    CANNOT_MOVE = auto()
    NOT_PRONE = auto()
    NOT_GRAPPLED = auto()
    NOT_DYING = auto()
    NOT_UNCONSCIOUS = auto()
    COIN_NOT_DUE = auto()  # rounds: how many are left
    NO_FATE_COIN = auto()
    NO_FIGHT = auto()
    NOBODY = auto()
    NO_SPLIT = auto()
