"""Dice notation, dice sources and odds."""

from companion.rules.dice.source import DiceSource, FaceNeeded, RandomDice, ScriptedDice

__all__ = ["DiceSource", "FaceNeeded", "RandomDice", "ScriptedDice"]
