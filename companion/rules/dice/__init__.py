"""Dice notation, dice sources and odds."""

from companion.rules.dice.chances import odds
from companion.rules.dice.errors import DiceError

__all__ = ["DiceError", "odds"]
