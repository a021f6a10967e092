"""Gaining and spending milestones, and buying things."""

from typing import ClassVar

from companion.rules.campaign import Result
from companion.rules.dice.source import DiceSource
from companion.rules.limits import MAX_NUMBER
from companion.rules.model import add, find, put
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


def gain_milestone(
    campaign: Campaign, dice: DiceSource, *, who: int
) -> tuple[Campaign, MilestoneGained]:
    """Money that had dropped comes back with it."""
    hero = campaign.character(who)
    after = hero.but(milestones=min(hero.milestones + 1, MAX_NUMBER), money_dropped=0)
    regained = after.money_tier - hero.money_tier
    result = MilestoneGained(actor=who, milestones=after.milestones, tiers_regained=regained)
    return campaign.with_character(after), result


class Advanced(Result):
    kind: ClassVar[str] = "umbral.advance"
    advance: Advance
    name: str
    reached: int
    price: int


def _current(hero: Character, advance: Advance, item: int | None, name: str) -> int:
    if advance is Advance.ATTRIBUTE:
        return hero.attribute(name)
    if advance is Advance.FEAT or item is None:
        return 0
    field, _, number = _LISTED[advance]
    return int(getattr(find(getattr(hero, field), item), number))


def price_of(
    campaign: Campaign, *, who: int, advance: Advance, item: int | None = None, name: str = ""
) -> int:
    current = _current(campaign.character(who), advance, item, name)
    return milestone_price(advance, current, campaign.house_rules)


def spend_milestones(
    campaign: Campaign,
    dice: DiceSource,
    *,
    who: int,
    advance: Advance,
    item: int | None = None,
    name: str = "",
) -> tuple[Campaign, Advanced]:
    """Raise the listed `item` or the attribute `name`, or gain something new called `name`."""
    hero = campaign.character(who)
    price = price_of(campaign, who=who, advance=advance, item=item, name=name)
    if price > hero.milestones:
        raise Refusal(ProgressReason.NOT_ENOUGH_MILESTONES, needs=price, has=hero.milestones)
    reached = _current(hero, advance, item, name) + 1
    if advance is Advance.ATTRIBUTE:
        hero = hero.with_attribute(name, reached)
    elif advance is Advance.FEAT:
        hero = hero.but(feats=add(hero.feats, Note(name=name)))
    else:
        field, model, number = _LISTED[advance]
        listed = getattr(hero, field)
        if item is None:
            hero = hero.but(**{field: add(listed, model(name=name))})
        else:
            name = find(listed, item).name
            hero = hero.but(**{field: put(listed, find(listed, item).but(**{number: reached}))})
    result = Advanced(actor=who, advance=advance, name=name, reached=reached, price=price)
    return campaign.with_character(hero.but(milestones=hero.milestones - price)), result


class Bought(Result):
    kind: ClassVar[str] = "umbral.purchase"
    name: str
    price: int
    verdict: Verdict
    tier: int
    """The buyer's, afterwards."""


def buy(
    campaign: Campaign, dice: DiceSource, *, who: int, price: int, name: str = ""
) -> tuple[Campaign, Bought]:
    """A named purchase joins the gear, unless it still needs its scene."""
    hero = campaign.character(who)
    verdict = can_buy(hero.money_tier, price)
    if verdict is Verdict.OUT_OF_REACH:
        raise Refusal(ProgressReason.NOT_FOR_SALE, above=price - hero.money_tier)
    if verdict is Verdict.DROPS_A_TIER and hero.money_tier:
        hero = hero.but(money_dropped=hero.money_dropped + 1)
    if name and verdict is not Verdict.NEEDS_A_SCENE:
        hero = hero.but(gear=add(hero.gear, Gear(name=name)))
    result = Bought(actor=who, name=name, price=price, verdict=verdict, tier=hero.money_tier)
    return campaign.with_character(hero), result
