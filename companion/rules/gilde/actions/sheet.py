"""Editing a character or a foe by hand."""

from typing import ClassVar, Literal, TypeAlias

from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.edits import Path, set_fields
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.creature import MAX_AP, Creature, Side, Status, Who
from companion.rules.gilde.traits import Attribute, Skill
from companion.rules.limits import MAX_NUMBER
from companion.rules.model import clamp

Pool: TypeAlias = Literal["life", "guard", "mana"]
Points: TypeAlias = Pool | Literal["ap"]


def path_of(who: Who, *inside: str | int) -> Path:
    """For the generic edits."""
    return ("characters" if who.side is Side.PARTY else "foes", who.id, *inside)


def set_trait(who: Who, trait: Attribute | Skill, value: int) -> Command:
    """For a skill, `value` is its bonus on top of the attribute."""
    group = "skill_bonuses" if isinstance(trait, Skill) else "attributes"
    return set_fields(path_of(who, group), **{trait.value: value})


def most_points(creature: Creature, pool: Points) -> int:
    """By hand, VP and AP may pass their usual maximum."""
    limit: int = {"guard": MAX_NUMBER, "ap": MAX_AP}.get(pool) or getattr(creature, f"max_{pool}")
    return limit


class SetPoints(Command):
    who: Who
    pool: Points
    value: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        creature = campaign.creature(self.who)
        if self.pool == "life":
            changed = creature.with_life(self.value, campaign.house_rules)
        else:
            value = clamp(self.value, 0, most_points(creature, self.pool))
            changed = creature.but(**{self.pool: value})
        return campaign.with_creature(changed), None


class ShiftPoints(Command):
    """Up or down by hand. Unlike damage, it leaves VP alone."""

    relative: ClassVar[bool] = True

    who: Who
    pool: Points
    by: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        value = getattr(campaign.creature(self.who), self.pool) + self.by
        return SetPoints(who=self.who, pool=self.pool, value=value).run(campaign, dice)


class SetMaximum(Command):
    who: Who
    pool: Pool
    value: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        changed = campaign.creature(self.who).with_maximum(self.pool, self.value)
        return campaign.with_creature(changed), None


class SetStatus(Command):
    who: Who
    status: Status
    on: bool = True

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        changed = campaign.creature(self.who).with_status(self.status, self.on)
        return campaign.with_creature(changed), None
