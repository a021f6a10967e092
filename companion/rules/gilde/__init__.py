"""Gilde, the d20 game."""

from companion.rules.gilde.check import Edge, check_odds
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.level import level_bonus

__all__ = ["Edge", "HouseRules", "check_odds", "level_bonus"]
