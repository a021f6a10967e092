"""From the dice to the damage dealt, stage by stage."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from companion.rules.gilde.creature import Cover
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.weapon import Style, Weapon, extra_throws, weapon_ways
from companion.rules.model import Frozen

SITUATION_DIE = 6
DAMAGE_PER_FIELD_FALLEN = 4
# Past this many possible sums, counting them would hold up the screen.
MOST_SUMS = 1000


class Step(StrEnum):
    FLANKING = auto()
    PRONE = auto()
    HALF_COVER = auto()
    FULL_COVER = auto()
    SAVED = auto()
    BLIND = auto()
    FLOOR = auto()


class Stage(Frozen):
    """One thing that happened to the damage, and what it came to afterwards."""

    step: Step
    before: int
    after: int


class Situation(NamedTuple):
    """Where an attack finds its target. `blind` is the attacker's blindness."""

    flanking: bool = False
    prone: bool = False
    cover: Cover = Cover.NONE
    blind: bool = False


# Plain tuples, because odds run these stages once for every way the dice can fall.
Steps: TypeAlias = list[tuple[Step, int]]


def sure_miss(style: Style, situation: Situation) -> Step | None:
    if situation.blind:
        return Step.BLIND
    return Step.FULL_COVER if style is Style.RANGED and situation.cover is Cover.FULL else None


def attack_steps(
    amount: int, flank: int, prone: int, style: Style, situation: Situation, rules: HouseRules
) -> Steps:
    """`amount` is the dice and the attribute; `flank` and `prone` are d6 faces, or 0."""
    if miss := sure_miss(style, situation):
        return [(miss, 0)]
    steps: Steps = []
    ranged = style is Style.RANGED
    halved = ranged and situation.cover is Cover.HALF
    if halved and not rules.halve_last:
        steps.append((Step.HALF_COVER, amount := rules.half(amount)))
    if flank:
        steps.append((Step.FLANKING, amount := amount + flank))
    if prone:
        steps.append((Step.PRONE, amount := amount - prone if ranged else amount + prone))
    if halved and rules.halve_last:
        steps.append((Step.HALF_COVER, amount := rules.half(amount)))
    if amount < 0:
        steps.append((Step.FLOOR, 0))
    return steps


def blast_steps(
    amount: int, rules: HouseRules, *, covered: bool = False, saved: bool = False
) -> Steps:
    """For spells and falls. Full cover and a save each halve."""
    steps: Steps = []
    if covered:
        steps.append((Step.FULL_COVER, amount := rules.half(amount)))
    if saved:
        steps.append((Step.SAVED, amount := rules.half(amount)))
    if amount < 0:
        steps.append((Step.FLOOR, 0))
    return steps


def final(amount: int, steps: Steps) -> int:
    return steps[-1][1] if steps else amount


def stages_of(amount: int, steps: Steps) -> tuple[Stage, ...]:
    befores = [amount, *(after for _, after in steps)]
    return tuple(
        Stage(step=step, before=before, after=after)
        for before, (step, after) in zip(befores, steps, strict=False)
    )


@lru_cache(maxsize=64)
def attack_odds(
    weapon: Weapon, modifier: int, situation: Situation, rules: HouseRules
) -> Mapping[int, Fraction] | None:
    """The chance of each amount of damage, or None when there are too many to count.

    `modifier` is everything added to the weapon's dice.
    """
    if weapon.count * weapon.sides * (1 + extra_throws(rules)) > MOST_SUMS:
        return None
    counts: Counter[int] = Counter()
    extras = list(product(_faces(situation.flanking), _faces(situation.prone)))
    for rolled, ways in weapon_ways(weapon, rules).items():
        amount = rolled + modifier
        for flank, prone in extras:
            steps = attack_steps(amount, flank, prone, weapon.style, situation, rules)
            counts[final(amount, steps)] += ways
    every = counts.total()
    return {amount: Fraction(counts[amount], every) for amount in sorted(counts)}


def fall_damage(fields: int) -> int:
    return DAMAGE_PER_FIELD_FALLEN * fields


def _faces(rolled: bool) -> Iterable[int]:
    return range(1, SITUATION_DIE + 1) if rolled else (0,)
