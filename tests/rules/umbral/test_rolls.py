import pytest

from companion.rules import umbral
from companion.rules.refusal import Reason
from companion.rules.umbral import Edge, Grade
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.attempt import FollowUp
from companion.rules.umbral.actions.check import Check, Opposed
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.manoeuvres import Shove
from companion.rules.umbral.actions.rolling import FollowUpReason
from companion.rules.umbral.actions.sheet import DeclareDetail
from companion.rules.umbral.actions.time import BeginScene
from companion.rules.umbral.character import BreathReason, Character
from companion.rules.umbral.states import State
from companion.rules.umbral.traits import Trade
from tests.rules.umbral.table import Table, listed, refused

SCOUT = Character(dexterity=2, trades=listed(Trade(name="Tracker", grade=3)))
TRACK = Check(who=1, attribute="dexterity", trade=1, threshold=12)


@pytest.mark.parametrize(
    ("face", "grade"),
    [(3, "FAILURE"), (4, "PARTIAL"), (6, "PARTIAL"), (7, "SUCCESS"), (10, "SUCCESS"), (11, "FULL")],
)
def test_bands_of_four(face, grade):
    roll = Table(SCOUT).roll(TRACK, face).roll
    assert (roll.total, roll.margin, roll.grade.name) == (face + 5, face - 7, grade)


def test_each_stage_is_kept():
    table = Table(SCOUT)
    table.roll(TRACK.but(threshold=21), 12)
    roll = table.follow(FollowUp.RAISE).roll
    assert roll.margin == -4
    assert (roll.band, roll.after_natural) == (Grade.FAILURE, Grade.PARTIAL)
    assert roll.grade is Grade.SUCCESS


def test_only_the_kept_die_is_natural():
    roll = Table(SCOUT).roll(TRACK.but(edge=Edge.DISADVANTAGE), 12, 7).roll
    assert (roll.face, roll.dropped, roll.natural, roll.grade) == (7, 12, None, Grade.SUCCESS)


def test_a_trade_counts_whole_half_or_not_at_all():
    attempts = TRACK, TRACK.but(grazes=True), TRACK.but(trade=None)
    assert [Table(SCOUT).preview(each).bonus for each in attempts] == [5, 3, 2]


def test_an_override_keeps_what_it_replaces():
    terms = Table(SCOUT).preview(TRACK.but(bonus=-1)).terms
    assert [(each.value, each.counted) for each in terms] == [(2, False), (3, False), (-1, True)]


def test_an_attribute_that_the_table_added():
    table = Table(
        SCOUT.with_attribute("Wits", 4), rules={"extra_attributes": ["Wits", " ", "Wits"]}
    )
    assert table.campaign.house_rules.extra_attributes == ("Wits",)
    assert table.preview(Check(who=1, attribute="Wits")).bonus == 4


def test_no_target_gives_the_grade_at_each_threshold():
    table = Table(SCOUT, rules={"thresholds": [18, 9, 12, 15]})
    attempt = TRACK.but(threshold=None)
    assert table.preview(attempt).odds is None
    assert table.preview(attempt).ladder[12] == umbral.check_odds(5, 12)
    ladder = table.roll(attempt, 8).roll.ladder
    assert [(rung.threshold, rung.grade.name) for rung in ladder] == [
        (9, "FULL"),
        (12, "SUCCESS"),
        (15, "PARTIAL"),
        (18, "FAILURE"),
    ]
    assert table.follow(FollowUp.RAISE).roll.ladder[-1].grade is Grade.PARTIAL


def test_one_advantage_cancels_any_number_of_disadvantages():
    table = Table(SCOUT.but(states=[State.STUNNED, State.BLEEDING, State.SHAKEN]))
    assert table.preview(TRACK).edge is Edge.DISADVANTAGE
    preview = table.preview(TRACK.but(edge=Edge.ADVANTAGE))
    assert (preview.edge, len(preview.edges)) == (Edge.NONE, 4)


def test_a_source_can_be_switched_for_one_roll():
    table = Table(SCOUT.but(states=[State.BROKEN]))
    on = TRACK.toggling(table.preview(TRACK).edges[0])
    off = on.toggling(table.preview(on).edges[0])
    edges = [table.preview(each).edge for each in (TRACK, on, off)]
    assert edges == [Edge.NONE, Edge.DISADVANTAGE, Edge.NONE]


def test_a_reroll_has_advantage_and_replaces_the_throw():
    table = Table(SCOUT)
    table.roll(TRACK, 10)
    roll = table.follow(FollowUp.REROLL, 2, 5).roll
    assert (roll.face, roll.replaced, table.hero.breath) == (5, ((10,),), 2)


def test_a_reroll_with_disadvantage_is_one_die():
    table = Table(SCOUT)
    table.roll(TRACK.but(edge=Edge.DISADVANTAGE), 2, 9)
    assert table.follow(FollowUp.REROLL, 8).roll.faces == (8,)


def test_breath_runs_out():
    table = Table(SCOUT)
    table.roll(TRACK, 2)
    for _ in range(3):
        table.follow(FollowUp.REROLL, 2, 2)
    assert table.hero.breath == 0
    assert set(table.offers.values()) == {BreathReason.NO_BREATH}


def test_a_grade_is_raised_once_a_scene():
    table = Table(SCOUT)
    table.roll(TRACK, 5)
    table.follow(FollowUp.RAISE)
    assert table.offers[FollowUp.RAISE] is FollowUpReason.ALREADY_DONE
    table.roll(TRACK, 5)
    with refused(BreathReason.ALREADY_RAISED):
        table.follow(FollowUp.RAISE)
    table.do(BeginScene)
    table.roll(TRACK, 11)
    assert table.offers[FollowUp.RAISE] is FollowUpReason.ALREADY_BEST
    table.roll(TRACK, 5)
    assert table.follow(FollowUp.RAISE).roll.grade is Grade.SUCCESS
    assert table.hero.breath == 1


def test_a_follow_up_of_another_kind_is_refused():
    table = Table(SCOUT)
    table.roll(TRACK, 5)
    with refused(FollowUpReason.NOT_ON_OFFER):
        table.follow(FollowUp.WAIVE_DEBT)


def test_a_rival_keeps_their_die_through_a_reroll():
    table = Table(SCOUT)
    assert table.roll(Opposed(who=1, attribute="dexterity", rival_bonus=1), 3, 8).roll.margin == -4
    roll = table.follow(FollowUp.REROLL, 7, 2).roll
    assert (roll.threshold, roll.grade) == (9, Grade.SUCCESS)


def test_declaring_a_detail_costs_a_breath():
    table = Table(SCOUT.but(breath=1))
    assert table.do(DeclareDetail, who=1, trade=1, detail="A ford").trade == "Tracker"
    with refused(BreathReason.NO_BREATH):
        table.do(DeclareDetail, who=1)


@pytest.mark.parametrize(
    "attempt", [Check(who=9), Attack(who=1, weapon=9), Attack(foe=9), Defence(foe=9), Shove(foe=9)]
)
def test_a_stale_choice_previews_with_a_refusal(attempt):
    assert Table().preview(attempt).refusal.reason is Reason.GONE
