"""Checks and spell saves."""

from collections.abc import Hashable
from fractions import Fraction
from typing import Annotated, ClassVar

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import AnyEdge, Check, Edge, check_odds, roll_check, total_of
from companion.rules.gilde.creature import Who, terms_for
from companion.rules.gilde.traits import Attribute, Skill
from companion.rules.lifetime import Lasts
from companion.rules.model import Number


class Checked(Result):
    kind: ClassVar[str] = "gilde.check"

    who: Who | None = None
    name: str = ""
    trait: Attribute | Skill | None = None
    is_save: bool = False
    check: Check

    @property
    def verdict(self) -> Hashable:
        return self.check.passed


class RollCheck(Command):
    who: Who | None = None
    trait: Attribute | Skill | None = None
    bonus: Annotated[Number | None, Lasts.ROLL] = None
    """Stands in for the sheet's."""
    target: Number | None = None
    edge: Annotated[AnyEdge, Lasts.ROLL] = Edge.NONE
    is_save: bool = False

    def modifier(self, campaign: Campaign) -> int:
        return total_of(terms_for(campaign.maybe(self.who), self.trait, self.bonus))

    def chance(self, campaign: Campaign, target: int) -> Fraction:
        rules = campaign.house_rules
        return check_odds(self.modifier(campaign), target, self.edge, house_rules=rules)

    def roller(self, result: Result) -> Hashable:
        return result.actor or self.who

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Checked]:
        roller = campaign.maybe(self.who)
        terms = terms_for(roller, self.trait, self.bonus)
        return campaign, Checked(
            actor=self.who.character_id if self.who else None,
            who=self.who,
            name=roller.name if roller else "",
            trait=self.trait,
            is_save=self.is_save,
            check=roll_check(dice, terms, self.target, self.edge, campaign.house_rules),
        )
