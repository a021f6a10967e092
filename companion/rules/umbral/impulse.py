"""Impulses and Fear: what sways the roll, and the state that it leaves."""

from companion.rules.model import Item, Text
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.states import MILD_AND_GRAVE, MILDER, Impulse, State

BREATH_BONUS = 4
BOND_IN_DANGER = 3
FLAW_TOUCHED = 3


class Bond(Item):
    present: bool = False
    notes: Text = ""


def state_after(impulse: Impulse, grade: Grade) -> State | None:
    mild, grave = MILD_AND_GRAVE[impulse]
    return {Grade.PARTIAL: mild, Grade.FAILURE: grave}.get(grade)


def lifted(state: State, rules: HouseRules) -> State | None:
    """What is left of a state of the head once a bond has spoken."""
    return None if rules.speaking_bond_clears else MILDER.get(state)
