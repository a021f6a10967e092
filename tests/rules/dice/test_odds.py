import subprocess
import sys
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules import dice
from companion.rules.dice.chances import mean
from companion.rules.dice.errors import DiceError, DiceReason
from companion.rules.dice.rolling import roll
from companion.rules.dice.source import FaceNeeded, RandomDice, ScriptedDice
from companion.rules.refusal import why_not


def brute_force(text, again):
    """Roll the expression with every sequence of faces that it can ask for."""
    chances, pending = Counter(), [((), Fraction(1))]
    while pending:
        faces, chance = pending.pop()
        try:
            chances[roll(text, ScriptedDice(faces), again=again).total] += chance
        except FaceNeeded as need:
            pending += [((*faces, face + 1), chance / need.sides) for face in range(need.sides)]
    return dict(chances)


@st.composite
def pools(draw):
    count, sides = draw(st.integers(1, 3)), draw(st.integers(1, 3))
    keep = draw(st.sampled_from(["", "kh", "kl", "dh", "dl"]))
    many = draw(st.integers(1, count)) - keep.startswith("d")
    return f"{count}d{sides}{keep}{many if keep else ''}"


SHAPES = ["{0}", "{0}+{1}", "{0}-{1}*{2}", "({0}-{2})*{1}", "-({0}+{2})*{2}", "{2}-({0}-{1})"]
SHAPES += ["{0}/{1}+{2}", "({2}-{0})/{1}*2", "{0}[fire]/-{1}>={2} trap"]
expressions = st.builds(str.format, st.sampled_from(SHAPES), pools(), pools(), st.integers(0, 5))


@given(expressions)
def test_odds_and_mean_match_brute_force(text):
    expected = brute_force(text, 0)
    assert list(dice.odds(text).items()) == sorted(expected.items())
    assert mean(text) == sum(total * chance for total, chance in expected.items())


@given(pools(), st.integers(1, 2))
def test_so_do_those_of_dice_that_are_rolled_again(text, again):
    expected = brute_force(text, again)
    assert dice.odds(text, again=again) == expected
    assert mean(text, again=again) == sum(total * chance for total, chance in expected.items())


@given(pools(), st.sampled_from(["!o", "ro1", "ro1!o"]))
def test_so_do_those_of_dice_with_one_more_throw(pool, modifier):
    expected = brute_force(pool + modifier, 0)
    assert dice.odds(pool + modifier) == expected
    assert mean(pool + modifier) == sum(total * chance for total, chance in expected.items())


@pytest.mark.parametrize("text", ["2d2!", "d4!", "2d3!kl1", "d3ro3!", "d3ro1ro2!"])
def test_so_do_those_of_a_chain(text):
    expected = brute_force(text, 0)
    assert dice.odds(text) == expected
    assert mean(text) == sum(total * chance for total, chance in expected.items())


def test_a_face_rerolled_until_it_is_gone_leaves_a_smaller_die():
    """No brute force ends here, so the twin is the die without that face."""
    assert dice.odds("4d6r1") == brute_force("4d5+4", 0)
    assert dice.odds("4d6r1r2dl1") == brute_force("4d4dl1+6", 0)
    assert dice.odds("2d6r6!") == brute_force("2d5", 0)
    assert dice.odds("d3r1!o") == {2: Fraction(1, 2), **dict.fromkeys((4, 5, 6), Fraction(1, 6))}
    assert mean("d3r1!o") == Fraction(7, 2)


@given(pools(), st.sampled_from(["", "!o", "ro1"]), st.integers(1, 3), st.integers(0, 9))
def test_a_divisor_is_refused_exactly_when_it_can_be_0(pool, modifier, times, less):
    divisor = f"({pool}{modifier}*{times}-{less})"
    refusal = why_not(lambda: dice.odds(f"d2/{divisor}"))
    assert (refusal is not None) == (0 in dice.odds(divisor))


def test_well_known_odds():
    assert dice.odds("2d6")[7] == Fraction(1, 6)
    assert dice.odds("5w4+3")[8] == Fraction(1, 4**5)
    assert dice.odds("4d6kh3")[18] == Fraction(21, 1296)
    assert dice.odds("2d20kl1")[1] == Fraction(39, 400)
    assert dice.odds("1d20+3>=15") == dice.odds("1d20+3")
    assert dice.odds("d%") == dict.fromkeys(range(1, 101), Fraction(1, 100))
    assert dice.odds("(KON)w6+2", {"KON": -1}) == {2: 1}


@pytest.mark.parametrize(
    "text", ["50d6", "20d20", "5d20kh2", "20d6kh10", "d%*d20", "d1000", "8d6!", "4d6r1dl1"]
)
def test_what_a_table_rolls_has_odds_while_it_is_typed(text):
    assert sum(dice.odds(text, live=True).values()) == 1


@pytest.mark.parametrize("text", ["200d1000", "d1000*d1000*d1000", "200d20kh100", "3d1000kh2"])
def test_slow_odds_are_refused_and_the_dice_still_roll(text):
    with pytest.raises(DiceError) as caught:
        dice.odds(text)
    assert caught.value.reason is DiceReason.ODDS_TOO_SLOW
    assert roll(text, RandomDice(1)).total > 0


def test_typing_has_a_tighter_budget_than_a_library_call():
    with pytest.raises(DiceError, match="ODDS_TOO_SLOW"):
        dice.odds("100d6", live=True)
    assert dice.odds("100d6")[600] == Fraction(1, 6**100)


def test_a_mean_needs_no_odds_unless_dice_are_dropped():
    assert mean("200d1000", live=True) == 100_100
    with pytest.raises(DiceError, match="ODDS_TOO_SLOW"):
        mean("200d1000kh100")


def test_rolling_does_not_import_icepool():
    code = (
        "import sys; from companion.rules.dice import rolling, source;"
        "rolling.roll('d6', source.RandomDice());"
        "assert 'icepool' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_die_cannot_be_rolled_again_fewer_than_no_times():
    with pytest.raises(ValueError, match="again must be 0 or more"):
        dice.odds("d6", again=-1)
