"""Dice notation, dice sources and odds."""

from companion.rules.dice.chances import mean, odds
from companion.rules.dice.errors import DiceError, DiceReason
from companion.rules.dice.parser import parse
from companion.rules.dice.rolling import Amount, Rolled, RolledDie, Throw, roll
from companion.rules.dice.source import DiceSource, FaceNeeded, RandomDice, ScriptedDice

__all__ = [
    "Amount",
    "DiceError",
    "DiceReason",
    "DiceSource",
    "FaceNeeded",
    "RandomDice",
    "Rolled",
    "RolledDie",
    "ScriptedDice",
    "Throw",
    "mean",
    "odds",
    "parse",
    "roll",
]
