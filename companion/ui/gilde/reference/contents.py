"""Gilde's chapters, in reading order."""

from companion.ui.gilde.reference.checks import CHECKS
from companion.ui.gilde.reference.combat import COMBAT
from companion.ui.gilde.reference.magic import MAGIC
from companion.ui.gilde.reference.sheet import SHEET
from companion.ui.gilde.reference.turns import TURNS

CHAPTERS = (CHECKS, SHEET, TURNS, COMBAT, MAGIC)
