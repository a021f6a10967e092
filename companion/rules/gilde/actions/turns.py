"""Initiative, turns and rounds."""

from collections.abc import Hashable, Iterable
from typing import ClassVar

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character, Dying
from companion.rules.gilde.check import CHECK_DIE
from companion.rules.gilde.creature import Cover, Creature, Readied, Status, Who, characters_among
from companion.rules.gilde.fight import Fight, Place
from companion.rules.gilde.house_rules import PenaltyEnds
from companion.rules.gilde.reasons import Why
from companion.rules.model import Frozen, Number, clamp
from companion.rules.refusal import Refusal


class InitiativeRoll(Frozen):
    name: str = ""
    face: int
    bonus: int
    who: Who | None = None

    @property
    def total(self) -> int:
        return self.face + self.bonus


class InitiativeRolled(Result):
    kind: ClassVar[str] = "gilde.initiative"

    rolls: tuple[InitiativeRoll, ...]
    """Highest first."""

    @property
    def involved(self) -> Iterable[int]:
        return characters_among(roll.who for roll in self.rolls)


class TurnBegan(Result):
    kind: ClassVar[str] = "gilde.turn"

    name: str = ""
    round: int
    ap: int
    lapsed: Readied | None = None
    died: tuple[str, ...] = ()
    coin_due: tuple[str, ...] = ()

    @property
    def verdict(self) -> Hashable:
        return self.name, self.round, self.died


class RollInitiative(Command):
    """Starts a fight, or brings latecomers into it. A `bonus` for nobody is only rolled."""

    who: tuple[Who, ...] = ()
    bonus: Number | None = None

    def roller(self, result: Result) -> Hashable:
        """A latecomer's roll closes nobody else's."""
        return self.who if result.actor is None else result.actor

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, InitiativeRolled]:
        fighters = [campaign.creature(each) for each in dict.fromkeys(self.who)]
        if not fighters:
            if self.bonus is None:
                raise Refusal(Why.NOBODY)
            alone = InitiativeRoll(face=dice.roll(CHECK_DIE)[0], bonus=self.bonus)
            return campaign, InitiativeRolled(rolls=(alone,))
        with thrown_for(*(fighter.name for fighter in fighters)):
            faces = dice.roll(CHECK_DIE, len(fighters))
        rolls = []
        for fighter, face in zip(fighters, faces, strict=True):
            added = fighter.attributes.dexterity if self.bonus is None else self.bonus
            rolls.append(InitiativeRoll(name=fighter.name, face=face, bonus=added, who=fighter.who))
        for fighter, roll in zip(fighters, rolls, strict=True):
            campaign = _placed(campaign, Place(who=fighter.who, initiative=roll.total))
        rolls.sort(key=lambda roll: -roll.total)
        actor = self.who[0].character_id if len(fighters) == 1 else None
        return campaign, InitiativeRolled(actor=actor, rolls=tuple(rolls))


class SetInitiative(Command):
    """Also brings in someone who rolled on their own phone."""

    who: Who
    initiative: Number

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        return _placed(campaign, Place(who=self.who, initiative=self.initiative)), None


class MoveInOrder(Command):
    """Whoever has the turn, and has not used it, gives it up to someone moved past them."""

    who: Who
    by: int

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        fight = _fight(campaign)
        at = fight.index(self.who)
        if at is None:
            raise Refusal(Why.NO_FIGHT)
        order = list(fight.order)
        order.insert(clamp(at + self.by, 0, len(order) - 1), order.pop(at))
        after = fight.reordered(tuple(order))
        passed_them = (
            place.who
            for place in after.order[: after.turn]
            if place in after.waiting and place in fight.order[fight.turn :]
        )
        overtaker = next(filter(campaign.is_there, passed_them), None)
        if overtaker and _turn_is_unused(campaign, fight):
            return campaign.with_turn_handed_to(overtaker, after), None
        return _rearranged(campaign, fight, after), None


class LeaveFight(Command):
    who: Who

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        campaign = campaign.out_of_the_fight(self.who)
        return campaign.with_creature(_at_ease(campaign, campaign.creature(self.who))), None


class NextTurn(Command):
    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, TurnBegan]:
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


class EndMyTurn(Command):
    """For a player whose table keeps the order elsewhere. `NextTurn` is then their next one."""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        fight = _fight(campaign)
        campaign, _ = _end_last_stands(campaign)
        return campaign.but(fight=fight.but(elsewhere=True, moved=None)), None


class EndFight(Command):
    """Beaten foes leave the table."""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, None]:
        _fight(campaign)
        campaign, _ = _end_last_stands(campaign)
        staying = (foe for foe in campaign.foes if foe.tracked and not foe.is_gone)
        return campaign.without_encounters().but(
            characters=tuple(_at_ease(campaign, hero) for hero in campaign.characters),
            foes=tuple(_at_ease(campaign, foe) for foe in staying),
            seats=tuple(_at_ease(campaign, seat) for seat in campaign.seats),
            fight=None,
            scene=campaign.scene + 1,
        ), None


def _placed(campaign: Campaign, place: Place) -> Campaign:
    fighter, fight = campaign.creature(place.who), campaign.fight
    if not campaign.is_fighting(place.who) and not (fight and place.who in fight.have_acted):
        campaign = campaign.with_creature(fighter.but(ap=fighter.ap_per_turn))
    if fight is None:
        return campaign.but(fight=Fight(order=(place,)), scene=campaign.scene + 1)
    return _rearranged(campaign, fight, fight.joined_by(place))


def _rearranged(campaign: Campaign, before: Fight, after: Fight) -> Campaign:
    """Until anyone has acted, whoever is at the top begins."""
    if before.round == 1 and not before.have_acted and _turn_is_unused(campaign, before):
        after = after.but(turn=0, acted=None)
    return campaign.but(fight=after)


def _turn_is_unused(campaign: Campaign, fight: Fight) -> bool:
    up = campaign.lookup(fight.current)
    return up is not None and up.ap == up.ap_per_turn and not fight.elsewhere


def _fight(campaign: Campaign) -> Fight:
    if campaign.fight is None:
        raise Refusal(Why.NO_FIGHT)
    return campaign.fight


def _at_ease(campaign: Campaign, creature: Creature) -> Creature:
    """Without what only a fight keeps up: nobody holds on to them, and no AP are counted."""
    recovers = campaign.house_rules.penalty_ends is PenaltyEnds.FIGHT_OVER
    if recovers and isinstance(creature, Character):
        creature = creature.but(ap_penalty=0)
    released = creature.with_status(Status.GRAPPLED, on=False)
    return released.but(ap=creature.ap_per_turn, readied=None, cover=Cover.NONE)


def _end_last_stands(campaign: Campaign) -> tuple[Campaign, tuple[str, ...]]:
    standing = [hero for hero in campaign.characters if hero.dying is Dying.LAST_STAND]
    for hero in standing:
        campaign = campaign.with_character(hero.now(Dying.DEAD))
    return campaign, tuple(hero.name for hero in standing)
