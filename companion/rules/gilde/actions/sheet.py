"""Editing a character or a foe by hand."""

from typing import Any, Literal, TypeAlias

from companion.rules.dice.source import DiceSource
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.creature import MAX_AP, Creature, Status, Who
from companion.rules.gilde.traits import Attribute, Skill
from companion.rules.limits import MAX_NUMBER
from companion.rules.model import Item, add, clamp, drop, lookup, put

Pool: TypeAlias = Literal["life", "guard", "mana"]
Points: TypeAlias = Pool | Literal["ap"]
Kept: TypeAlias = Literal["weapons", "spells"]


def edit(
    campaign: Campaign, dice: DiceSource, *, who: Who, **changes: Any
) -> tuple[Campaign, None]:
    return campaign.with_creature(campaign.creature(who).but(**changes)), None


def set_trait(
    campaign: Campaign, dice: DiceSource, *, who: Who, trait: Attribute | Skill, value: int
) -> tuple[Campaign, None]:
    """For a skill, `value` is its bonus on top of the attribute."""
    group = "skill_bonuses" if isinstance(trait, Skill) else "attributes"
    values = getattr(campaign.creature(who), group).but(**{trait.value: value})
    return edit(campaign, dice, who=who, **{group: values})


def set_points(
    campaign: Campaign, dice: DiceSource, *, who: Who, pool: Points, value: int
) -> tuple[Campaign, None]:
    creature = campaign.creature(who)
    if pool == "life":
        return campaign.with_creature(creature.with_life(value, campaign.house_rules)), None
    return edit(campaign, dice, who=who, **{pool: clamp(value, 0, most_points(creature, pool))})


def most_points(creature: Creature, pool: Points) -> int:
    """By hand, VP and AP may pass their usual maximum."""
    limit: int = {"guard": MAX_NUMBER, "ap": MAX_AP}.get(pool) or getattr(creature, f"max_{pool}")
    return limit


def set_maximum(
    campaign: Campaign, dice: DiceSource, *, who: Who, pool: Pool, value: int
) -> tuple[Campaign, None]:
    """A full pool stays full, so filling in a new sheet takes one number for each."""
    creature = campaign.creature(who)
    now, maximum = getattr(creature, pool), getattr(creature, f"max_{pool}")
    points = now - maximum + value if now >= maximum else min(now, value)
    return edit(campaign, dice, who=who, **{f"max_{pool}": value, pool: min(points, MAX_NUMBER)})


def toggle_status(
    campaign: Campaign, dice: DiceSource, *, who: Who, status: Status
) -> tuple[Campaign, None]:
    creature = campaign.creature(who)
    toggled = creature.with_status(status, on=status not in creature.statuses)
    return campaign.with_creature(toggled), None


def keep(
    campaign: Campaign, dice: DiceSource, *, who: Who, among: Kept, item: Item
) -> tuple[Campaign, None]:
    """Adds `item`, or replaces the one that has its id."""
    items = getattr(campaign.creature(who), among)
    kept = put(items, item) if lookup(items, item.id) else add(items, item)
    return edit(campaign, dice, who=who, **{among: kept})


def discard(
    campaign: Campaign, dice: DiceSource, *, who: Who, among: Kept, item_id: int
) -> tuple[Campaign, None]:
    items = getattr(campaign.creature(who), among)
    return edit(campaign, dice, who=who, **{among: drop(items, item_id)})
