"""A foe attacks a player who defends on their own phone. This one gives the number to say."""

from collections.abc import Hashable, Iterator
from typing import ClassVar

from pydantic import Field

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.model import Frozen, find, put
from companion.rules.umbral.actions.sweep import require_sweep
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import damage_by_grade
from companion.rules.umbral.edges import disadvantage, foe_edges
from companion.rules.umbral.foe import Foe, Seat
from companion.rules.umbral.grades import Edge, Grade, net_edge
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.size import mobbing_bonus
from companion.rules.umbral.states import STRIKING
from companion.rules.umbral.terms import Cause, EdgeSource
from companion.rules.umbral.turn import Occasion


class Blow(Frozen):
    """What a defender takes whose total is no more than `up_to`."""

    up_to: int
    damage: int


class SeatAttacked(Result):
    kind: ClassVar[str] = "umbral.seat_attack"
    foe: str
    seat: str
    attack: int
    mobbing: int = 0
    potency: int
    drakh: bool = False
    edges: tuple[EdgeSource, ...] = ()
    """The defender's."""
    blows: tuple[Blow, ...] = Field(min_length=1)
    """A full hit's, a hit's and a graze's."""
    twelve_lowers: bool = True

    @property
    def threshold(self) -> int:
        return self.attack + self.mobbing

    @property
    def edge(self) -> Edge:
        return net_edge(each.edge for each in self.edges)


class SeatsSwept(Result):
    kind: ClassVar[str] = "umbral.seat_sweep"
    attacks: tuple[SeatAttacked, ...] = Field(min_length=1)


def next_mobbing(campaign: Campaign, target: Character | Seat | Foe) -> int:
    """What one more attacker would add against `target` in this round."""
    if isinstance(target, Foe):
        return mobbing_bonus(campaign.earlier_on_foe(target, None), target.size)
    return mobbing_bonus(campaign.earlier_on(target, None), target.size)


def next_attacker(campaign: Campaign) -> Foe | None:
    """Foes act in the order in which they are listed."""
    able = (foe for foe in campaign.foes if foe.tracked and not foe.is_down)
    return next((foe for foe in able if not foe.turn.acted), None)


class _ByFoe(Command):
    foe: int

    def premise(self, campaign: Campaign) -> Hashable:
        """A foe who had already fallen would not have struck."""
        return any(foe.id == self.foe and not foe.is_down for foe in campaign.foes)


class AttackSeat(_ByFoe):
    seat: int
    occasion: Occasion = Occasion.ACTION

    def preview(self, campaign: Campaign) -> SeatAttacked:
        foe, seat = find(campaign.foes, self.foe), find(campaign.seats, self.seat)
        rules = campaign.house_rules
        mobbing = mobbing_bonus(campaign.earlier_on(seat, foe.id), seat.size)
        damage = damage_by_grade(foe.scaled_potency, rules)
        cuts = zip((Grade.PARTIAL, Grade.SUCCESS, Grade.FULL), rules.bands.cuts, strict=True)
        blows = [Blow(up_to=foe.attack + mobbing - cut, damage=damage[it]) for it, cut in cuts]
        return SeatAttacked(
            foe=foe.name,
            seat=seat.name,
            attack=foe.attack,
            mobbing=mobbing,
            potency=foe.scaled_potency,
            drakh=foe.drakh and rules.drakh_ignores_protection,
            edges=tuple(self._edges(foe, rules)),
            blows=tuple(reversed(blows)),
            twelve_lowers=rules.defence_twelve_lowers,
        )

    def _edges(self, foe: Foe, rules: HouseRules) -> Iterator[EdgeSource]:
        if self.occasion is Occasion.CHARGE:
            yield disadvantage(Cause.FOE_CHARGE, foe.name)
        if self.occasion is Occasion.DISENGAGING:
            yield disadvantage(Cause.DISENGAGING, foe.name)
        if foe.turn.helped:
            yield disadvantage(Cause.FOE_HELPED, foe.name)
        yield from (each for each in foe_edges(foe, STRIKING, rules) if each.on)

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, SeatAttacked]:
        result = self.preview(campaign)
        foe, seat = find(campaign.foes, self.foe), find(campaign.seats, self.seat)
        turn = foe.turn.marking(self.occasion).but(helped=False)
        if self.occasion is Occasion.ACTION:
            turn = turn.but(charged=False)
        seats = put(campaign.seats, seat.but(turn=seat.turn.attacked_by(foe.id)))
        return campaign.engaged().with_foe(foe.but(turn=turn)).but(seats=seats), result


class SweepSeats(_ByFoe):
    """One blow, so whatever helps it counts against all."""

    seats: tuple[int, ...] = Field(min_length=1)

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, SeatsSwept]:
        attacks = [AttackSeat(foe=self.foe, seat=seat) for seat in dict.fromkeys(self.seats)]
        require_sweep(find(campaign.foes, self.foe).size, len(attacks))
        result = SeatsSwept(attacks=tuple(attack.preview(campaign) for attack in attacks))
        for attack in attacks:
            campaign, _ = attack.run(campaign, dice)
        return campaign, result
