from fractions import Fraction

import pytest

from companion.play.games import rules_of
from companion.rules import dice
from companion.rules.dice.errors import DiceReason
from companion.rules.dice.rolling import roll
from companion.rules.dice.source import ScriptedDice
from companion.ui.kit.i18n import LANGUAGES, speaking
from companion.ui.kit.picture import Token
from companion.ui.kit.words import say
from companion.ui.results.notation import arithmetic
from companion.ui.tray.histogram import MOST_BARS, bars
from companion.ui.tray.screen import tray
from tests.support.parties import with_samples
from tests.support.player import Player
from tests.support.store import session_with


def at_the_tray(language="en"):
    session = session_with("umbral", rules_of("umbral").campaign())
    player = Player(session, language=language, paints=True)
    player.act(player.app.opener(tray))
    return player


def test_buttons_build_a_roll_and_its_odds_show_first():
    player = at_the_tray().tap("d6", "d6", "+1")
    assert "Dice: 2d6 + 1" in player.text
    assert "Mean 8 · most often 8 (17%)" in player.text
    player.will_roll(3, 5).tap("Roll 2d6 + 1")
    assert "8 (2d6: 3, 5) + 1" in player.text
    assert player.session.latest.result.rolled.total == 9


@pytest.mark.parametrize(
    ("text", "legend"),
    [("d20", "Mean 10.5 · each total 5%"), ("3d4", "most often 7, 8 (19%)"), ("5", "Always 5")],
)
def test_the_legend_suits_the_shape_of_the_odds(text, legend):
    assert legend in at_the_tray().type("Dice", text).text


def test_german_dice_are_written_with_w():
    assert "Würfel: 1w20" in at_the_tray("de").tap("w20").text


def test_real_dice_are_asked_for_one_by_one():
    player = at_the_tray().type("Dice", "2d6kh1").tap("My dice", "2", "5")
    assert "5 (2d6: 5; dropped 2)" in player.text


@pytest.mark.parametrize(
    ("text", "marked", "cause"),
    [
        ("6d0", "6d›0‹", "At character 3: A die needs at least one side."),
        ("1 2", "1 ›2‹", "At character 3: A +, − or × is missing."),
        ("2d", "2d› ‹", "At the end: The die needs its number of sides"),
        ("d6+{x}", "d6+›{‹x}", "Dice cannot contain “{”."),
        ("1+" * 150, "…‹", "longer than 200 characters"),
    ],
)
def test_a_mistake_is_shown_with_its_place_and_cannot_be_rolled(text, marked, cause):
    player = at_the_tray().type("Dice", text)
    assert marked in player.text
    assert cause in player.text
    assert player.button("Roll").why_not


def test_dice_without_odds_say_why_and_still_roll():
    player = at_the_tray().type("Dice", "200d1000")
    assert "would take too long" in player.text
    assert "Mean 100100" in player.text
    assert len(player.tap("Roll").session.latest.result.rolled.throws[0].dice) == 200


def test_an_earlier_roll_is_one_tap_away():
    player = at_the_tray().type("Dice", "4d6kh3").tap("Roll", "Clear")
    assert player.button("Roll").why_not == "no dice yet"
    assert "Dice: 4d6kh3" in player.tap("4d6kh3", nth=-1).text


def with_a_sheet(game, language="en"):
    player = with_samples(game, language)
    player.act(player.app.opener(tray))
    return player


def test_a_comparison_says_that_it_is_of_the_total_and_gives_its_chance():
    player = at_the_tray().type("Dice", "/r 1d20+3>=15 trap")
    assert "The total is ≥ 15 in 45% of rolls" in player.text
    player.will_roll(12).tap("Roll 1d20+3>=15")
    assert "trap · 1d20+3>=15" in player.text
    assert "Passes\nTotal 15, needed ≥ 15 · chance 45%" in player.text
    assert "Fails" in player.will_roll(11).tap("Roll 1d20").text


def test_the_keys_add_before_a_comparison_and_a_label():
    player = at_the_tray().type("Dice", "1d20>=15 # trap 2").tap("+1", "d4")
    assert "Dice: 1d20 + 1 + 1d4>=15 # trap 2" in player.text


def test_bare_words_are_said_to_change_no_die():
    assert "“plus 3” is only a label" in at_the_tray().type("Dice", "2d6 plus 3").text
    assert "only a label" not in at_the_tray().type("Dice", "2d6 # plus 3").text
    spell = with_samples("gilde").tap("Spells", "New spell").type("Dice", "2w6 plus ZK")
    assert "“plus ZK” is only a label" in spell.text


def test_real_dice_say_why_one_more_is_asked_for():
    player = at_the_tray().type("Dice", "2d6r1![fire]")
    assert "up to 10 times in a row" in player.text
    assert "Rerolled die" in player.tap("My dice", "1", "3").text
    assert "Extra die for a maximum" in player.tap("6").text
    assert "11 (2d6: 1→6+2, 3) [fire]" in player.tap("2").text


def test_the_typed_dice_and_the_last_roll_survive_a_kill():
    player = with_a_sheet("umbral").type("Dice", "2d6 fire").will_roll(3, 4).tap("Roll 2d6")
    text = player.type("Dice", "4d6dl").restart().text
    assert "Dice: 4d6dl" in text
    assert "7 (2d6: 3, 4)" in text


def test_arithmetic_keeps_signs_brackets_and_dice_rolled_again():
    rolled = roll("-(d6-2)*-3", ScriptedDice([6, 1]), again=1)
    with speaking("en"):
        assert arithmetic(rolled) == "−(7 (1d6: 6+1) − 2) × −3"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_words(language):
    with speaking(language):
        assert all(say(reason, limit=1, sides=6, found="?") for reason in DiceReason)


def test_bars_keep_gaps_but_not_a_common_stride():
    half = Fraction(1, 2)
    assert bars({10: half, 20: half}) == [0.5, 0.5]
    assert bars({1: half, 2: half / 2, 4: half / 2}) == [0.5, 0.25, 0, 0.25]
    assert bars({7: Fraction(1)}) == [1]


def test_the_chart_leaves_out_a_chain_s_long_tail_and_says_so():
    # Above 24 takes four sixes in a row, once in 1,296; above 27 half as often.
    assert "\n27+\n" in at_the_tray().type("Dice", "d6!").text
    assert "\n60\n" in at_the_tray().type("Dice", "10d6").text


def test_many_totals_share_bars():
    heights = bars(dice.odds("d1000"))
    assert len(heights) == MOST_BARS
    assert heights == pytest.approx([0.01] * MOST_BARS)


def test_a_wrong_face_of_real_dice_is_taken_back_alone():
    player = at_the_tray().type("Dice", "2d6 + d8").tap("My dice", "3", "5")
    assert "So far: 3, 5" in player.text
    assert "What does the d6 show?" in player.tap("Take back the last die").text
    assert "7 (2d6: 3, 4) + 8 (1d8)" in player.tap("4", "8").text


def test_a_card_too_small_for_all_dice_shows_those_that_count():
    player = at_the_tray().type("Dice", "12d6kh2").will_roll(*[1] * 10, 5, 6).tap("Roll 12d6")
    assert [token.text for token in player.widgets(Token)] == ["5", "6", *"1111111"]
