"""Rounds, scenes and episodes. Each resets what the rules say, and nothing else."""

from collections.abc import Iterator
from enum import auto
from typing import ClassVar

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.model import Frozen
from companion.rules.umbral.actions.harm import Harm, harm
from companion.rules.umbral.campaign import NOBODY, Campaign
from companion.rules.umbral.character import BREATH_PER_EPISODE, Character
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.names import Keyword
from companion.rules.umbral.states import BLEEDING_PER_ROUND, State
from companion.rules.umbral.traits import SceneMarks
from companion.rules.umbral.turn import Turn


class Renewed(Keyword):
    GRADE_RAISE = auto()
    DEBT_WAIVER = auto()
    PRECEPT = auto()
    DEAF = auto()
    IMPULSES = auto()
    BREATH = auto()
    FLAW_REFUND = auto()
    CHARGE = auto()
    HELD_ACTION = auto()
    GUARD = auto()


class Renewal(Frozen):
    """What came back to a character, or ended for them."""

    name: str
    what: tuple[Renewed, ...]


class NewRound(Result):
    kind: ClassVar[str] = "umbral.round"
    round: int
    bled: tuple[Harm, ...] = ()
    renewals: tuple[Renewal, ...] = ()


class FightEnded(Result):
    kind: ClassVar[str] = "umbral.fight_ended"
    rounds: int
    foes: int


class NewScene(Result):
    kind: ClassVar[str] = "umbral.scene"
    scene: int
    ended_fight: bool = False
    renewals: tuple[Renewal, ...] = ()


class NewEpisode(Result):
    kind: ClassVar[str] = "umbral.episode"
    episode: int
    ended_fight: bool = False
    renewals: tuple[Renewal, ...] = ()


class StartFight(Command):
    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, NewRound]:
        return fresh_turns(campaign).but(round=1), NewRound(round=1)


class NextRound(Command):
    """Bleeding ticks and turns come back. Outside a fight the round stays at 0."""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, NewRound]:
        bleeding: list[Character | Foe] = [
            *(hero for hero in campaign.characters if hero.suffers(State.BLEEDING)),
            *(foe for foe in campaign.foes if foe.tracked and State.BLEEDING in foe.states),
        ]
        after, bled = campaign, []
        for victim in bleeding:
            if victim.stamina:
                after, done = harm(after, victim, BLEEDING_PER_ROUND)
                bled.append(done)
        after = fresh_turns(after, carry_over=True)
        after = after.but(round=campaign.round + 1 if campaign.in_fight else 0)
        renewed = renewals(campaign, after)
        return after, NewRound(round=after.round, bled=tuple(bled), renewals=renewed)


class EndFight(Command):
    """Clears the table of foes."""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, FightEnded]:
        result = FightEnded(rounds=campaign.round, foes=len(campaign.foes))
        return fight_over(campaign.but(foes=(), facing=NOBODY)), result


class BeginScene(Command):
    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, NewScene]:
        after = _scene_over(campaign).but(scene=campaign.scene + 1)
        return after, NewScene(
            scene=after.scene, ended_fight=campaign.in_fight, renewals=renewals(campaign, after)
        )


class BeginEpisode(Command):
    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, NewEpisode]:
        after = _scene_over(campaign)
        rested = tuple(
            each.but(breath=BREATH_PER_EPISODE, flaw_refunded=False) for each in after.characters
        )
        after = after.but(characters=rested, episode=campaign.episode + 1, scene=1)
        return after, NewEpisode(
            episode=after.episode, ended_fight=campaign.in_fight, renewals=renewals(campaign, after)
        )


def fight_over(campaign: Campaign) -> Campaign:
    """Foes that were only told or scanned do not outlast it."""
    tracked = tuple(foe for foe in campaign.foes if foe.tracked)
    ended = campaign.fights_ended + 1
    return fresh_turns(campaign.without_encounters().but(foes=tracked, round=0, fights_ended=ended))


def _scene_over(campaign: Campaign) -> Campaign:
    wiped = tuple(each.but(this_scene=SceneMarks()) for each in campaign.characters)
    return fight_over(campaign.but(characters=wiped)).but(fights_ended=0)


def fresh_turns(campaign: Campaign, *, carry_over: bool = False) -> Campaign:
    """Help not yet used carries over a round. So does a foe's charge, as foes act last."""

    def hero_turn(hero: Character) -> Character:
        turn = Turn(helped=carry_over and hero.turn.helped)
        return hero if turn == hero.turn else hero.but(turn=turn)

    def foe_turn(foe: Foe) -> Foe:
        just_charged = foe.turn.charged and foe.turn.acted
        turn = Turn(helped=foe.turn.helped, charged=just_charged) if carry_over else Turn()
        return foe if turn == foe.turn else foe.but(turn=turn)

    return campaign.but(
        characters=tuple(map(hero_turn, campaign.characters)),
        foes=tuple(map(foe_turn, campaign.foes)),
        seats=tuple(seat.but(turn=Turn()) for seat in campaign.seats),
    )


def renewals(before: Campaign, after: Campaign) -> tuple[Renewal, ...]:
    pairs = zip(before.characters, after.characters, strict=True)
    found = ((old.name, tuple(_renewed(old, new))) for old, new in pairs)
    return tuple(Renewal(name=name, what=what) for name, what in found if what)


def _renewed(old: Character, new: Character) -> Iterator[Renewed]:
    def marks(hero: Character) -> dict[Renewed, object]:
        return {
            Renewed.GRADE_RAISE: hero.this_scene.raised_grade,
            Renewed.DEBT_WAIVER: hero.this_scene.waived_debt,
            Renewed.PRECEPT: hero.this_scene.kept_precept,
            Renewed.DEAF: hero.this_scene.deaf,
            Renewed.IMPULSES: hero.this_scene.impulses,
            Renewed.BREATH: hero.breath,
            Renewed.FLAW_REFUND: hero.flaw_refunded,
            Renewed.CHARGE: hero.turn.charged,
            Renewed.HELD_ACTION: hero.turn.holding,
            Renewed.GUARD: hero.turn.guarding,
        }

    now = marks(new)
    return (what for what, then in marks(old).items() if then != now[what])
