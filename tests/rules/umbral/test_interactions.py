"""Where two rules, or a rule and an edit, meet."""

from fractions import Fraction
from functools import partial

import pytest

from companion.rules import umbral
from companion.rules.umbral import Grade, HouseRules, Prayer, Spell
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.attempt import FollowUp
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.end_turn import EndTurn
from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.character import Character
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.objects import Binding
from companion.rules.umbral.prayer import Faith
from companion.rules.umbral.progress import Advance, ProgressReason, milestone_price
from companion.rules.umbral.traits import Thread, Trade
from companion.rules.umbral.turn import Occasion
from tests.rules.umbral.table import Table, listed, refused

MAGE = Character(will=2, threads=listed(Thread(name="Fire", grade=2)))


@pytest.mark.parametrize("edge", ["advantage", "ADVANTAGE", umbral.Edge.ADVANTAGE])
def test_an_edge_is_named_in_any_case(edge):
    # +4 against 12 is a success on 8 to 11: 11² − 7² of 144 throws.
    assert umbral.check_odds(4, 12, edge)[Grade.SUCCESS] == Fraction(72, 144)
    # +3 against 12 takes a full hit on 5 or less.
    assert umbral.defence_odds(3, 12, edge)[Grade.FULL] == Fraction(25, 144)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (partial(umbral.check_odds, 4, 12, "lucky"), "lucky"),
        (partial(umbral.defence_odds, 4, 12, None), "None"),
        (partial(umbral.check_odds, 4.5, 12), "bonus"),
        (partial(umbral.check_odds, 4, "12"), "threshold"),
        (partial(umbral.defence_odds, 4, float("nan")), "attack"),
        (partial(umbral.mobbing_bonus, 1.5), "earlier"),
    ],
)
def test_impossible_arguments_name_their_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_smiths_families_are_named_in_any_case():
    runes = [umbral.Rune(family=family, function="sarr") for family in ("khorn", "vael")]
    assert umbral.Inscription(material="bone", runes=runes).cost(["Khorn"]) == 1 + 2


def test_casting_falls_back_on_will_when_its_attribute_is_dropped():
    rules = HouseRules(extra_attributes=["Wits", "will"], casting_attribute="Wits")
    assert (rules.extra_attributes, rules.casting_attribute) == (("Wits",), "Wits")
    assert rules.but(extra_attributes=()).casting_attribute == "will"
    assert HouseRules(casting_attribute="Vigor").casting_attribute == "vigor"


def test_a_cap_that_sinks_forgives_no_debt():
    priest = Character(will=3, trades=listed(Trade(grade=2, devout=True)), debt=5)
    table = Table(priest)
    table.edit(faith=Faith(calling="paladin"))
    table.roll(Pray(who=1, prayer=Prayer(domain=2)), 2)
    assert (table.hero.debt, table.hero.debt_cap) == (5, 3)
    table.edit(faith=Faith(calling="priest"))
    assert (table.hero.debt, table.hero.debt_cap) == (5, 5)


@pytest.mark.parametrize(
    ("debt", "rules", "offered"),
    [
        (0, {}, True),
        (2, {}, False),
        (2, {"debt_stops_at_cap": False}, True),
        (0, {"waiver_covers_failure": False}, False),
    ],
)
def test_breath_is_offered_for_a_failed_grace_only_if_it_lowers_the_debt(debt, rules, offered):
    table = Table(Character(will=2, debt=debt), rules=rules)
    assert table.roll(Pray(who=1, prayer=Prayer(domain=2)), 2).roll.grade is Grade.FAILURE
    assert (FollowUp.WAIVE_DEBT in table.offers) is offered


def test_a_threshold_set_by_hand_makes_the_free_grace_a_roll():
    table = Table(Character(will=2))
    assert table.roll(Pray(who=1, threshold=12), 2).roll.grade is Grade.FAILURE
    assert table.hero.debt == 1


def test_a_spell_that_works_despite_its_backlash_can_be_resisted():
    table = Table(MAGE)
    result = table.roll(Cast(who=1, spell=Spell(potency=3, reach=2)), 12)  # 16 against 21
    assert (result.roll.grade, result.backlash, result.can_be_resisted) == (Grade.PARTIAL, 5, True)


def test_a_told_foes_charge_leaves_it_open_in_the_next_round():
    table = Table(foes=[Foe(remote=True)])
    table.roll(Defence(who=1, foe=1, occasion=Occasion.CHARGE), 6, 7)
    table.do(EndTurn(who=1))
    assert table.preview(Attack(who=1, foe=1)).edge is umbral.Edge.ADVANTAGE
    table.roll(Defence(who=1, foe=1), 6)
    assert table.preview(Attack(who=1, foe=1)).edge is umbral.Edge.NONE


@pytest.mark.parametrize(("returns", "essence"), [(True, 7), (False, 3)])
def test_a_binding_taken_off_the_sheet_follows_the_rule_on_its_essence(returns, essence):
    rules = HouseRules(binding_returns_essence=returns)
    binding = Binding(spell=Spell(potency=2), uses=2, uses_left=1)
    bound = MAGE.with_bindings(listed(binding), rules)
    assert bound.essence(rules) == 7 - 4
    assert bound.with_bindings((), rules).essence(rules) == essence


def test_an_inherited_fear_of_0_frightens_no_one():
    assert Foe(size="large").fear_threshold(HouseRules(inherited_fear=(0, 15, 18))) is None


def test_a_path_costs_one_a_level_as_far_as_the_sheet_counts():
    assert [milestone_price(Advance.PATH, level) for level in (0, 3, 4, 98)] == [1] * 4
    with refused(ProgressReason.AT_THE_TOP, top=99):
        milestone_price(Advance.PATH, 99)
