"""Umbral's chapters, in reading order."""

from companion.ui.umbral.reference.combat import COMBAT
from companion.ui.umbral.reference.magic import MAGIC
from companion.ui.umbral.reference.prayer import PRAYER
from companion.ui.umbral.reference.progress import PROGRESS
from companion.ui.umbral.reference.rolls import ROLLS
from companion.ui.umbral.reference.runes import RUNES
from companion.ui.umbral.reference.states import STATES

CHAPTERS = (ROLLS, COMBAT, STATES, MAGIC, PRAYER, RUNES, PROGRESS)
