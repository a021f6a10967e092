"""One against one, exactly."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import gcd

from companion.rules.umbral.check import THROWS, Odds, check_odds
from companion.rules.umbral.combat import damage_by_grade, defence_odds
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.house_rules import ASSUMED, HouseRules
from companion.rules.umbral.names import require_whole

# Pairs of staminas, times the length of their fractions. This much takes a few seconds.
_MOST_WORK = 300_000_000

_Ways = Mapping[int, int]
"""In how many of the 144 throws a blow deals each damage."""


def duel_odds(
    attack_bonus: int,
    potency: int,
    defence_bonus: int,
    stamina: int,
    foe_defence: int,
    foe_attack: int,
    foe_potency: int,
    foe_stamina: int,
    *,
    attack_edge: Edge | str = Edge.NONE,
    defence_edge: Edge | str = Edge.NONE,
    rules: HouseRules = ASSUMED,
) -> Fraction:
    """The chance that the foe reaches 0 first. The hero strikes first and spends no breath.

    Both potencies are after size, and both edges are the hero's.
    """
    require_whole(attack_bonus=attack_bonus, defence_bonus=defence_bonus)
    require_whole(foe_defence=foe_defence, foe_attack=foe_attack)
    _require_at_least(0, potency=potency, foe_potency=foe_potency)
    _require_at_least(1, stamina=stamina, foe_stamina=foe_stamina)
    dealt = _ways(check_odds(attack_bonus, foe_defence, attack_edge, rules), potency, rules)
    taken = _ways(defence_odds(defence_bonus, foe_attack, defence_edge, rules), foe_potency, rules)
    if not any(dealt) or not any(taken):
        return Fraction(any(dealt))
    dealt, theirs = _in_lowest_terms(dealt, int(foe_stamina))
    taken, mine = _in_lowest_terms(taken, int(stamina))
    if mine * theirs * (mine + theirs) > _MOST_WORK:
        raise ValueError(f"a duel of {stamina} stamina against {foe_stamina} is too long to count")
    return _race(dealt, taken, mine, theirs)


def _require_at_least(least: int, **numbers: int) -> None:
    require_whole(**numbers)
    for name, value in numbers.items():
        if value < least:
            raise ValueError(f"{name} must be at least {least}, not {value}")


def _ways(odds: Odds, potency: int, rules: HouseRules) -> _Ways:
    ways: Counter[int] = Counter()
    for grade, damage in damage_by_grade(int(potency), rules).items():
        ways[damage] += int(odds[grade] * THROWS)
    return +ways


def _in_lowest_terms(ways: _Ways, stamina: int) -> tuple[_Ways, int]:
    unit = gcd(*ways)
    return {damage // unit: count for damage, count in ways.items()}, -(-stamina // unit)


def _race(dealt: _Ways, taken: _Ways, mine: int, theirs: int) -> Fraction:
    """From the lowest staminas up. A round of two misses changes nothing, and is divided out.

    The chance at staminas (h, f) is kept times `scale ** (h + f)`, which makes it a whole number
    and saves reducing a fraction at every step.
    """
    i_miss, they_miss = dealt.get(0, 0), taken.get(0, 0)
    scale = THROWS * THROWS - i_miss * they_miss
    hits, wounds = (
        [
            (damage, ways, ways * scale ** (min(damage, most) - 1))
            for damage, ways in blows
            if damage
        ]
        for blows, most in ((dealt.items(), theirs), (taken.items(), mine))
    )
    my_turn: dict[int, list[int]] = {}
    for h in range(1, mine + 1):
        my_turn[h], their_turn, certain = [0], [0], scale**h
        for f in range(1, theirs + 1):
            hit = sum(
                weight * their_turn[f - damage] if damage < f else ways * certain
                for damage, ways, weight in hits
            )
            hurt = sum(
                weight * my_turn[h - damage][f] for damage, _, weight in wounds if damage < h
            )
            my_turn[h].append(THROWS * hit + i_miss * hurt)
            their_turn.append(THROWS * hurt + they_miss * hit)
            certain *= scale
        my_turn.pop(h - max(taken), None)
    return Fraction(my_turn[mine][theirs], scale ** (mine + theirs))
