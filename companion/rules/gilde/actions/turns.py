"""Initiative, turns and rounds."""

from collections.abc import Sequence
from typing import ClassVar

from companion.rules.campaign import Result
from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character, Dying
from companion.rules.gilde.check import CHECK_DIE
from companion.rules.gilde.creature import Cover, Creature, Readied, Who
from companion.rules.gilde.fight import Fight, Place
from companion.rules.gilde.house_rules import PenaltyEnds
from companion.rules.gilde.reasons import Why
from companion.rules.model import Frozen, clamp
from companion.rules.refusal import Refusal


class InitiativeRoll(Frozen):
    name: str = ""
    face: int
    bonus: int

    @property
    def total(self) -> int:
        return self.face + self.bonus


class InitiativeRolled(Result):
    kind: ClassVar[str] = "gilde.initiative"

    rolls: tuple[InitiativeRoll, ...]
    """Highest first."""


class TurnBegan(Result):
    kind: ClassVar[str] = "gilde.turn"

    name: str = ""
    round: int
    ap: int
    lapsed: Readied | None = None
    died: tuple[str, ...] = ()
    coin_due: tuple[str, ...] = ()


def roll_initiative(
    campaign: Campaign, dice: DiceSource, *, who: Sequence[Who], bonus: int | None = None
) -> tuple[Campaign, InitiativeRolled]:
    """Starts a fight, or brings latecomers into it. A `bonus` for nobody is only rolled."""
    fighters = [campaign.creature(each) for each in dict.fromkeys(who)]
    if not fighters:
        if bonus is None:
            raise Refusal(Why.NOBODY)
        alone = InitiativeRoll(face=dice.roll(CHECK_DIE)[0], bonus=bonus)
        return campaign, InitiativeRolled(rolls=(alone,))
    with thrown_for(*(fighter.name for fighter in fighters)):
        faces = dice.roll(CHECK_DIE, len(fighters))
    rolls = []
    for fighter, face in zip(fighters, faces, strict=True):
        added = fighter.attributes.dexterity if bonus is None else bonus
        rolls.append((fighter.who, InitiativeRoll(name=fighter.name, face=face, bonus=added)))
    rolls.sort(key=lambda pair: -pair[1].total)
    for each, roll in rolls:
        campaign, _ = set_initiative(campaign, dice, who=each, initiative=roll.total)
    actor = who[0].character_id if len(fighters) == 1 else None
    return campaign, InitiativeRolled(actor=actor, rolls=tuple(roll for _, roll in rolls))


def set_initiative(
    campaign: Campaign, dice: DiceSource, *, who: Who, initiative: int
) -> tuple[Campaign, None]:
    """Also brings in someone who rolled on their own phone."""
    fighter, fight = campaign.creature(who), campaign.fight
    place = Place(who=who, initiative=initiative)
    if not campaign.is_fighting(who):
        campaign = campaign.with_creature(fighter.but(ap=fighter.ap_per_turn))
    if fight is None:
        return campaign.but(fight=Fight(order=(place,)), scene=campaign.scene + 1), None
    return _rearranged(campaign, fight, fight.joined_by(place)), None


def move_in_order(
    campaign: Campaign, dice: DiceSource, *, who: Who, by: int
) -> tuple[Campaign, None]:
    """Whoever has the turn, and has not acted yet, gives it up to someone moved past them."""
    fight = _fight(campaign)
    at = fight.index(who)
    if at is None:
        raise Refusal(Why.NO_FIGHT)
    order = list(fight.order)
    order.insert(clamp(at + by, 0, len(order) - 1), order.pop(at))
    after = fight.reordered(tuple(order))
    campaign = campaign.with_countdowns_on([place.who for place in order])
    overtaker = campaign.lookup(order[fight.turn].who) if after.turn > fight.turn else None
    waited = overtaker and (fight.index(overtaker.who) or 0) > fight.turn
    if overtaker and waited and not overtaker.is_gone and _yet_to_act(campaign, fight):
        return campaign.with_turn_begun(after.but(turn=fight.turn)), None
    return _rearranged(campaign, fight, after), None


def _rearranged(campaign: Campaign, before: Fight, after: Fight) -> Campaign:
    """Until anyone has acted, whoever is at the top begins."""
    if (before.round, before.turn) == (1, 0) and _yet_to_act(campaign, before):
        after = after.but(turn=0)
    return campaign.but(fight=after)


def _yet_to_act(campaign: Campaign, fight: Fight) -> bool:
    up = campaign.lookup(fight.current)
    return up is not None and up.ap == up.ap_per_turn


def leave_fight(campaign: Campaign, dice: DiceSource, *, who: Who) -> tuple[Campaign, None]:
    campaign = campaign.out_of_the_fight(who)
    return campaign.with_creature(_at_ease(campaign, campaign.creature(who))), None


def next_turn(campaign: Campaign, dice: DiceSource) -> tuple[Campaign, TurnBegan]:
    before, died = _end_last_stands(campaign)
    campaign = before.with_turn_passed()
    fight = _fight(campaign)
    up = campaign.creature(fight.current)
    return campaign, TurnBegan(
        actor=up.who.character_id,
        name=up.name,
        round=fight.round,
        ap=up.ap,
        lapsed=None if up.readied else before.creature(up.who).readied,
        died=died,
        coin_due=tuple(hero.name for hero in campaign.characters if hero.coin_is_due),
    )


def end_fight(campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
    """Beaten foes leave the table."""
    _fight(campaign)
    campaign, _ = _end_last_stands(campaign)
    return campaign.but(
        characters=tuple(_at_ease(campaign, hero) for hero in campaign.characters),
        foes=tuple(_at_ease(campaign, foe) for foe in campaign.foes if not foe.is_gone),
        fight=None,
        scene=campaign.scene + 1,
    ), None


def _fight(campaign: Campaign) -> Fight:
    if campaign.fight is None:
        raise Refusal(Why.NO_FIGHT)
    return campaign.fight


def _at_ease(campaign: Campaign, creature: Creature) -> Creature:
    recovers = campaign.house_rules.penalty_ends is PenaltyEnds.FIGHT_OVER
    if recovers and isinstance(creature, Character):
        creature = creature.but(ap_penalty=0)
    return creature.but(ap=creature.ap_per_turn, readied=None, cover=Cover.NONE)


def _end_last_stands(campaign: Campaign) -> tuple[Campaign, tuple[str, ...]]:
    standing = [hero for hero in campaign.characters if hero.dying is Dying.LAST_STAND]
    for hero in standing:
        campaign = campaign.with_character(hero.now(Dying.DEAD))
    return campaign, tuple(hero.name for hero in standing)
