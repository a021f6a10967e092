"""What an advance would do for this very character, by the code that resolves their rolls."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from typing import TypeAlias

from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.attempt import Attempt
from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.actions.progress import SpendMilestones
from companion.rules.umbral.actions.rune import Carve
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.gods import Calling
from companion.rules.umbral.progress import Advance
from companion.rules.umbral.spell import MINIMUM_GRADE, Verb
from companion.rules.umbral.turn import Turn


class Measure(StrEnum):
    CHANCE = auto()
    """Of a saved spell, prayer or design: success or better."""
    WEAPON = auto()
    """Its bonus to attack."""
    STAMINA = auto()
    ESSENCE = auto()
    DEFENCE = auto()
    DEBT_CAP = auto()
    FAMILIES = auto()


@dataclass(frozen=True)
class Gain:
    measure: Measure
    name: str
    before: Fraction | int
    after: Fraction | int


Reading: TypeAlias = tuple[Measure, str, Fraction | int]


def gains(campaign: Campaign, spend: SpendMilestones) -> tuple[Gain, ...]:
    """Feats and paths give none, since the rules do not say what they do."""
    if spend.advance in (Advance.FEAT, Advance.PATH):
        return ()
    # States and help pass, and an advance is for good.
    hero = campaign.character(spend.who).but(states=(), turn=Turn())
    grown = spend.advanced(hero)
    pairs = zip(_readings(campaign, hero, grown), _readings(campaign, grown, grown), strict=True)
    return tuple(
        Gain(measure, name, before, after)
        for (measure, name, before), (_, _, after) in pairs
        if before != after
    )


def verbs_gained(hero: Character, spend: SpendMilestones) -> tuple[Verb, ...]:
    if spend.advance is not Advance.THREAD:
        return ()
    return tuple(verb for verb, grade in MINIMUM_GRADE.items() if grade == spend.current(hero) + 1)


def _readings(campaign: Campaign, hero: Character, grown: Character) -> Iterator[Reading]:
    """`grown` decides what is worth reading, so that both lists match."""
    alone, who = Campaign(house_rules=campaign.house_rules, characters=(hero,)), hero.id
    attempts: list[tuple[str, Attempt]] = [
        *((each.name, Cast(who=who, saved=each.id)) for each in hero.spells),
        *((each.name, Pray(who=who, saved=each.id)) for each in hero.prayers),
        *((each.name, Carve(who=who, design=each.id)) for each in hero.designs),
    ]
    for name, attempt in attempts:
        yield Measure.CHANCE, name, attempt.chance(alone) or Fraction()
    for weapon in hero.weapons:
        yield Measure.WEAPON, weapon.name, Attack(who=who, weapon=weapon.id).preview(alone).bonus
    yield Measure.STAMINA, "", hero.max_stamina
    yield Measure.DEFENCE, "", hero.defence
    yield Measure.FAMILIES, "", hero.family_slots
    if grown.threads:
        yield Measure.ESSENCE, "", hero.max_essence(campaign.house_rules) if hero.threads else 0
    if hero.faith.calling is not Calling.NONE:
        yield Measure.DEBT_CAP, "", hero.debt_cap
