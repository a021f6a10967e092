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


def own_grade(grade: Grade, *, inverted: bool) -> Grade:
    """As the one who rolls meets it, also when the grade is the opponent's."""
    return Grade(Grade.FULL + Grade.FAILURE - grade) if inverted else grade


def tone_of(grade: Grade, *, inverted: bool = False) -> Tone:
    return _TONES[own_grade(grade, inverted=inverted) - Grade.FAILURE]


@singledispatch
def grade_names(result: RollResult) -> GradeNames:
    return say
