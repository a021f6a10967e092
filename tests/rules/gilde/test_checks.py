from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules import gilde
from companion.rules.gilde.actions.checks import RollCheck
from companion.rules.gilde.actions.contests import Contender, Contest, Purpose
from companion.rules.gilde.check import (
    Edge,
    Sources,
    Winner,
    edge_dice,
    opposed_odds,
)
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.reasons import Why
from companion.rules.gilde.traits import Attribute, Skill
from tests.rules.gilde.table import FOE, HERO, every_way, fighting, play, refusal, table


def rolled(*faces, rules=None, **choices):
    return play(RollCheck, table(rules), *faces, **choices)[1].check


def test_d20_plus_3_against_15_passes_nine_in_twenty():
    assert gilde.check_odds(bonus=3, target=15, edge=gilde.Edge.NONE) == Fraction(9, 20)


def test_meeting_the_target_is_enough():
    assert rolled(12, bonus=3, target=15).passed
    assert not rolled(11, bonus=3, target=15).passed


def test_a_total_of_twenty_is_no_critical():
    nineteen = rolled(19, bonus=1, target=10)
    assert (nineteen.total, nineteen.critical) == (20, False)


def test_a_natural_twenty_with_disadvantage_is_critical_and_passes():
    twenty = rolled(20, 6, target=18, edge=Edge.DISADVANTAGE)
    assert (twenty.total, twenty.critical, twenty.passed) == (14, True, True)


def test_a_natural_one_fails_whatever_the_total():
    one = rolled(1, 6, bonus=20, target=5, edge=Edge.ADVANTAGE)
    assert (one.total, one.critical, one.passed) == (27, True, False)


def test_a_table_can_let_the_total_decide():
    rules = {"naturals_decide": False}
    assert rolled(1, bonus=20, target=5, rules=rules).passed
    assert gilde.check_odds(0, 30) == Fraction(1, 20)
    assert gilde.check_odds(0, 30, house_rules=HouseRules(**rules)) == 0


def test_a_roll_needs_no_target():
    free = rolled(7, bonus=-2)
    assert (free.total, free.passed) == (5, None)


@pytest.mark.parametrize(
    ("edges", "dice"), [("cancel", (0, 0)), ("stack", (2, 0)), ("roll_all", (3, 1))]
)
def test_three_advantages_and_a_disadvantage(edges, dice):
    assert edge_dice(Sources(3, 1), HouseRules(edges=edges)) == dice


def test_advantages_do_not_stack():
    assert rolled(10, 4, edge=Sources(3, 0)).total == 14


def test_each_skill_has_the_attribute_of_the_text():
    by_attribute = {a: {s.value for s in Skill if s.attribute is a} for a in Attribute}
    assert by_attribute == {
        "strength": {"athletics"},
        "dexterity": {"sleight_of_hand", "craft", "stealth", "acrobatics"},
        "constitution": set(),
        "willpower": {"intimidation"},
        "intelligence": {"arcana", "lore", "medicine", "nature", "perception"},
        "social": {"arts", "insight", "persuasion", "deception", "animal_handling"},
    }


def test_a_skill_is_its_attribute_and_its_bonus_unless_typed_over():
    campaign = table(attributes={"dexterity": -1}, skill_bonuses={"stealth": 3})
    _, result = play(RollCheck, campaign, 10, who=HERO, trait=Skill.STEALTH)
    assert [(t.source, t.value) for t in result.check.terms] == [("dexterity", -1), ("stealth", 3)]
    assert (
        play(RollCheck, campaign, 10, who=HERO, trait=Skill.STEALTH, bonus=0)[1].check.total == 10
    )


@pytest.mark.parametrize("edge", Edge)
@pytest.mark.parametrize(("bonus", "target"), [(3, 15), (-4, 21), (9, 5)])
@pytest.mark.parametrize("decide", [True, False])
def test_odds_agree_with_every_possible_roll(edge, bonus, target, decide):
    campaign = table({"naturals_decide": decide})
    rules = campaign.house_rules
    twin = every_way(
        RollCheck, campaign, lambda r: r.check.passed, bonus=bonus, target=target, edge=edge
    )
    assert gilde.check_odds(bonus, target, edge, house_rules=rules) == twin.get(True, 0)


@given(st.integers(-10, 15), st.integers(-5, 40), st.integers(0, 3), st.integers(0, 3))
def test_odds_agree_with_icepool(bonus, target, up, down):
    rules = HouseRules(edges="roll_all", naturals_decide=False)
    total = icepool.d20 + bonus + up @ icepool.d6 - down @ icepool.d6
    expected = (total >= target).probability(True)
    assert gilde.check_odds(bonus, target, Sources(up, down), house_rules=rules) == expected


def test_opposed_odds_agree_with_every_possible_roll():
    sides = {"actor": Contender(bonus=2, edge=Edge.ADVANTAGE), "opponent": Contender(bonus=4)}
    twin = every_way(Contest, table(), lambda result: result.winner, **sides)
    assert opposed_odds(2, Edge.ADVANTAGE, 4, Edge.NONE, HouseRules()) == twin


HOLD = {"actor": Contender(who=HERO), "opponent": Contender(who=FOE)}


def test_a_grapple_is_athletics_against_the_better_body_skill():
    start = fighting(table(attributes={"strength": 2}, foe={"attributes": {"dexterity": 3}}))
    campaign, result = play(Contest, start, 12, 10, purpose=Purpose.GRAPPLE, **HOLD)
    assert (result.mine.trait, result.theirs.trait) == (Skill.ATHLETICS, Skill.ACROBATICS)
    assert (result.mine.check.total, result.theirs.check.total) == (14, 13)
    assert campaign.creature(FOE).statuses == ("grappled",)
    assert campaign.creature(HERO).ap == 1


def test_a_tie_waits_for_the_game_master_and_is_paid_once():
    start = fighting(table())
    campaign, tie = play(Contest, start, 9, 9, purpose=Purpose.GRAPPLE, **HOLD)
    assert tie.is_open
    assert campaign.creature(FOE).statuses == ()
    campaign, _ = play(Contest, start, 9, 9, purpose=Purpose.GRAPPLE, ruling=Winner.ACTOR, **HOLD)
    assert (campaign.creature(FOE).statuses, campaign.creature(HERO).ap) == (("grappled",), 1)


def test_a_shove_costs_two_and_holds_nobody():
    campaign, result = play(Contest, fighting(table()), 15, 3, purpose=Purpose.SHOVE, **HOLD)
    assert (result.winner, result.cost.ap, campaign.creature(FOE).statuses) == ("actor", 2, ())


def test_breaking_free_is_either_body_skill_against_athletics():
    foe = {"attributes": {"dexterity": 9}}
    start = fighting(table(statuses=["grappled"], attributes={"dexterity": 2}, foe=foe))
    campaign, result = play(Contest, start, 9, 10, purpose=Purpose.BREAK_FREE, **HOLD)
    assert (result.mine.trait, result.theirs.trait) == (Skill.ACROBATICS, Skill.ATHLETICS)
    assert (campaign.creature(HERO).statuses, campaign.creature(HERO).ap) == ((), 1)
    assert refusal(Contest, table(), purpose=Purpose.BREAK_FREE, **HOLD) is Why.NOT_GRAPPLED


def test_the_verdict_of_a_check_is_whether_it_passed():
    verdicts = [play(RollCheck, table(), face, target=12)[1].verdict for face in (11, 12, 19)]
    assert verdicts == [False, True, True]
