"""Gaining and spending milestones, and buying things."""

from typing import ClassVar

from pydantic import AliasChoices, Field

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.limits import MAX_NUMBER
from companion.rules.model import Count, Name, add, find, put
from companion.rules.refusal import Refusal
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.progress import (
    Advance,
    ProgressReason,
    Verdict,
    can_buy,
    milestone_price,
)
from companion.rules.umbral.traits import Gear, Note, Path, Thread, Trade

# Where each advance is listed on the sheet, as what, and the field that goes up.
_LISTED: dict[Advance, tuple[str, type[Trade | Thread | Path], str]] = {
    Advance.TRADE: ("trades", Trade, "grade"),
    Advance.THREAD: ("threads", Thread, "grade"),
    Advance.PATH: ("paths", Path, "level"),
}


class MilestoneGained(Result):
    kind: ClassVar[str] = "umbral.milestone"
    milestones: int
    tiers_regained: int


class GainMilestone(Command):
    """Money that had dropped comes back with it."""

    who: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, MilestoneGained]:
        hero = campaign.character(self.who)
        after = hero.but(milestones=min(hero.milestones + 1, MAX_NUMBER), money_dropped=0)
        return campaign.with_character(after), MilestoneGained(
            actor=self.who,
            milestones=after.milestones,
            tiers_regained=after.money_tier - hero.money_tier,
        )


class Advanced(Result):
    kind: ClassVar[str] = "umbral.advance"
    advance: Advance
    name: str
    reached: int
    price: int


class SpendMilestones(Command):
    """Raise the listed `item` or the attribute `name`, or gain something new called `name`."""

    who: int
    advance: Advance
    item: int | None = None
    name: Name = ""

    def current(self, hero: Character) -> int:
        if self.advance is Advance.ATTRIBUTE:
            return hero.attribute(self.name)
        if self.advance is Advance.FEAT or self.item is None:
            return 0
        field, _, number = _LISTED[self.advance]
        return int(getattr(find(getattr(hero, field), self.item), number))

    def price(self, campaign: Campaign) -> int:
        current = self.current(campaign.character(self.who))
        return milestone_price(self.advance, current, campaign.house_rules)

    def advanced(self, hero: Character) -> Character:
        """With the advance, not yet paid for."""
        reached = self.current(hero) + 1
        if self.advance is Advance.ATTRIBUTE:
            return hero.with_attribute(self.name, reached)
        if self.advance is Advance.FEAT:
            return hero.but(feats=add(hero.feats, Note(name=self.name)))
        field, model, number = _LISTED[self.advance]
        listed = getattr(hero, field)
        if self.item is None:
            return hero.but(**{field: add(listed, model(name=self.name))})
        return hero.but(**{field: put(listed, find(listed, self.item).but(**{number: reached}))})

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Advanced]:
        hero, price = campaign.character(self.who), self.price(campaign)
        if price > hero.milestones:
            raise Refusal(ProgressReason.NOT_ENOUGH_MILESTONES, needs=price, has=hero.milestones)
        name = self.name
        if self.item is not None and self.advance in _LISTED:
            name = find(getattr(hero, _LISTED[self.advance][0]), self.item).name
        result = Advanced(
            actor=self.who,
            advance=self.advance,
            name=name,
            reached=self.current(hero) + 1,
            price=price,
        )
        after = self.advanced(hero).but(milestones=hero.milestones - price)
        return campaign.with_character(after), result


class Bought(Result):
    kind: ClassVar[str] = "umbral.purchase"
    name: str
    price: int
    answer: Verdict = Field(validation_alias=AliasChoices("answer", "verdict"))
    """Format 1 stored it as `verdict`."""
    tier: int
    """The buyer's, afterwards."""


class Buy(Command):
    """A named purchase joins the gear, unless it still needs its scene."""

    who: int
    price: Count
    name: Name = ""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Bought]:
        hero = campaign.character(self.who)
        answer = can_buy(hero.money_tier, self.price)
        if answer is Verdict.OUT_OF_REACH:
            raise Refusal(ProgressReason.NOT_FOR_SALE, above=self.price - hero.money_tier)
        if answer is Verdict.DROPS_A_TIER and hero.money_tier:
            hero = hero.but(money_dropped=hero.money_dropped + 1)
        if self.name and answer is not Verdict.NEEDS_A_SCENE:
            hero = hero.but(gear=add(hero.gear, Gear(name=self.name)))
        return campaign.with_character(hero), Bought(
            actor=self.who, name=self.name, price=self.price, answer=answer, tier=hero.money_tier
        )
