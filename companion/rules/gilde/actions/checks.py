"""Checks and spell saves."""

from typing import ClassVar

from companion.rules.campaign import Result
from companion.rules.dice.source import DiceSource
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import AnyEdge, Check, Edge, roll_check
from companion.rules.gilde.creature import Who, terms_for
from companion.rules.gilde.traits import Attribute, Skill


class Checked(Result):
    kind: ClassVar[str] = "gilde.check"

    who: Who | None = None
    name: str = ""
    trait: Attribute | Skill | None = None
    is_save: bool = False
    check: Check


def check(
    campaign: Campaign,
    dice: DiceSource,
    *,
    who: Who | None = None,
    trait: Attribute | Skill | None = None,
    bonus: int | None = None,
    target: int | None = None,
    edge: AnyEdge = Edge.NONE,
    is_save: bool = False,
) -> tuple[Campaign, Checked]:
    roller = campaign.maybe(who)
    rolled = roll_check(dice, terms_for(roller, trait, bonus), target, edge, campaign.house_rules)
    return campaign, Checked(
        actor=who.character_id if who else None,
        who=who,
        name=roller.name if roller else "",
        trait=trait,
        is_save=is_save,
        check=rolled,
    )
