"""Each round everyone has one turn, and what is done outside it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules.gilde.actions.attacks import Attack
from companion.rules.gilde.actions.deeds import Act, Ready
from companion.rules.gilde.actions.turns import (
    EndFight,
    EndMyTurn,
    LeaveFight,
    MoveInOrder,
    NextTurn,
    SetInitiative,
)
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.cost import Timing, timings_for, usual_timing
from companion.rules.gilde.creature import Cover, Readied, Seat, Side, Who
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.reasons import Why
from companion.rules.gilde.targets import who_moved
from companion.rules.gilde.weapon import Weapon
from tests.rules.gilde.table import FOE, HERO, OTHER_FOE, fighting, play, refusal, table

SEAT = Who(side=Side.SEATS, id=1)
FOUR = (HERO, FOE, OTHER_FOE, SEAT)


def after(campaign, *commands):
    for command in commands:
        campaign, _ = play(command.run, campaign)
    return campaign


def four_fighters(**hero):
    """In the order of `FOUR`, at 15, 10, 5 and 2."""
    start = fighting(table(**hero).but(seats=(Seat(id=1, name="Mara"),)))
    return after(start, SetInitiative(who=SEAT, initiative=2))


def rest_of_round(campaign):
    turns, this_round = [], campaign.fight.round
    while campaign.fight.round == this_round:
        turns.append(campaign.fight.current)
        campaign = after(campaign, NextTurn())
    return turns, campaign


def test_a_lower_initiative_for_whoever_has_the_turn_skips_nobody():
    start = after(four_fighters(), Act(who=HERO, deed=Deed.MOVE))
    turns, campaign = rest_of_round(after(start, SetInitiative(who=HERO, initiative=1)))
    assert turns == [HERO, FOE, OTHER_FOE, SEAT]
    assert rest_of_round(campaign)[0] == [FOE, OTHER_FOE, SEAT, HERO]


def test_a_higher_initiative_for_whoever_has_the_turn_repeats_nobody():
    start = after(four_fighters(), *[NextTurn()] * 3)
    turns, campaign = rest_of_round(after(start, SetInitiative(who=SEAT, initiative=30)))
    assert turns == [SEAT]
    assert rest_of_round(campaign)[0] == [SEAT, HERO, FOE, OTHER_FOE]


def test_later_gives_no_second_turn_to_one_who_has_acted():
    campaign = after(four_fighters(), NextTurn(), MoveInOrder(who=HERO, by=1))
    assert rest_of_round(campaign)[0] == [FOE, OTHER_FOE, SEAT]


def test_leaving_and_coming_back_gives_no_second_turn():
    away = after(four_fighters(), NextTurn(), LeaveFight(who=HERO))
    back = after(away, SetInitiative(who=HERO, initiative=1))
    assert rest_of_round(back)[0] == [FOE, OTHER_FOE, SEAT]


fighters = st.sampled_from(FOUR)
reorderings = st.one_of(
    st.builds(SetInitiative, who=fighters, initiative=st.integers(0, 20)),
    st.builds(MoveInOrder, who=fighters, by=st.integers(-3, 3)),
)


@given(
    st.lists(st.tuples(st.booleans(), st.lists(reorderings, max_size=3)), min_size=8, max_size=8)
)
def test_everyone_acts_exactly_once_a_round_whatever_is_reordered(turns):
    campaign, acted = four_fighters(), {1: [], 2: []}
    for moves_first, changes in turns:
        if moves_first:
            campaign = after(campaign, Act(who=campaign.fight.current, deed=Deed.MOVE))
        campaign = after(campaign, *changes)
        campaign = Campaign.model_validate_json(campaign.model_dump_json())
        acted[campaign.fight.round].append(campaign.fight.current)
        campaign = after(campaign, NextTurn())
    assert [sorted(map(FOUR.index, each)) for each in acted.values()] == [[0, 1, 2, 3]] * 2


def lying_in_wait():
    return after(four_fighters(), Ready(who=HERO, readied=Readied(ap=2)), NextTurn())


@pytest.mark.parametrize("timing", [None, Timing.READIED])
def test_a_free_action_out_of_turn_leaves_the_readied_attack(timing):
    campaign = lying_in_wait()
    speak = Act(who=HERO, deed=Deed.FREE, timing=timing or usual_timing(campaign, HERO, 0))
    assert after(campaign, speak).creature(HERO).readied == Readied(ap=2)
    assert usual_timing(campaign, HERO, 2) is Timing.READIED


def test_a_second_action_cannot_be_readied_over_the_first():
    campaign = after(four_fighters(), Ready(who=HERO, readied=Readied(ap=2)))
    assert refusal(Ready, campaign, who=HERO, readied=Readied(ap=1)) is Why.ALREADY_READIED


def test_there_is_no_opportunity_attack_on_ones_own_turn():
    campaign = four_fighters()
    swing = {"who": HERO, "weapon": Weapon(), "timing": Timing.OPPORTUNITY}
    assert refusal(Attack, campaign, **swing) is Why.OWN_TURN
    assert Timing.OPPORTUNITY not in timings_for(campaign, HERO, attack=True)


def test_a_move_out_of_turn_invites_an_attack_from_whoever_has_the_turn():
    campaign = after(lying_in_wait(), Act(who=HERO, deed=Deed.MOVE, timing=Timing.READIED))
    assert Timing.OPPORTUNITY in timings_for(campaign, FOE, attack=True)
    assert who_moved(campaign, FOE) == HERO


def test_an_opportunity_attack_is_against_whoever_moved():
    seats_turn = after(four_fighters(), *[NextTurn()] * 3)
    assert who_moved(seats_turn, FOE) == SEAT
    assert who_moved(seats_turn, HERO) is None


@pytest.mark.parametrize("command", [EndFight(), LeaveFight(who=HERO)])
def test_a_hold_ends_with_the_fight(command):
    start = four_fighters(statuses=["blind", "grappled"])
    assert after(start, command).creature(HERO).statuses == ("blind",)


@pytest.mark.parametrize("cover", [Cover.HALF, Cover.FULL])
def test_taking_cover_says_which(cover):
    assert play(Act, table(), who=HERO, deed=Deed.TAKE_COVER, cover=cover)[1].cover is cover


def test_between_a_lone_players_turns_only_readied_and_opportunity_attacks_are_made():
    alone = after(table(), SetInitiative(who=HERO, initiative=12))
    waiting = after(alone, Ready(who=HERO, readied=Readied(ap=2)), EndMyTurn())
    assert refusal(Act, waiting, who=HERO, deed=Deed.MOVE) is Why.TURN_IS_OVER
    for timing in (Timing.READIED, Timing.OPPORTUNITY):
        hit = play(Attack, waiting, 3, who=HERO, weapon=Weapon(), timing=timing)[1].hits[0]
        assert hit.amount == 3
    again = after(waiting, NextTurn())
    assert (again.fight.round, again.fight.has_turn(HERO), again.creature(HERO).ap) == (2, True, 3)
