"""A roll as one command: where its damage goes, corrections, numbers not told, and breath."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules import umbral
from companion.rules.dice.source import FaceNeeded, ScriptedDice
from companion.rules.refusal import Reason
from companion.rules.umbral import Edge, Grade, Spell
from companion.rules.umbral.actions import rolling
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.attempt import FollowUp, ThrownFor
from companion.rules.umbral.actions.check import Check, Opposed
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.end_turn import EndTurn
from companion.rules.umbral.actions.harm import Landing, PlaceDamage
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.actions.time import BeginScene
from companion.rules.umbral.campaign import NOBODY, Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.states import State
from companion.rules.umbral.targets import Aim
from companion.rules.umbral.turn import Occasion
from tests.rules.umbral.table import Table, listed, refused

HERO = Character(name="Bruna", vigor=3, weapons=listed(Weapon(), Weapon(potency=6)))
GOBLIN = Foe(name="Goblin")
SWING = Attack(who=1, weapon=1, foe=1)
DART = Cast(usual_bonus=5, spell=Spell(potency=1, harmful=True))


def stamina(table):
    return [foe.stamina for foe in table.campaign.foes]


def test_a_correction_equals_having_rolled_the_final_result_first():
    table = Table(HERO, HERO, foes=[GOBLIN])
    table.roll(SWING, 12)
    first = table.last_roll
    table.roll(SWING.but(who=2, weapon=2), 9)
    assert stamina(table) == [0]
    table.roll(first.command.following(FollowUp.REROLL), 2, 3, corrects=first.id)
    assert stamina(table) == [4]


def test_another_target_meets_the_same_faces_and_asks_for_those_missing():
    table = Table(HERO, foes=[GOBLIN, Foe(defence=15, states=[State.STUNNED])])
    table.roll(SWING, 9)
    result = table.correct(4, foe=2)
    assert (result.roll.faces, result.roll.grade) == ((9, 4), Grade.PARTIAL)
    assert stamina(table) == [10, 8]
    table.correct(foe=1)
    assert stamina(table) == [6, 10]


@pytest.mark.parametrize(
    ("foes", "targets", "landing", "waits"),
    [
        ([GOBLIN], (1,), Landing.LANDED, []),
        ([GOBLIN], (), Landing.WAITS, [4]),
        ([], (), Landing.SAID, []),
        ([GOBLIN.but(stamina_lost=10)], (), Landing.SAID, []),
        ([GOBLIN.but(remote=True)], (), Landing.SAID, []),
        ([GOBLIN.but(remote=True)], (1,), Landing.SAID, []),
    ],
)
def test_damage_lands_waits_or_is_a_number(foes, targets, landing, waits):
    table = Table(foes=foes)
    result = table.roll(DART.but(targets=targets), 5)
    assert (result.damage, result.landing) == (4, landing)
    assert [each.amount for each in table.campaign.waiting] == waits


def test_damage_that_waits_follows_a_reroll_and_is_placed_once_the_roll_has_closed():
    table = Table(foes=[GOBLIN, GOBLIN])
    table.roll(DART, 5)
    table.follow(FollowUp.REROLL, 10, 2)
    table.roll(Check(), 3)
    (waiting,) = table.campaign.waiting
    table.do(PlaceDamage(waiting=waiting.id, targets=(2,)))
    assert (stamina(table), table.campaign.waiting) == ([10, 2], ())


def test_a_target_that_is_gone_is_never_replaced_by_another():
    with refused(Reason.GONE):
        Table(HERO, foes=[GOBLIN]).roll(SWING.but(foe=7))


@given(
    st.sampled_from([Attack, Defence]),
    st.integers(1, 12),
    st.integers(0, 3),
    st.sampled_from([(), (FollowUp.RAISE,)]),
)
def test_each_range_of_an_untold_number_is_what_that_number_would_give(kind, face, mob, taken):
    blow = kind(usual_bonus=4, potency=5, earlier=mob, taken=taken)
    spans = blow.run(Campaign(), ScriptedDice([face]))[1].roll.spans
    for number in range(-5, 30):
        told = Campaign(foes=listed(Foe(attack=number, defence=number)))
        result = blow.but(foe=1).run(told, ScriptedDice([face]))[1]
        (span,) = (
            each
            for each in spans
            if (each.low is None or each.low <= number)
            and (each.high is None or number <= each.high)
        )
        assert (span.grade, span.damage) == (result.roll.grade, result.damage)


def test_hidden_numbers_are_not_rolled_against():
    table = Table(HERO, foes=[GOBLIN.but(remote=True, secret=True)])
    assert table.roll(SWING, 9).roll.threshold is None
    assert table.roll(Defence(who=1, foe=1), 2).damage is None


def test_the_damage_that_the_game_master_names_is_named_anew_after_a_reroll():
    table = Table(HERO)
    assert table.roll(Defence(who=1), 4).awaits_damage
    table.correct(named_damage=6)
    assert table.hero.stamina == 10
    assert table.follow(FollowUp.REROLL, 9, 10).awaits_damage
    assert (table.hero.stamina, table.campaign.foes) == (16, ())


def test_mobbing_is_counted_after_a_new_scene():
    table = Table(HERO, HERO, foes=[GOBLIN, GOBLIN], round=1)
    table.do(BeginScene())
    assert [table.roll(SWING.but(who=who), 2).roll.bonus for who in (1, 2)] == [3, 4]
    assert [table.roll(Defence(who=1, foe=foe), 12).roll.threshold for foe in (1, 2)] == [12, 13]


def test_mobbing_is_counted_with_no_character():
    table = Table(foes=[GOBLIN, GOBLIN])
    assert [table.roll(Attack(foe=1), 2).roll.bonus for _ in range(3)] == [0, 1, 2]
    assert [table.roll(Defence(foe=foe), 12).roll.threshold for foe in (1, 2)] == [12, 13]


def test_the_fallen_do_not_mob():
    table = Table(HERO, HERO.but(stamina_lost=15), foes=[GOBLIN.but(max_stamina=1), GOBLIN])
    table.roll(Defence(who=1, foe=1), 12)
    table.roll(SWING, 12)
    assert table.preview(Defence(who=1, foe=2)).threshold == 12
    table.roll(SWING.but(who=2, foe=2), 2)
    table.roll(Defence(who=2, foe=2), 1)
    assert table.preview(SWING.but(foe=2)).bonus == 3


@pytest.mark.parametrize("others", [(), (HERO.but(states=[State.BLEEDING]),)])
def test_ending_my_turn_ticks_my_bleeding_and_ends_my_charge(others):
    table = Table(HERO.but(states=[State.BLEEDING]), *others, foes=[GOBLIN.but(remote=True)])
    table.roll(SWING.but(occasion=Occasion.CHARGE), 5)
    assert table.do(EndTurn(who=1)).ended_charge
    assert [hero.stamina_lost for hero in table.campaign.characters] == [1, *[0] * len(others)]
    assert not table.hero.turn.charged
    assert table.preview(SWING).refusal is None


def test_again_drops_what_held_for_one_roll_and_moves_on_from_the_fallen():
    campaign = Table(HERO, foes=[GOBLIN.but(stamina_lost=10), GOBLIN]).campaign
    once = SWING.but(bonus=9, threshold=3, edge="advantage", thrown=True, earlier=2, weapon=2)
    assert once.following(FollowUp.RAISE).again(campaign) == SWING.but(weapon=2, foe=2)
    assert Check(threshold=15, bonus=9).again(campaign) == Check(threshold=15)


def test_the_default_foe_is_the_chosen_then_the_last_faced_then_the_first_standing():
    campaign = Table(foes=[GOBLIN.but(stamina_lost=10), GOBLIN, GOBLIN]).campaign
    assert Aim().foe_in(campaign).id == 2
    assert Aim().foe_in(campaign.but(facing=3)).id == 3
    assert Aim(foe=2, facing=3).foe_in(campaign.but(facing=3)).id == 2
    assert Aim(foe=1, facing=3).foe_in(campaign.but(facing=3)).id == 3
    assert Aim(foe=NOBODY, facing=3).foe_in(campaign.but(facing=3)) is None


@pytest.mark.parametrize(
    ("faces", "about"),
    [([], ()), ([5], (ThrownFor.RIVAL,)), ([5, 6], (ThrownFor.REROLL,))],
)
def test_each_die_says_whose_it_is(faces, about):
    with pytest.raises(FaceNeeded) as needed:
        Opposed(who=1, taken=[FollowUp.REROLL]).run(Table(HERO).campaign, ScriptedDice(faces))
    assert needed.value.about == ("Bruna", *about)


def test_breath_odds_worked_by_hand():
    # +5 against 12: only 1 to 3 fail outright, and a reroll then misses when both show 6 or less.
    assert umbral.breath_odds(bonus=5, threshold=12, edge=Edge.NONE) == Fraction(15, 16)
    assert umbral.breath_odds(5, 12, can_raise=False) == 1 - Fraction(1, 2) * Fraction(1, 4)
    # With disadvantage the reroll is one die.
    assert umbral.breath_odds(5, 12, "disadvantage", False) == 1 - Fraction(3, 4) * Fraction(1, 2)


@pytest.mark.parametrize("can_raise", [True, False])
@pytest.mark.parametrize("attempt", [Check(who=1, threshold=9), Defence(who=1, foe=1, bonus=2)])
def test_the_chance_with_a_breath_is_what_spending_it_when_needed_gives(attempt, can_raise):
    campaign = Table(HERO.marking(raised_grade=not can_raise), foes=[GOBLIN]).campaign
    defends = isinstance(attempt, Defence)
    good = (Grade.FAILURE, Grade.PARTIAL) if defends else (Grade.SUCCESS, Grade.FULL)
    ways = [(), *[(FollowUp.RAISE,)] * can_raise]

    def succeeds(taken, *faces):
        return attempt.but(taken=taken).run(campaign, ScriptedDice(faces))[1].roll.grade in good

    faces = range(1, 13)
    again = Fraction(
        sum(succeeds([FollowUp.REROLL], 1, *two) for two in product(faces, faces)), 144
    )
    each = [1 if any(succeeds(taken, face) for taken in ways) else again for face in faces]
    assert attempt.preview(campaign).with_breath == sum(each) / 12


def test_there_is_no_chance_with_a_breath_that_is_not_there():
    assert Table(HERO.but(breath=0)).preview(Check(who=1, threshold=9)).with_breath is None


def test_a_reroll_knows_its_chance_of_doing_better():
    table = Table(HERO)
    roll = table.roll(Check(who=1, threshold=12, bonus=5), 5).roll
    last = table.last_roll
    assert rolling.reroll_chance(last.before, last.command, roll) == Fraction(3, 4)
    assert rolling.raised_grade(roll) is Grade.SUCCESS
