"""Manoeuvres and movement. A charge is an `Attack` on that occasion."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Annotated, ClassVar

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.lifetime import Lasts
from companion.rules.model import Name, Number
from companion.rules.refusal import Refusal
from companion.rules.umbral.actions.attempt import (
    Outcome,
    RollResult,
    Setup,
    TradeAttempt,
    taking_turn,
)
from companion.rules.umbral.actions.exchange import AgainstFoe
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.edges import foe_edges
from companion.rules.umbral.gods import Calling
from companion.rules.umbral.names import Keyword
from companion.rules.umbral.states import STRIKING, Nature
from companion.rules.umbral.terms import Source, term
from companion.rules.umbral.turn import Occasion


class ManoeuvreReason(StrEnum):
    NEEDS_AN_ALLY = auto()


class _Contest(AgainstFoe, TradeAttempt):
    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        if self.foe is not None:
            campaign = campaign.but(facing=self.foe).engaged()
        if hero is None:
            return campaign
        return campaign.with_character(taking_turn(campaign, hero, self.occasion))


class Shove(_Contest):
    """Vigor against the foe's d12 + Vigor."""

    their_vigor: Annotated[Number | None, Lasts.ROLL] = None
    """None takes the foe's."""

    def vigor_faced(self, campaign: Campaign) -> int:
        told = self.told(campaign)
        return (told.vigor if told else 0) if self.their_vigor is None else self.their_vigor

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        foe, rules = self.opponent(campaign), campaign.house_rules
        theirs = term(Source.RIVAL_BONUS, self.vigor_faced(campaign), self.foe_name(campaign))
        return Setup(
            terms=self.terms_with(hero, Attribute.VIGOR),
            threshold_terms=(theirs,),
            natures=(Nature.OFFENSIVE,),
            edges=tuple(foe_edges(foe, (Nature.DEFENDING,), rules)) if foe else (),
            rival_rolls=True,
        )

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        return campaign, outcome.result(ShoveResult, foe=self.foe_name(campaign))


class ShoveResult(RollResult):
    kind: ClassVar[str] = "umbral.shove"
    attempt: Shove
    foe: str


class BreakFree(_Contest):
    """Dexterity against the foe's Attack, to leave without giving it a free roll."""

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        foe, told = self.opponent(campaign), self.told(campaign)
        return Setup(
            terms=self.terms_with(hero, Attribute.DEXTERITY),
            threshold_terms=(term(Source.FOE_ATTACK, told.attack, told.name),) if told else (),
            untold=None if told else (),
            natures=(Nature.MOVING,),
            edges=tuple(foe_edges(foe, STRIKING, campaign.house_rules)) if foe else (),
        )

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        return campaign, outcome.result(BreakFreeResult, foe=self.foe_name(campaign))


class BreakFreeResult(RollResult):
    kind: ClassVar[str] = "umbral.break_free"
    attempt: BreakFree
    foe: str


class Deed(Keyword):
    HELP = auto()
    INTERPOSE = auto()
    HOLD = auto()


class Manoeuvred(Result):
    kind: ClassVar[str] = "umbral.manoeuvre"
    deed: Deed
    ally: str = ""
    trigger: str = ""
    as_response: bool = False
    ally_id: int | None = None

    @property
    def involved(self) -> Iterable[int]:
        return () if self.ally_id is None else (self.ally_id,)


class _ForAlly(Command):
    who: int
    ally: int

    def both(self, campaign: Campaign) -> tuple[Character, Character]:
        if self.ally == self.who:
            raise Refusal(ManoeuvreReason.NEEDS_AN_ALLY)
        return campaign.character(self.who), campaign.character(self.ally)


class HelpAlly(_ForAlly):
    """The ally's next roll has advantage."""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Manoeuvred]:
        hero, helped = self.both(campaign)
        campaign = campaign.with_character(taking_turn(campaign, hero, Occasion.ACTION))
        result = Manoeuvred(actor=hero.id, deed=Deed.HELP, ally=helped.name, ally_id=helped.id)
        return campaign.with_character(helped.but(turn=helped.turn.but(helped=True))), result


class Interpose(_ForAlly):
    """It costs the action; a paladin pays with the response instead."""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Manoeuvred]:
        hero, guarded = self.both(campaign)
        paladin = hero.faith.calling is Calling.PALADIN
        hero = taking_turn(campaign, hero, Occasion.OPPORTUNITY if paladin else Occasion.ACTION)
        result = Manoeuvred(
            actor=hero.id,
            deed=Deed.INTERPOSE,
            ally=guarded.name,
            ally_id=guarded.id,
            as_response=paladin,
        )
        return campaign.with_character(hero.but(turn=hero.turn.but(guarding=guarded.id))), result


class Hold(Command):
    """Keep the action, to be spent later in the round as the response."""

    who: int
    trigger: Name = ""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Manoeuvred]:
        hero = taking_turn(campaign, campaign.character(self.who), Occasion.ACTION)
        result = Manoeuvred(actor=hero.id, deed=Deed.HOLD, trigger=self.trigger)
        return campaign.with_character(hero.but(turn=hero.turn.but(holding=self.trigger))), result


class Movement(Keyword):
    WALK = auto()
    AIM = auto()
    RELOAD = auto()
    DRAW = auto()
    STAND_UP = auto()


class Moved(Result):
    kind: ClassVar[str] = "umbral.move"
    movement: Movement
    traded_action: bool


class Move(Command):
    who: int
    movement: Movement = Movement.WALK

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Moved]:
        hero = campaign.character(self.who)
        traded = campaign.in_fight and hero.turn.moved
        if campaign.in_fight:
            campaign = campaign.with_character(hero.but(turn=hero.turn.move()))
        return campaign, Moved(actor=hero.id, movement=self.movement, traded_action=traded)
