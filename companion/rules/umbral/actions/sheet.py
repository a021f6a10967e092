"""Changing a sheet by hand, where a plain edit will not do."""

from typing import ClassVar, Literal, TypeAlias

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.model import Name, Text, find
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.states import State, toggled
from companion.rules.umbral.traits import Score

Pool: TypeAlias = Literal["stamina", "essence"]


class SetPool(Command):
    who: int
    pool: Pool
    value: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        hero = campaign.character(self.who)
        if self.pool == "stamina":
            return campaign.with_character(hero.with_stamina(self.value)), None
        return campaign.with_character(hero.with_essence(self.value, campaign.house_rules)), None


class ShiftPool(Command):
    relative: ClassVar[bool] = True

    who: int
    pool: Pool
    by: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        hero = campaign.character(self.who)
        now = hero.stamina if self.pool == "stamina" else hero.essence(campaign.house_rules)
        return SetPool(who=self.who, pool=self.pool, value=now + self.by).run(campaign, dice)


class SetState(Command):
    """By hand, a state of the head replaces any other."""

    who: int
    state: State
    on: bool = True

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        hero = campaign.character(self.who)
        if (self.state in hero.states) == self.on:
            return campaign, None
        return campaign.with_character(hero.but(states=toggled(hero.states, self.state))), None


class SetAttribute(Command):
    who: int
    name: Name
    value: Score

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        hero = campaign.character(self.who)
        return campaign.with_character(hero.with_attribute(self.name, self.value)), None


class RenameThread(Command):
    who: int
    thread: int
    name: Name
    following: tuple[int, ...] | None = None
    """The spells that go with it, if not those that name it now."""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        hero = campaign.character(self.who)
        renamed = find(hero.threads, self.thread).but(name=self.name)
        return campaign.with_character(hero.with_thread(renamed, self.following)), None


class DetailDeclared(Result):
    kind: ClassVar[str] = "umbral.detail"
    detail: str
    trade: str


class DeclareDetail(Command):
    """One breath buys a detail of the world that a trade can back."""

    who: int
    trade: int | None = None
    detail: Text = ""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, DetailDeclared]:
        hero = campaign.character(self.who)
        backing = "" if self.trade is None else find(hero.trades, self.trade).name
        result = DetailDeclared(actor=self.who, detail=self.detail, trade=backing)
        return campaign.with_character(hero.spending_breath()), result
