"""Checks and spell saves."""

from collections.abc import Hashable
from fractions import Fraction
from typing import Annotated, ClassVar

from companion.rules.campaign import Result
from companion.rules.dice.source import DiceSource
from companion.rules.gilde.actions.actor import ByCreature
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import AnyEdge, Check, Edge, Term, check_odds, roll_check, total_of
from companion.rules.gilde.creature import Creature, Who, terms_for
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


def terms_with(
    creature: Creature | None, trait: Attribute | Skill | None, typed: int | None, usual: int
) -> tuple[Term, ...]:
    sheetless = creature is None and typed is None and usual
    return terms_for(creature, trait, usual if sheetless else typed)


class RollCheck(ByCreature):
    trait: Attribute | Skill | None = None
    bonus: Annotated[Number | None, Lasts.ROLL] = None
    """Stands in for the sheet's."""
    usual_bonus: Number = 0
    """For someone with no sheet."""
    target: Number | None = None
    edge: Annotated[AnyEdge, Lasts.ROLL] = Edge.NONE
    is_save: bool = False

    def terms(self, campaign: Campaign) -> tuple[Term, ...]:
        roller = campaign.maybe(self.who)
        return terms_with(roller, self.trait, self.bonus, self.usual_bonus)

    def modifier(self, campaign: Campaign) -> int:
        return total_of(self.terms(campaign))

    def chance(self, campaign: Campaign, target: int) -> Fraction:
        rules = campaign.house_rules
        return check_odds(self.modifier(campaign), target, self.edge, house_rules=rules)

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Checked]:
        roller = campaign.maybe(self.who)
        terms = self.terms(campaign)
        return campaign, Checked(
            actor=self.actor,
            who=self.who,
            name=roller.name if roller else "",
            trait=self.trait,
            is_save=self.is_save,
            check=roll_check(dice, terms, self.target, self.edge, campaign.house_rules),
        )
