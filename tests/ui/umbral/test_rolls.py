import pytest

from companion.rules.umbral import Grade, Spell
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.states import State
from companion.rules.umbral.traits import Trade
from companion.ui.kit.button import Button
from companion.ui.results.report import Moment, report
from tests.support.parties import with_samples
from tests.support.player import Player
from tests.support.store import session_with


def playing(**changes):
    iria = Character(name="Iria", dexterity=2, trades=(Trade(id=1, name="Tracker", grade=3),))
    return Player(session_with("umbral", Campaign().with_newcomer(iria.but(**changes))))


@pytest.fixture
def player():
    return playing()


def test_a_new_check_takes_four_taps_and_shows_its_arithmetic(player):
    player.will_roll(9).tap("Dexterity", "Tracker", "15", "Roll +5 against 15")
    assert player.taps == 4
    assert "Partial\n14 against 15 · margin −1" in player.text
    assert "9 (d12) + 2 Dexterity + 3 Tracker" in player.text


def test_odds_follow_the_choices(player):
    # +2 against 12: faces 1-6 fail, 7-9 are partial, 10-11 succeed, and 12 rises to full.
    assert "Failure 50%, Partial 25%, Success 17%, Full 8%" in player.tap("Dexterity").text
    # The best of two is at most 6 in 36 of 144 throws, at most 9 in 81, and at most 11 in 121.
    assert "Failure 25%, Partial 31%, Success 28%, Full 16%" in player.tap("Advantage").text


def test_a_second_tap_makes_a_trade_graze(player):
    player.tap("Dexterity", "Tracker", "Tracker")
    assert player.button("Tracker").caption == "grazes: +1"
    assert player.button("Roll +3 against 12")


def test_a_natural_twelve_is_a_stage_of_its_own(player):
    player.will_roll(12).tap("15", "Roll +0")
    assert "Natural 12: Partial → Success" in player.text


def test_breath_rerolls_with_advantage_and_raises_once_a_scene(player):
    player.will_roll(2, 3, 10).tap("Roll +0", "Reroll")
    assert "10 (best of two)" in player.text
    player.tap("Raise")
    assert "Breath: Partial → Success" in player.text
    assert player.character.breath == 1
    player.will_roll(5).tap("Again")
    assert player.button("Raise").why_not == "once a scene"


def test_a_roll_with_no_target_gives_the_grade_at_each_threshold(player):
    player.will_roll(10).tap("More", "No target", "Roll +0")
    assert "Full at 6 · Success at 9 · Partial at 12 · Failure at 15, 18, 21" in player.text


def test_a_state_gives_disadvantage_by_name_and_is_switched_off_for_one_roll():
    player = playing(states=(State.STUNNED,))
    assert "Disadvantage: Stunned" in player.will_roll(9, 4).tap("Roll +0").text
    assert "7 (d12)" in player.will_roll(7).tap("Stunned", "Roll +0").text
    assert player.button("Stunned").selected


def test_an_overridden_bonus_holds_for_one_roll(player):
    player.tap("Dexterity", "More", "Bonus").enter(-1).will_roll(6).tap("Roll −1")
    assert "6 (d12) − 1 set by hand (not counted: +2 Dexterity)" in player.text
    assert player.button("Roll +2")


def test_real_dice_are_asked_for_one_by_one_and_again_for_a_reroll(player):
    player.tap("Advantage", "My dice", "4")
    assert "Die 2 of 2" in player.text
    assert "11 against 12" in player.tap("11").text
    assert "What does the d12 show?" in player.tap("Reroll").text
    player.tap("Back")
    assert player.character.breath == 3


@pytest.mark.parametrize("bonus", range(9))
def test_without_a_character_any_usual_bonus_is_two_taps_and_is_remembered(bonus):
    player = Player(session_with("umbral", Campaign()))
    player.tap(*["Another bonus"] * (bonus > 5), f"+{bonus}", "Another number").enter(13)
    assert f"{5 + bonus} against 13" in player.will_roll(5).tap(f"Roll +{bonus} against 13").text
    assert player.restart().button(f"Roll +{bonus} against 13")


def test_each_threshold_shows_its_chance_and_the_dock_that_with_a_breath(player):
    player.tap("Dexterity", "Tracker")
    # +5: a natural 1 drops a success to a partial, and a natural 12 lifts a partial.
    chances = [player.button(str(each)).caption for each in (6, 9, 12, 15, 18, 21)]
    assert chances == ["92%", "75%", "50%", "25%", "8%", "0%"]
    assert "Success or better 50% · with a breath 94%" in player.text


def test_reroll_and_raise_say_what_they_would_give(player):
    player.will_roll(5).tap("Dexterity", "Tracker", "Roll +5")
    assert player.button("Reroll").caption == "1 breath · better: 75%"
    assert player.button("Raise").caption == "1 breath · Success"


@pytest.mark.parametrize(("face", "moment"), [(1, Moment.WORST), (7, None), (12, Moment.BEST)])
def test_a_natural_die_is_a_moment(player, face, moment):
    player.will_roll(face).tap("Roll +0")
    assert report(player.session.latest.result).moment is moment


def test_again_leaves_out_what_was_set_for_one_roll_and_keeps_the_kind_of_dice(player):
    player.tap("Advantage", "More", "Bonus").enter(9)
    assert player.button("Roll +9").caption == "Advantage · bonus +9 by hand"
    assert player.tap("My dice", "3", "4").button("Again").caption == "+0 against 12 · my dice"
    assert "5 against 12" in player.tap("Again", "5").text
    assert player.will_roll(6).tap("Roll +0").button("Again").caption == "+0 against 12"


def test_an_opposed_roll_adds_the_rivals_die(player):
    player.will_roll(8, 5).tap("Opposed", "Raise Their bonus", "Roll +0")
    assert "8 against 6 · margin +2" in player.text


def test_a_threshold_from_the_chips_is_not_said_to_be_set_by_hand():
    assert "by hand" not in with_samples("umbral").tap("More").text


@pytest.mark.parametrize(("threshold", "face"), [("6", 10), ("21", 12)])
def test_no_reroll_is_offered_that_cannot_do_better(player, threshold, face):
    """A margin of 4 is full. Against 21, a natural 12 gives the only partial there is."""
    player.will_roll(face).tap(threshold, "Roll +0")
    assert "Reroll" not in {each.label for each in player.widgets(Button)}


@pytest.mark.parametrize(
    ("harmful", "face", "captions"),
    [(False, 6, ["1 breath · higher: 75%"]), (False, 12, []), (True, 6, [])],
)
def test_a_full_spell_is_rerolled_only_for_a_total_that_is_resisted(
    player, harmful, face, captions
):
    cast = Cast(usual_bonus=5, spell=Spell(harmful=harmful))
    player.will_roll(face).act(lambda: player.app.do(cast))
    assert player.session.latest.result.roll.grade is Grade.FULL
    assert [it.caption for it in player.widgets(Button) if it.label == "Reroll"] == captions
