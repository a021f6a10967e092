"""Experience, game nights and the fate coin."""

from typing import ClassVar

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.coin import toss
from companion.rules.gilde.level import advance
from companion.rules.gilde.reasons import Why
from companion.rules.model import Frozen
from companion.rules.refusal import Refusal


class Progress(Frozen):
    name: str = ""
    level_before: int
    level: int
    experience: int
    level_bonus: int


class Awarded(Result):
    kind: ClassVar[str] = "gilde.experience"

    amount: int
    progress: tuple[Progress, ...]


class Toss(Frozen):
    name: str = ""
    heads: bool


class NightBegan(Result):
    kind: ClassVar[str] = "gilde.night_start"

    night: int
    tosses: tuple[Toss, ...]


class NightEnded(Result):
    kind: ClassVar[str] = "gilde.night_end"

    night: int
    expired: tuple[str, ...]
    """Who still had a fate coin."""


class FateSpent(Result):
    kind: ClassVar[str] = "gilde.fate"

    name: str = ""


class Award(Command):
    """Each of `who` gets the whole `amount`."""

    who: tuple[int, ...]
    amount: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Awarded]:
        if not self.who:
            raise Refusal(Why.NOBODY)
        rules = campaign.house_rules
        progress = []
        for character_id in self.who:
            before = campaign.character(character_id)
            level, experience = advance(
                before.level, max(before.experience + self.amount, 0), rules
            )
            hero = before.but(level=level, experience=experience)
            campaign = campaign.with_character(hero)
            progress.append(
                Progress(
                    name=hero.name,
                    level_before=before.level,
                    level=level,
                    experience=experience,
                    level_bonus=hero.level_bonus(rules),
                )
            )
        actor = self.who[0] if len(self.who) == 1 else None
        return campaign, Awarded(actor=actor, amount=self.amount, progress=tuple(progress))


class BeginNight(Command):
    """A coin for each living character. A night that nobody ended ends first."""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, NightBegan]:
        if campaign.night_begun:
            campaign, _ = EndNight().run(campaign, dice)
        living = [hero for hero in campaign.characters if not hero.is_gone]
        with thrown_for(*(hero.name for hero in living)):
            coins = toss(dice, len(living))
        tosses = []
        for hero, heads in zip(living, coins, strict=True):
            campaign = campaign.with_character(hero.but(fate_coin=heads))
            tosses.append(Toss(name=hero.name, heads=heads))
        began = NightBegan(night=campaign.episode, tosses=tuple(tosses))
        return campaign.but(night_begun=True), began


class EndNight(Command):
    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, NightEnded]:
        holders = [hero for hero in campaign.characters if hero.fate_coin]
        result = NightEnded(night=campaign.episode, expired=tuple(hero.name for hero in holders))
        for hero in holders:
            campaign = campaign.with_character(hero.but(fate_coin=False))
        return campaign.but(night_begun=False, episode=campaign.episode + 1, scene=1), result


class SpendFate(Command):
    who: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, FateSpent]:
        hero = campaign.character(self.who)
        if not hero.fate_coin:
            raise Refusal(Why.NO_FATE_COIN)
        spent = FateSpent(actor=hero.id, name=hero.name)
        return campaign.with_character(hero.but(fate_coin=False)), spent
