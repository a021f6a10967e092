import pytest

from companion.rules import umbral
from companion.rules.umbral import Edge, Grade, HouseRules, Size
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.attempt import FollowUp
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.follow_up import FollowUpReason
from companion.rules.umbral.actions.harm import Landing
from companion.rules.umbral.actions.manoeuvres import BreakFree, Shove
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon, WeaponKind, damage_by_grade
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.size import scaled_potency
from companion.rules.umbral.states import State
from companion.rules.umbral.traits import Trade
from companion.rules.umbral.turn import Occasion
from tests.rules.umbral.table import Table, listed, refused

FIGHTER = Character(
    vigor=3, dexterity=1, armour=2, trades=listed(Trade(grade=2)), weapons=listed(Weapon(trade=1))
)
SWING = Attack(who=1, weapon=1)
PARRY = Defence(who=1)


def test_written_potencies():
    assert [Weapon().as_kind(kind).potency for kind in WeaponKind] == [2, 4, 6, 4, 5, 7]


@pytest.mark.parametrize(
    ("wielding", "strong", "nimble"),
    [("vigor", 3, 1), ("dexterity", 1, 3), ("either", 3, 3), ("thrown", 1, 3), ("fired", 1, 3)],
)
def test_the_weapon_names_the_attribute(wielding, strong, nimble):
    hero = Character(vigor=3, dexterity=1, weapons=listed(Weapon(wielding=wielding)))
    assert Table(hero).preview(SWING).bonus == strong
    assert Table(hero.but(vigor=1, dexterity=3)).preview(SWING).bonus == nimble
    assert Table(hero).preview(SWING.but(thrown=True)).bonus == 1


@pytest.mark.parametrize(
    ("potency", "rules", "damage"),
    [
        (5, {}, [0, 2, 5, 10]),
        (1, {}, [0, 1, 1, 2]),
        (5, {"full_damage": "half_again"}, [0, 2, 5, 7]),
        (6, {"full_damage": "plus_two", "partial_damage": "none"}, [0, 0, 6, 8]),
    ],
)
def test_damage_by_grade(potency, rules, damage):
    assert list(damage_by_grade(potency, HouseRules(**rules)).values()) == damage


def test_size_scales_potency_before_the_grade():
    assert [scaled_potency(7, size) for size in Size] == [1, 2, 3, 7, 14, 21, 28]
    assert scaled_potency(2, Size.MINUTE) == 1
    table = Table(FIGHTER, foes=[Foe(potency=5, size=Size.SMALL)])
    assert table.preview(PARRY.but(foe=1)).damage[Grade.FULL] == 4
    assert Table(FIGHTER.but(size=Size.LARGE)).preview(SWING).damage[Grade.SUCCESS] == 8


@pytest.mark.parametrize(
    ("size", "attackers"),
    [(Size.TINY, 4), (Size.NORMAL, 4), (Size.LARGE, 7), (Size.HUGE, 10), (Size.BOUNDLESS, 13)],
)
def test_attackers_needed_for_the_mobbing_cap(size, attackers):
    bonuses = [
        umbral.mobbing_bonus(earlier=n, size=size) for n in (0, attackers - 2, attackers - 1, 99)
    ]
    assert bonuses == [0, 2, 3, 3]


def test_damage_lands_with_the_roll_and_follows_a_reroll():
    table = Table(FIGHTER, foes=[Foe(defence=12, max_stamina=10)])
    assert table.roll(SWING.but(foe=1), 7).damage == 4
    assert table.campaign.foe(1).stamina == 6
    table.follow(FollowUp.REROLL, 11, 3)
    assert table.campaign.foe(1).stamina == 2


@pytest.mark.parametrize(
    ("attack", "face", "grade"),
    [(12, 9, "SUCCESS"), (12, 10, "PARTIAL"), (12, 5, "FULL"), (0, 1, "FULL"), (15, 12, "PARTIAL")],
)
def test_defending_reads_the_attackers_margin(attack, face, grade):
    result = Table(FIGHTER, foes=[Foe(attack=attack)]).roll(PARRY.but(foe=1), face)
    assert (result.roll.margin, result.roll.grade.name) == (attack - face - 3, grade)
    assert result.critical == (face == 1)


def test_breath_cancels_a_blow_that_has_landed():
    table = Table(FIGHTER, foes=[Foe()])
    table.roll(PARRY.but(foe=1), 1)
    assert table.hero.stamina == 8
    table.follow(FollowUp.CANCEL_DAMAGE)
    assert (table.hero.stamina, table.hero.breath) == (16, 2)


@pytest.mark.parametrize("choice", [FollowUp.REROLL, FollowUp.RAISE])
def test_no_more_breath_is_spent_on_a_cancelled_blow(choice):
    table = Table(FIGHTER, foes=[Foe()])
    table.roll(PARRY.but(foe=1), 1)
    table.follow(FollowUp.CANCEL_DAMAGE)
    assert table.offers[choice] is FollowUpReason.DAMAGE_CANCELLED
    with refused(FollowUpReason.DAMAGE_CANCELLED):
        table.correct(taken=(FollowUp.CANCEL_DAMAGE, choice))


def test_raising_a_defence_lowers_the_attacker():
    table = Table(FIGHTER, foes=[Foe()])
    table.roll(PARRY.but(foe=1), 9)
    assert (table.follow(FollowUp.RAISE).damage, table.hero.stamina) == (2, 14)


def test_with_no_character_a_blow_is_a_number():
    table = Table(foes=[Foe()])
    result = table.roll(Defence(usual_bonus=3, foe=1), 2)
    assert (result.damage, result.landing, table.hero.stamina_lost) == (8, Landing.SAID, 0)


def test_a_charge_leaves_the_charger_open_until_their_next_turn():
    table = Table(FIGHTER)
    table.roll(SWING.but(occasion=Occasion.CHARGE), 3, 8)
    table.roll(PARRY, 3, 8)
    assert table.roll(PARRY, 3, 8).roll.face == 3
    table.roll(SWING, 5)
    assert table.preview(PARRY).edge is Edge.NONE


def test_a_charge_may_last_one_defence():
    table = Table(FIGHTER, rules={"charge_lasts": "one_defence"})
    table.roll(SWING.but(occasion=Occasion.CHARGE), 3, 8)
    table.roll(PARRY, 3, 8)
    assert table.preview(PARRY).edge is Edge.NONE


def test_disengaging_gives_the_other_side_advantage():
    table = Table(FIGHTER)
    assert table.preview(SWING.but(occasion=Occasion.DISENGAGING)).edge is Edge.ADVANTAGE
    assert table.preview(PARRY.but(occasion=Occasion.DISENGAGING)).edge is Edge.DISADVANTAGE


def test_a_foes_states_help_the_player():
    foe = Foe(states=[State.ENTANGLED])
    table = Table(FIGHTER, foes=[foe])
    swing, parry = SWING.but(foe=1), PARRY.but(foe=1)
    assert (table.preview(swing).edge, table.preview(parry).edge) == (Edge.ADVANTAGE, Edge.NONE)
    table = Table(FIGHTER, foes=[foe], rules={"foe_states_give_advantage": False})
    assert table.preview(swing).edge is Edge.NONE


def test_shoving_and_breaking_free():
    table = Table(FIGHTER, foes=[Foe(vigor=2, attack=11)])
    shove = table.roll(Shove(who=1, foe=1), 6, 7).roll
    assert (shove.total, shove.threshold, shove.grade) == (9, 9, Grade.SUCCESS)
    assert table.roll(BreakFree(who=1, foe=1, occasion="free"), 8).roll.margin == -2
