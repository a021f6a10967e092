"""Every size of spell that a caster can pay for."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from companion.rules.umbral.advice.outlook import Outlook
from companion.rules.umbral.check import check_scale
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.house_rules import ASSUMED, HouseRules
from companion.rules.umbral.names import require_whole
from companion.rules.umbral.spell import MOST_STEPS, Spell, most_drain_for


@dataclass(frozen=True)
class SpellOption:
    steps: int
    drain: int
    threshold: int
    cost: int
    success: Fraction
    """Success or better."""
    backlash: Fraction


def spell_options(
    bonus: int,
    grade: int,
    essence: int,
    edge: Edge | str = Edge.NONE,
    rules: HouseRules = ASSUMED,
) -> tuple[SpellOption, ...]:
    """By steps, then by drain. `grade` is the thread's, which limits the drain."""
    require_whole(bonus=bonus, grade=grade, essence=essence)
    for name, value in {"grade": grade, "essence": essence}.items():
        if value < 0:
            raise ValueError(f"{name} cannot be negative, and is {value}")
    return options_with(Outlook(bonus, Edge(edge), check_scale(rules)), int(grade), essence)


def options_with(outlook: Outlook, grade: int, essence: int) -> tuple[SpellOption, ...]:
    spells = (
        Spell().sized(steps, drain)
        for steps in range(MOST_STEPS + 1)
        for drain in range(min(grade, most_drain_for(steps)) + 1)
    )
    return tuple(_option(outlook, spell) for spell in spells if spell.cost <= essence)


def _option(outlook: Outlook, spell: Spell) -> SpellOption:
    threshold = spell.threshold
    success, backlash = outlook.success(threshold), outlook.backlash(threshold)
    return SpellOption(spell.steps, spell.drain, threshold, spell.cost, success, backlash)


def biggest(options: Iterable[SpellOption], most_backlash: Fraction) -> SpellOption | None:
    """The most steps, with no more drain than it takes to stay within the risk."""
    safe = (each for each in options if each.backlash <= most_backlash)
    return max(safe, key=lambda each: (each.steps, -each.cost), default=None)
