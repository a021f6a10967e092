"""The exact duel, against sums done by hand and against a slow, plain twin."""

from fractions import Fraction
from functools import cache
from random import Random

import pytest

from companion.rules import umbral
from companion.rules.umbral.combat import damage_by_grade

ONE_BLOW = {
    "attack_bonus": 4,
    "potency": 4,
    "defence_bonus": 3,
    "stamina": 1,
    "foe_defence": 12,
    "foe_attack": 12,
    "foe_potency": 4,
    "foe_stamina": 1,
}


def duel(**changes):
    return umbral.duel_odds(**ONE_BLOW | changes)


def test_the_first_to_land_a_blow_wins():
    # The hero lands on 5 or more. The foe misses only a natural 12.
    assert duel() == Fraction(8, 12) / (1 - Fraction(4, 12) * Fraction(1, 12)) == Fraction(24, 35)


def test_house_rules_and_edges_count():
    assert duel(rules=umbral.HouseRules(defence_twelve_lowers=False)) == Fraction(8, 12)
    assert duel(attack_edge="advantage") == Fraction(8, 9) / (1 - Fraction(1, 9) * Fraction(1, 12))


def test_whoever_deals_nothing_never_wins():
    assert duel(potency=0) == duel(potency=0, foe_potency=0) == 0
    assert duel(foe_potency=0, foe_stamina=9999) == 1


def test_a_long_duel_is_still_exact():
    assert 0 < duel(stamina=200, foe_stamina=150) < duel(stamina=200, foe_stamina=140) < 1


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"stamina": 0}, "stamina must be at least 1"),
        ({"foe_potency": -1}, "foe_potency must be at least 0"),
        ({"attack_bonus": 1.5}, "attack_bonus must be a whole number"),
        ({"stamina": 9999, "foe_stamina": 9999}, "too long to count"),
    ],
)
def test_a_duel_that_cannot_be_says_why(changes, message):
    with pytest.raises(ValueError, match=message):
        duel(**changes)


@pytest.mark.parametrize("seed", range(12))
def test_it_agrees_with_trying_every_pair_of_grades(seed):
    numbers = {name: Random(f"{seed}{name}").randint(1, 14) for name in ONE_BLOW}
    attack = umbral.check_odds(numbers["attack_bonus"], numbers["foe_defence"])
    defence = umbral.defence_odds(numbers["defence_bonus"], numbers["foe_attack"])
    dealt, taken = damage_by_grade(numbers["potency"]), damage_by_grade(numbers["foe_potency"])

    @cache
    def wins(mine, theirs):
        if theirs <= 0 or mine <= 0:
            return Fraction(theirs <= 0)
        rounds = [(attack[a] * defence[b], taken[b], dealt[a]) for a in attack for b in defence]
        moving = [each for each in rounds if any(each[1:])]
        won = sum(chance * wins(mine - hurt, theirs - hit) for chance, hurt, hit in moving)
        return won / sum(chance for chance, _, _ in moving)

    assert umbral.duel_odds(**numbers) == wins(numbers["stamina"], numbers["foe_stamina"])
