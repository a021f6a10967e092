import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules.dice.chances import mean
from companion.ui.tray.editing import with_bonus, with_die, without_last_term


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "1d6"),
        ("W6", "2W6"),
        ("1d8 + 2d6 − 1", "1d8 + 3d6 − 1"),
        ("1d60", "1d60 + 1d6"),
        ("4d6kh3", "4d6kh3 + 1d6"),
        ("1d8 − 1d6", "1d8 − 1d6 + 1d6"),
        ("(1 + d6 + 1) × 2", "(1 + d6 + 1) × 2 + 1d6"),
        ("1d8 −", "1d8 − 1d6"),
    ],
)
def test_a_die_is_added(text, expected):
    assert with_die(text, "d", 6) == expected


@pytest.mark.parametrize(
    ("text", "change", "expected"),
    [
        ("", -1, "−1"),
        ("−1", -1, "−2"),
        ("2d6", 1, "2d6 + 1"),
        ("2d6+1", -1, "2d6"),
        ("2d6-1", -1, "2d6 − 2"),
        ("2d6 × 2", 1, "2d6 × 2 + 1"),
        ("2d6 × -2", 1, "2d6 × -2 + 1"),
        ("2d6 +", -1, "2d6 − 1"),
    ],
)
def test_the_bonus_moves(text, change, expected):
    assert with_bonus(text, change) == expected


@pytest.mark.parametrize(
    ("text", "left"), [("2d6 + 3", "2d6"), ("2d6 −", "2d6"), ("d6", ""), ("", "")]
)
def test_the_last_term_is_removed(text, left):
    assert without_last_term(text) == left


TERMS = st.sampled_from(["d6", "2w6", "3", "-2", "d8", "2d6kh1", "(d6+1)", "d 6"])
JOINS = st.sampled_from(["+", " − ", "*", "-"])


@given(TERMS, st.lists(st.tuples(JOINS, TERMS).map("".join), max_size=3))
def test_each_key_changes_the_mean_by_just_what_it_adds(first, rest):
    text = first + "".join(rest)
    before = mean(text)
    assert mean(with_die(text, "d", 6)) == before + mean("d6")
    for change in (1, -1):
        assert mean(with_bonus(text, change) or "0") == before + change
