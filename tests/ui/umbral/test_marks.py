import pytest

from companion.rules.umbral.gods import NAMED_GODS
from companion.rules.umbral.grades import Grade
from companion.ui.kit.marks import Mark
from companion.ui.umbral.marks import GRADE_MARKS, god_mark, thread_mark


def test_each_named_god_and_each_grade_has_a_mark_of_their_own():
    assert len({god_mark(god) for god in (*NAMED_GODS, "Someone else")}) == len(NAMED_GODS) + 1
    assert len({GRADE_MARKS[grade] for grade in Grade}) == len(Grade)


def test_a_god_is_known_under_an_epithet():
    assert god_mark("brontar el Yunque") is god_mark("Brontar")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Fire", Mark.FLAME),
        ("Hilo del FUEGO", Mark.FLAME),
        ("Kälte", Mark.FROST),
        ("Sombras", Mark.MOON),
        ("Bureaucracy", Mark.KNOT),
        ("", Mark.KNOT),
    ],
)
def test_a_thread_is_marked_by_its_name_in_any_language(name, expected):
    assert thread_mark(name) is expected
