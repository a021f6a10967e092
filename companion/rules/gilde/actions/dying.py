"""At 0 LP: the three choices, the countdown and the coin."""

from collections.abc import Hashable
from enum import StrEnum, auto
from typing import ClassVar

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import ROUNDS_TO_COIN, Character, Dying
from companion.rules.gilde.coin import toss
from companion.rules.gilde.creature import AP_PER_TURN
from companion.rules.gilde.house_rules import DyingSix, HouseRules
from companion.rules.gilde.reasons import Why
from companion.rules.refusal import Refusal

DEATH_DIE = 6


class Choice(StrEnum):
    LAST_STAND = auto()
    DEATH_ROLL = auto()
    PASS_OUT = auto()


class Fate(StrEnum):
    """What the death roll says."""

    DIES = auto()
    WEAKENED = auto()
    UNSHAKEN = auto()
    RALLIES = auto()


class FacedDeath(Result):
    kind: ClassVar[str] = "gilde.dying"

    name: str = ""
    choice: Choice
    face: int | None = None
    fate: Fate | None = None
    ap_per_turn: int

    @property
    def verdict(self) -> Hashable:
        return self.choice, self.fate


class TossedForLife(Result):
    kind: ClassVar[str] = "gilde.death_coin"

    name: str = ""
    heads: bool
    now: Dying

    @property
    def verdict(self) -> Hashable:
        return self.now


def fate_of(face: int, rules: HouseRules) -> Fate:
    if face == 1:
        return Fate.DIES
    if face < DEATH_DIE or rules.dying_six is DyingSix.PENALTY:
        return Fate.WEAKENED
    return Fate.RALLIES if rules.dying_six is DyingSix.ONE_LIFE else Fate.UNSHAKEN


class FaceDeath(Command):
    who: int
    choice: Choice

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, FacedDeath]:
        hero = campaign.character(self.who)
        if hero.dying is not Dying.CHOOSING:
            raise Refusal(Why.NOT_DYING)
        face = fate = None
        if self.choice is Choice.LAST_STAND:
            hero = hero.now(Dying.LAST_STAND).but(ap=AP_PER_TURN, ap_penalty=0)
        elif self.choice is Choice.PASS_OUT:
            hero = hero.now(Dying.UNCONSCIOUS).but(readied=None)
        else:
            with thrown_for(hero.name):
                (face,) = dice.roll(DEATH_DIE)
            fate = fate_of(face, campaign.house_rules)
            hero = _after(fate, hero, campaign.house_rules)
        return campaign.with_character(hero), FacedDeath(
            actor=self.who,
            name=hero.name,
            choice=self.choice,
            face=face,
            fate=fate,
            ap_per_turn=hero.ap_per_turn,
        )


def _after(fate: Fate, hero: Character, rules: HouseRules) -> Character:
    if fate is Fate.DIES:
        return hero.now(Dying.DEAD)
    if fate is Fate.RALLIES:
        return hero.with_life(1, rules)
    penalty = min(hero.ap_penalty + (fate is Fate.WEAKENED), AP_PER_TURN)
    ap = min(hero.ap, AP_PER_TURN - penalty)
    return hero.now(Dying.FIGHTING_ON).but(ap_penalty=penalty, ap=ap)


class Die(Command):
    """Ends a last stand with AP unspent."""

    who: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        hero = campaign.character(self.who)
        if hero.dying is None:
            raise Refusal(Why.NOT_DYING)
        return campaign.with_character(hero.now(Dying.DEAD)), None


class Stabilise(Command):
    who: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        return campaign.with_character(_unconscious(campaign, self.who).now(Dying.STABLE)), None


class CountRound(Command):
    """For a player whose table keeps the turns elsewhere."""

    who: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        return campaign.with_character(_unconscious(campaign, self.who).a_round_later()), None


class TossForLife(Command):
    who: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, TossedForLife]:
        hero = _unconscious(campaign, self.who)
        if not hero.coin_is_due:
            raise Refusal(Why.COIN_NOT_DUE, rounds=ROUNDS_TO_COIN - hero.rounds_unconscious)
        with thrown_for(hero.name):
            (heads,) = toss(dice)
        if heads and not campaign.house_rules.heads_stabilises:
            now, hero = Dying.UNCONSCIOUS, hero.but(rounds_unconscious=0)
        else:
            now = Dying.STABLE if heads else Dying.DEAD
            hero = hero.now(now)
        result = TossedForLife(actor=self.who, name=hero.name, heads=heads, now=now)
        return campaign.with_character(hero), result


def _unconscious(campaign: Campaign, who: int) -> Character:
    hero = campaign.character(who)
    if hero.dying is not Dying.UNCONSCIOUS:
        raise Refusal(Why.NOT_UNCONSCIOUS)
    return hero
