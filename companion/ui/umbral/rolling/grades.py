"""Grades in words and colours. Where the grade is the opponent's, it has other names."""

from collections.abc import Callable
from functools import singledispatch
from typing import TypeAlias

from companion.rules.umbral.actions.attempt import RollResult
from companion.rules.umbral.grades import Grade
from companion.ui.kit.theme import Tone
from companion.ui.umbral.names import say

GradeNames: TypeAlias = Callable[[Grade], str]

_TONES = (Tone.BAD, Tone.MIXED, Tone.GOOD, Tone.GREAT)


def tone_of(grade: Grade, *, inverted: bool = False) -> Tone:
    """Green is good for the one who rolls, also when the grade is the opponent's."""
    return _TONES[Grade.FULL - grade if inverted else grade - Grade.FAILURE]


@singledispatch
def grade_names(result: RollResult) -> GradeNames:
    return say
