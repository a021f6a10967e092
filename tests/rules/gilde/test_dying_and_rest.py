import pytest

from companion.play import roster
from companion.rules.gilde.actions import deeds, dying, rest, sheet, turns
from companion.rules.gilde.actions.attacks import Attack
from companion.rules.gilde.actions.dying import Choice
from companion.rules.gilde.actions.hits import Receive
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.reasons import Why
from companion.rules.gilde.spell import Effect
from companion.rules.gilde.weapon import Weapon
from tests.rules.gilde.table import HERO, fighting, play, refusal, table


def hero(campaign):
    return campaign.creature(HERO)


def felled(choice=None, *faces, rules=None):
    """Struck down on the orc's turn."""
    campaign, _ = play(turns.NextTurn, fighting(table(rules)))
    campaign, _ = play(Receive, campaign, who=HERO, amount=99)
    return play(dying.FaceDeath, campaign, *faces, who=1, choice=choice)[0] if choice else campaign


def healed(campaign):
    return play(Receive, campaign, who=HERO, amount=2, effect=Effect.HEALING)[0]


def after_turns(campaign, count):
    for _ in range(count):
        campaign, _ = play(turns.NextTurn, campaign)
    return campaign


def test_zero_life_calls_for_a_choice():
    assert hero(felled()).dying == "choosing"
    assert refusal(Attack, felled(), who=HERO, weapon=Weapon()) is Why.MUST_CHOOSE
    assert refusal(dying.FaceDeath, table(), who=1, choice=Choice.DEATH_ROLL) is Why.NOT_DYING


def test_a_last_stand_is_three_ap_at_once_and_then_death():
    campaign, _ = play(Attack, felled(Choice.LAST_STAND), 3, who=HERO, weapon=Weapon())
    assert (hero(campaign).dying, hero(campaign).ap) == ("last_stand", 1)
    assert hero(healed(campaign)).life == 0
    assert hero(play(deeds.Act, campaign, who=HERO, deed=Deed.MOVE)[0]).dying == "dead"
    assert hero(after_turns(campaign, 1)).dying == "dead"


@pytest.mark.parametrize(
    ("face", "six", "state", "ap", "life"),
    [
        (1, "no_penalty", "dead", 0, 0),
        (2, "no_penalty", "fighting_on", 2, 0),
        (5, "no_penalty", "fighting_on", 2, 0),
        (6, "no_penalty", "fighting_on", 3, 0),
        (6, "penalty", "fighting_on", 2, 0),
        (6, "one_life", None, 3, 1),
    ],
)
def test_the_death_roll(face, six, state, ap, life):
    after = hero(felled(Choice.DEATH_ROLL, face, rules={"dying_six": six}))
    assert (after.dying, after.ap_per_turn, after.life) == (state, ap, life)


@pytest.mark.parametrize(
    ("ends", "penalties"),
    [("healed", [0, 0, 0]), ("fight_over", [1, 0, 0]), ("long_rest", [1, 1, 0])],
)
def test_when_the_lost_ap_returns(ends, penalties):
    mended = healed(felled(Choice.DEATH_ROLL, 3, rules={"penalty_ends": ends}))
    over, _ = play(turns.EndFight, mended)
    slept, _ = play(rest.LongRest, over, who=[1])
    assert [hero(campaign).ap_penalty for campaign in (mended, over, slept)] == penalties
    assert hero(slept).ap == 3


@pytest.mark.parametrize(("again", "state"), [(True, "choosing"), (False, "fighting_on")])
def test_another_wound_at_zero(again, state):
    campaign = felled(Choice.DEATH_ROLL, 3, rules={"dying_again": again})
    assert hero(play(Receive, campaign, who=HERO, amount=1)[0]).dying == state


def test_the_coin_comes_after_two_full_rounds():
    almost = after_turns(felled(Choice.PASS_OUT), 5)
    assert refusal(dying.TossForLife, almost, who=1) is Why.COIN_NOT_DUE
    due, turn = play(turns.NextTurn, almost)
    assert turn.coin_due == ("Hilde",)
    assert hero(play(dying.TossForLife, due, 1, who=1)[0]).dying == "stable"
    assert hero(play(dying.TossForLife, due, 2, who=1)[0]).dying == "dead"


def test_heads_may_only_buy_two_more_rounds():
    campaign = felled(Choice.PASS_OUT, rules={"heads_stabilises": False})
    for _ in range(2):
        campaign, _ = play(dying.CountRound, campaign, who=1)
    after = hero(play(dying.TossForLife, campaign, 1, who=1)[0])
    assert (after.dying, after.rounds_unconscious) == ("unconscious", 0)


def test_stabilising_stops_the_countdown_and_healing_wakes():
    campaign = after_turns(play(dying.Stabilise, felled(Choice.PASS_OUT), who=1)[0], 9)
    assert (hero(campaign).dying, hero(campaign).coin_is_due) == ("stable", False)
    assert (hero(healed(campaign)).dying, hero(healed(campaign)).life) == (None, 2)


def test_only_the_table_brings_back_the_dead():
    dead = felled(Choice.DEATH_ROLL, 1)
    assert hero(healed(dead)).dying == "dead"
    assert refusal(rest.LongRest, dead, who=[1]) is Why.DEAD
    assert hero(play(sheet.SetPoints, dead, who=HERO, pool="life", value=1)[0]).dying is None


TIRED = {"level": 2, "life": 4, "mana": 0, "max_mana": 20, "max_guard": 5}


def points(campaign):
    return hero(campaign).life, hero(campaign).guard, hero(campaign).mana


def test_a_short_rest_fills_life_first_and_can_be_shared_anew():
    start = table(attributes={"constitution": 1}, **TIRED)
    campaign, result = play(rest.ShortRest, start, 3, 5, who=1)
    assert (result.pool, points(campaign)) == (10, (10, 5, 4))
    assert points(play(rest.ShortRest, start, 3, 5, who=1, to_life=1)[0]) == (5, 5, 9)
    assert points(play(rest.ShortRest, start, 3, 5, who=1, first="mana")[0]) == (4, 5, 10)


@pytest.mark.parametrize("faces", [(1, 1), (1, 2), (2, 2)])
def test_a_short_rest_with_constitution_minus_two_never_lowers_life(faces):
    campaign, _ = play(
        rest.ShortRest, table(attributes={"constitution": -2}, **TIRED), *faces, who=1
    )
    assert points(campaign) == (4, 5, 0)


def test_a_table_can_forbid_the_split_and_multiply_one_die():
    start = table({"split_rest": False, "rest_die_per_level": False}, **TIRED)
    campaign, result = play(rest.ShortRest, start, 7, who=1)
    assert (result.pool, points(campaign)) == (14, (10, 5, 0))
    assert points(play(rest.ShortRest, start, 7, who=1, first="mana")[0]) == (4, 5, 14)
    assert refusal(rest.ShortRest, start, who=1, to_life=6) is Why.NO_SPLIT


def test_a_long_rest_restores_everything():
    assert points(play(rest.LongRest, table(**TIRED), who=[1])[0]) == (10, 5, 20)


def test_nobody_rests_out_of_a_countdown():
    assert refusal(rest.ShortRest, felled(Choice.PASS_OUT), who=1) is Why.STILL_DYING


def test_a_long_rest_in_mid_turn_gives_no_ap_back():
    campaign, _ = play(deeds.Act, fighting(table()), who=HERO, deed=Deed.MOVE)
    assert hero(play(rest.LongRest, campaign, who=[1])[0]).ap == 2


@pytest.mark.parametrize(("face", "state"), [(2, "stable"), (3, None)])
def test_a_short_rest_wakes_the_stable_only_with_life_and_says_so(face, state):
    start = table(life=0, dying_choice="stable", attributes={"constitution": -2})
    campaign, result = play(rest.ShortRest, start, face, who=1)
    assert (hero(campaign).dying, result.still_out) == (state, state is not None)


def test_a_duplicate_leaves_the_originals_turn_behind():
    campaign = fighting(table(cover="half"))
    campaign = campaign.with_character(hero(campaign).but(ap=1, readied={"name": "Bow"}))
    twin = roster.Duplicate(who=1).run(campaign, None)[0].characters[-1]
    assert (twin.ap, twin.cover, twin.readied) == (3, "none", None)


def test_a_shift_of_points_counts_from_what_is_there():
    lose = {"who": HERO, "pool": "life", "by": -3}
    lives = [hero(play(sheet.ShiftPoints, table(life=now), **lose)[0]).life for now in (10, 5, 2)]
    assert lives == [7, 2, 0]


def test_the_verdict_of_a_death_roll_is_the_fate_and_not_the_face():
    rolls = (
        play(dying.FaceDeath, felled(), face, who=1, choice="death_roll") for face in (1, 2, 5)
    )
    dies, two, five = (result.verdict for _campaign, result in rolls)
    assert dies != two == five
