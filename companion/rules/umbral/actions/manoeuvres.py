"""Manoeuvres and movement. A charge is an `Attack` on that occasion."""

from enum import StrEnum, auto
from typing import ClassVar

from companion.rules.campaign import Result
from companion.rules.dice.source import DiceSource
from companion.rules.refusal import Refusal
from companion.rules.umbral.actions.attempt import (
    Outcome,
    RollResult,
    Setup,
    TradeAttempt,
    taking_turn,
)
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.campaign import LONE_FOE, Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.edges import foe_edges
from companion.rules.umbral.gods import Calling
from companion.rules.umbral.names import Keyword
from companion.rules.umbral.states import STRIKING, Nature
from companion.rules.umbral.terms import Source, term
from companion.rules.umbral.turn import Occasion


class ManoeuvreReason(StrEnum):
    NEEDS_AN_ALLY = auto()


class _AgainstFoe(TradeAttempt):
    foe: int = LONE_FOE
    occasion: Occasion = Occasion.ACTION

    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        campaign = campaign.but(facing=campaign.foe(self.foe).id)
        if hero is None:
            return campaign
        return campaign.with_character(taking_turn(campaign, hero, self.occasion))


class Shove(_AgainstFoe):
    """Vigor against the foe's d12 + Vigor."""

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        foe = campaign.foe_or_lone(self.foe)
        return Setup(
            terms=self.terms_with(hero, Attribute.VIGOR),
            threshold_terms=(term(Source.RIVAL_BONUS, foe.vigor, foe.name),),
            natures=(Nature.OFFENSIVE,),
            edges=tuple(foe_edges(foe, (Nature.DEFENDING,), campaign.house_rules)),
            rival_rolls=True,
        )

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        return campaign, outcome.result(ShoveResult, foe=campaign.foe(self.foe).name)


class ShoveResult(RollResult):
    kind: ClassVar[str] = "umbral.shove"
    attempt: Shove
    foe: str


class BreakFree(_AgainstFoe):
    """Dexterity against the foe's Attack, to leave without giving it a free roll."""

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        foe = campaign.foe_or_lone(self.foe)
        return Setup(
            terms=self.terms_with(hero, Attribute.DEXTERITY),
            threshold_terms=(term(Source.FOE_ATTACK, foe.attack, foe.name),),
            natures=(Nature.MOVING,),
            edges=tuple(foe_edges(foe, STRIKING, campaign.house_rules)),
        )

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        return campaign, outcome.result(BreakFreeResult, foe=campaign.foe(self.foe).name)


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


def _ally(campaign: Campaign, who: int, ally: int) -> Character:
    if ally == who:
        raise Refusal(ManoeuvreReason.NEEDS_AN_ALLY)
    return campaign.character(ally)


def help_ally(
    campaign: Campaign, dice: DiceSource, *, who: int, ally: int
) -> tuple[Campaign, Manoeuvred]:
    """The ally's next roll has advantage."""
    helped = _ally(campaign, who, ally)
    hero = taking_turn(campaign, campaign.character(who), Occasion.ACTION)
    campaign = campaign.with_character(helped.but(turn=helped.turn.but(helped=True)))
    return campaign.with_character(hero), Manoeuvred(actor=who, deed=Deed.HELP, ally=helped.name)


def interpose(
    campaign: Campaign, dice: DiceSource, *, who: int, ally: int
) -> tuple[Campaign, Manoeuvred]:
    """It costs the action; a paladin pays with the response instead."""
    guarded, hero = _ally(campaign, who, ally), campaign.character(who)
    paladin = hero.faith.calling is Calling.PALADIN
    hero = taking_turn(campaign, hero, Occasion.OPPORTUNITY if paladin else Occasion.ACTION)
    result = Manoeuvred(actor=who, deed=Deed.INTERPOSE, ally=guarded.name, as_response=paladin)
    return campaign.with_character(hero.but(turn=hero.turn.but(guarding=ally))), result


def hold(
    campaign: Campaign, dice: DiceSource, *, who: int, trigger: str = ""
) -> tuple[Campaign, Manoeuvred]:
    """Keep the action, to be spent later in the round as the response."""
    hero = taking_turn(campaign, campaign.character(who), Occasion.ACTION)
    result = Manoeuvred(actor=who, deed=Deed.HOLD, trigger=trigger)
    return campaign.with_character(hero.but(turn=hero.turn.but(holding=trigger))), result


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


def move(
    campaign: Campaign, dice: DiceSource, *, who: int, movement: Movement = Movement.WALK
) -> tuple[Campaign, Moved]:
    hero = campaign.character(who)
    result = Moved(
        actor=who, movement=movement, traded_action=campaign.in_fight and hero.turn.moved
    )
    if campaign.in_fight:
        campaign = campaign.with_character(hero.but(turn=hero.turn.move()))
    return campaign, result
