"""Umbral, the d12 game. Each chapter of its rules is a module; these names need no character."""

from companion.rules.umbral.advice.spells import spell_options
from companion.rules.umbral.breath import breath_odds
from companion.rules.umbral.check import check_odds
from companion.rules.umbral.combat import defence_odds
from companion.rules.umbral.duel import duel_odds
from companion.rules.umbral.grades import Edge, Grade
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.prayer import Prayer
from companion.rules.umbral.rune import Inscription, Rune
from companion.rules.umbral.size import Size, mobbing_bonus
from companion.rules.umbral.spell import Spell

__all__ = [
    "Edge",
    "Grade",
    "HouseRules",
    "Inscription",
    "Prayer",
    "Rune",
    "Size",
    "Spell",
    "breath_odds",
    "check_odds",
    "defence_odds",
    "duel_odds",
    "mobbing_bonus",
    "spell_options",
]
