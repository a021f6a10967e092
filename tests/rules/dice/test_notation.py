from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.rules import dice
from companion.rules.dice.errors import DiceError, DiceReason
from companion.rules.dice.rolling import Rolled, roll
from companion.rules.dice.source import RandomDice, ScriptedDice

SHEET = {"ZK": 5, "LvlB": 2, "STÄ": 3, "WIL": -1, "DEX": 4, "KON": 0}


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6", [3, 4], 7),
        ("2D6", [3, 4], 7),
        ("5w4+3", [1, 2, 3, 4, 4], 17),
        ("W20", [20], 20),
        ("d%", [100], 100),
        (" 2 d 6\u00a0+ 1 ", [1, 1], 3),
        ("d8 − d4 – 1", [2, 4], -3),
        ("10-2-3", [], 5),
        ("2+3×d4", [4], 14),
        ("(2+3)*d4", [4], 20),
        ("2xd6x2", [5], 20),
        ("-d6+1", [6], -5),
        ("+2", [], 2),
        ("d6+-2", [6], 4),
        ("-(d6-2)*3", [6], -12),
        ("4d6kh3", [1, 6, 3, 3], 12),
        ("4W6KL2", [5, 6, 3, 2], 5),
        ("2d20kh", [7, 13], 13),
        ("3d6k2", [1, 2, 3], 5),
        ("2w6+ZK", [1, 2], 8),
        ("1w8 + stä", [8], 11),
        ("STA+STA\u0308", [], 6),
        ("wil+dex+kon", [], 3),
        ("(LvlB)w6", [2, 3], 5),
        ("lvlbW6", [2, 3], 5),
        ("(LvlB+1)w4", [1, 1, 1], 3),
        ("(WIL)w6+1", [], 1),
        ("(LvlB)w6kh3", [2, 3], 5),
        ("4d6dl1", [1, 6, 3, 3], 12),
        ("4d6d1", [1, 6, 3, 3], 12),
        ("4W6-l + 1", [1, 6, 3, 3], 13),
        ("4d6 − H", [1, 6, 3, 3], 7),
        ("4d6-LvlB", [1, 6, 3, 3], 11),
        ("2d20dh1", [7, 13], 7),
        ("(LvlB)w6dl3", [2, 3], 0),
        ("3d6!", [6, 2, 6, 6, 1, 4], 25),
        ("1w8!o", [8, 8], 16),
        ("d1!", [1] * 11, 11),
        ("2d6!kh1", [6, 5, 1], 7),
        ("4d6r1", [1, 2, 1, 3, 1, 4, 5], 14),
        ("4d6ro1", [1, 2, 1, 3, 1, 4], 10),
        ("2d6ro1ro2", [2, 5, 2], 7),
        ("d6r1!o", [1, 6, 1], 7),
        ("2d6/2", [3, 4], 3),
        ("1+d6/2*4", [5], 9),
        ("(d6-4)÷2", [1], -2),
        ("6/(2*d2-3)", [1], -6),
        ("2d6[fire]+d4 [cold]", [1, 2, 3], 6),
        ("/r 2d6+1", [1, 2], 4),
        ("!ROLL d20", [9], 9),
        ("d6 xZK", [2], 10),
        ("2d20khx2", [2, 3], 6),
        ("200d1000", [1000] * 200, 200_000),
        ("(" * 20 + "1" + ")" * 20, [], 1),
        ("1+" * 99 + "10", [], 109),
    ],
)
def test_what_is_typed_rolls_as_it_reads(text, faces, total):
    assert roll(text, ScriptedDice(faces), SHEET).total == total


@pytest.mark.parametrize(
    ("text", "reason", "position", "end"),
    [
        ("", DiceReason.EMPTY, 0, 0),
        ("6d0", DiceReason.NO_SIDES, 2, 3),
        ("1 2", DiceReason.NEEDS_OPERATOR, 2, 3),
        ("2d", DiceReason.NEEDS_SIDES, 2, 2),
        ("  2d + 3", DiceReason.NEEDS_SIDES, 5, 6),
        ("2(3)", DiceReason.NEEDS_OPERATOR, 1, 2),
        ("d6 d6", DiceReason.NEEDS_OPERATOR, 3, 4),
        ("d6+", DiceReason.NEEDS_VALUE, 3, 3),
        ("1++2", DiceReason.NEEDS_VALUE, 2, 3),
        ("()", DiceReason.NEEDS_VALUE, 1, 2),
        ("1+(2", DiceReason.UNCLOSED_BRACKET, 2, 3),
        ("1+2)", DiceReason.UNOPENED_BRACKET, 3, 4),
        ("0d6", DiceReason.NO_DICE, 0, 1),
        ("(d4)d6", DiceReason.ROLLED_COUNT, 0, 4),
        ("3kh1", DiceReason.MODIFIER_WITHOUT_DICE, 1, 3),
        ("2d6kh3", DiceReason.KEEP_OUT_OF_RANGE, 5, 6),
        ("2d6kl0", DiceReason.KEEP_OUT_OF_RANGE, 5, 6),
        ("d6+Wille", DiceReason.UNKNOWN_NAME, 3, 8),
        ("STA\u0308+ßß", DiceReason.UNKNOWN_NAME, 5, 7),
        ("d6^2", DiceReason.UNKNOWN_CHARACTER, 2, 3),
        ("2w6 ZK", DiceReason.NEEDS_OPERATOR, 4, 6),
        ("2w6 ZK bonus", DiceReason.NEEDS_OPERATOR, 4, 6),
        ("2w6 ZKw6", DiceReason.NEEDS_OPERATOR, 4, 6),
        ("2w6+XY", DiceReason.UNKNOWN_NAME, 4, 6),
        ("2w6 + XY", DiceReason.UNKNOWN_NAME, 6, 8),
        ("2w6fire", DiceReason.UNKNOWN_NAME, 3, 7),
        ("8d6 d4", DiceReason.NEEDS_OPERATOR, 4, 5),
        ("4w6w1", DiceReason.NEEDS_OPERATOR, 3, 4),
        ("d20 2 goblins", DiceReason.NEEDS_OPERATOR, 4, 5),
        ("2d6 fire + 1d4", DiceReason.DICE_IN_LABEL, 9, 12),
        ("d20 trap -2", DiceReason.DICE_IN_LABEL, 9, 11),
        ("2d6[fire", DiceReason.UNCLOSED_BRACKET, 3, 4),
        ("(d6+1 fire", DiceReason.UNCLOSED_BRACKET, 0, 1),
        ("# trap", DiceReason.NEEDS_VALUE, 0, 6),
        ("/r", DiceReason.NEEDS_VALUE, 2, 2),
        ("/r 6d0", DiceReason.NO_SIDES, 5, 6),
        ("4dF", DiceReason.FATE_DICE, 1, 3),
        ("4 dF", DiceReason.FATE_DICE, 2, 4),
        ("6d6cs>4", DiceReason.COUNTED_SUCCESSES, 3, 5),
        ("3d6!!", DiceReason.OTHER_EXPLOSION, 3, 5),
        ("3d6!p", DiceReason.OTHER_EXPLOSION, 3, 5),
        ("4d6dl4", DiceReason.ALL_DROPPED, 5, 6),
        ("d6-L", DiceReason.ALL_DROPPED, 3, 4),
        ("4d6+1-L", DiceReason.MODIFIER_WITHOUT_DICE, 6, 7),
        ("(2d6)!", DiceReason.MODIFIER_WITHOUT_DICE, 5, 6),
        ("4d6kh3dl1", DiceReason.SAID_TWICE, 6, 8),
        ("4d6r1ro2", DiceReason.SAID_TWICE, 5, 8),
        ("d20>=5<=9", DiceReason.SAID_TWICE, 6, 8),
        ("d1r1", DiceReason.ENDLESS_REROLL, 2, 4),
        ("d2r1r2", DiceReason.ENDLESS_REROLL, 4, 6),
        ("d6r7", DiceReason.NO_SUCH_FACE, 3, 4),
        ("d6r<3", DiceReason.NEEDS_FACE, 3, 4),
        ("d6/0", DiceReason.DIVIDES_BY_ZERO, 3, 4),
        ("d6/KON", DiceReason.DIVIDES_BY_ZERO, 3, 6),
        ("d6/(d4-2)", DiceReason.DIVIDES_BY_ZERO, 3, 9),
        ("d6/(d4/2)", DiceReason.DIVIDES_BY_ZERO, 3, 9),
        ("d20>=d6", DiceReason.ROLLED_TARGET, 5, 7),
        ("d20>=", DiceReason.NEEDS_VALUE, 5, 5),
        ("1.5", DiceReason.UNKNOWN_CHARACTER, 1, 2),
        ("2²", DiceReason.UNKNOWN_CHARACTER, 1, 2),
        ("d\u0666", DiceReason.UNKNOWN_CHARACTER, 1, 2),
        ("6d0+?", DiceReason.NO_SIDES, 2, 3),
        ("201d6", DiceReason.TOO_MANY_DICE, 0, 5),
        ("100d6+101d4", DiceReason.TOO_MANY_DICE, 6, 11),
        ("9" * 190 + "d6", DiceReason.TOO_MANY_DICE, 0, 192),
        ("d1001", DiceReason.TOO_MANY_SIDES, 1, 5),
        ("1" * 201, DiceReason.TOO_LONG, 200, 201),
        ("(" * 200, DiceReason.TOO_DEEP, 20, 21),
        ("9" * 200, DiceReason.TOO_LARGE, 0, 200),
        ("1+d1000*d1000*d1000*2*0", DiceReason.TOO_LARGE, 2, 21),
    ],
)
def test_a_refusal_names_its_cause_and_place_before_any_die_is_rolled(text, reason, position, end):
    with pytest.raises(DiceError) as caught:
        roll(text, ScriptedDice([]), SHEET)
    assert (caught.value.reason, caught.value.position, caught.value.end) == (reason, position, end)


@pytest.mark.parametrize(
    "label",
    ["sneak attack", "damage", "door", "wild swing", "Ork 2", "Wille", "¡fuego!", "🔥", "B-52"],
)
def test_what_cannot_be_read_as_dice_is_a_label(label):
    rolled = roll(f"/r 1d20+5 {label}", ScriptedDice([4]), SHEET)
    assert (rolled.text, rolled.total, rolled.label) == ("1d20+5", 9, label)


def test_anything_may_follow_a_hash():
    assert roll("1d20+5 # ZK + 2d6 #2 ", ScriptedDice([4]), SHEET).label == "ZK + 2d6 #2"


def test_a_name_keeps_its_meaning_where_it_is_also_notation():
    assert roll("2d6-L", ScriptedDice([3, 4]), {"L": 5}).total == 2


@pytest.mark.parametrize(
    ("text", "passed"),
    [(">=15", True), (" > 15", False), ("≤15", True), ("<15", False), ("=10+ZK trap", True)],
)
def test_the_total_is_compared(text, passed):
    rolled = roll(f"1d20+3{text}", ScriptedDice([12]), SHEET)
    assert (rolled.total, rolled.passed) == (15, passed)


def test_bad_text_is_a_value_error():
    with pytest.raises(ValueError, match="UNKNOWN_NAME"):
        dice.odds("2w6+ZK")


PIECES = [*"dDwW%+-−*×x() 0126²\u0308", "kh", "kl", "20", "200", "1000", "ZK", "WIL", "d6", "+d"]
PIECES += [*"!/#[]>=roL", "dl", "dh", "ro1", "r1", " fire", "/r "]


@settings(max_examples=1000)
@given(st.text(max_size=210) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_a_result_or_a_dice_error(text):
    error = None
    try:
        rolled = roll(text, RandomDice(1), SHEET)
    except DiceError as caught:
        error = caught
    if error:
        assert 0 <= error.position <= error.end <= len(text)
        return
    assert Rolled.model_validate_json(rolled.model_dump_json()) == rolled
    with suppress(DiceError):
        assert rolled.total in dice.odds(text, SHEET, live=True)


@pytest.mark.parametrize("name", ["ZK", "LvlB", "STÄ", "GES", "KON", "WIL", "INT", "SOZ"])
def test_the_rules_abbreviations_are_no_labels_even_with_no_sheet(name):
    with pytest.raises(DiceError) as caught:
        dice.odds(f"2w6 {name}")
    assert (caught.value.reason, caught.value.position) == (DiceReason.UNKNOWN_NAME, 4)
    assert dice.odds(f"2w6 # {name}") == dice.odds("2w6")
