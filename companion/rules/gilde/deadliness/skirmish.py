"""A fight on plain numbers, played a thousand times faster than by the commands.

The tactics are assumed. Everyone gets up if prone and attacks once a turn: the party the weakest
foe that they can hurt, and each foe one of the party at random.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.rules.encounter.deadliness import MOST_ROUNDS, Ending, Side, Uniform
from companion.rules.gilde.check import CHECK_DIE
from companion.rules.gilde.damage import SITUATION_DIE, Situation, attack_steps, final
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.weapon import Style, extra_throws

_TO_ATTACK = Deed.ATTACK.ap


class Blow(NamedTuple):
    dice: int
    sides: int
    added: int
    style: Style
    situation: Situation | None
    """None for a target in the open."""


class Fighter(NamedTuple):
    points: int
    """VP and LP: nothing here gives either back, so they go as one."""
    blows: dict[int, Blow]
    """By the place of each target that they can hurt."""
    ap: int
    first_ap: int
    """What they have left in the round in play."""
    prone: bool
    dexterity: int
    initiative: int | None
    """None if it is yet to be rolled."""


@dataclass(frozen=True)
class Skirmish:
    fighters: Sequence[Fighter]
    """The party, then the foes from the weakest up."""
    party: int
    rules: HouseRules
    order: Sequence[int] = ()
    """Of those who have their initiative."""
    first: int | None = None
    """Whose turn it is. They finish it before anyone else acts."""

    def exact(self) -> None:
        return None

    def play(self, uniform: Uniform) -> Ending:
        points, blows, full_ap, ap, lying, _, _ = zip(*self.fighters, strict=True)
        left, prone, heroes, again = list(points), list(lying), self.party, extra_throws(self.rules)
        party, foes = list(range(heroes)), list(range(heroes, len(points)))
        order = self._rolled_order(uniform)
        turns = sorted(order, key=lambda it: it != self.first)
        for rounds in range(1, MOST_ROUNDS + 1):
            for attacker in turns:
                if left[attacker] <= 0:
                    continue
                if prone[attacker] and ap[attacker] not in (0, _TO_ATTACK):
                    prone[attacker] = False  # With only an attack's AP, they strike lying down.
                if ap[attacker] < _TO_ATTACK:
                    continue
                mine = blows[attacker]
                if attacker >= heroes:
                    target = party[int(uniform() * len(party))]
                elif (target := foes[0]) not in mine:
                    target = next((it for it in foes if it in mine), target)
                if target not in mine:
                    continue
                dice, sides, amount, style, situation = mine[target]
                throws = 0
                while dice and throws <= again:
                    critical = 0
                    for _die in range(dice):
                        face = int(uniform() * sides) + 1
                        amount += face
                        critical += face == sides
                    dice, throws = critical, throws + 1
                if situation or prone[target]:
                    extra = int(uniform() * SITUATION_DIE) + 1 if prone[target] else 0
                    where = situation or Situation()
                    amount = final(amount, attack_steps(amount, 0, extra, style, where, self.rules))
                if amount > 0:
                    left[target] -= amount
                    if left[target] <= 0:
                        (party if target < heroes else foes).remove(target)
                        if not (party and foes):
                            return Ending(Side.PARTY if party else Side.FOES, rounds, tuple(party))
            turns, ap = order, full_ap
        return Ending(None, MOST_ROUNDS, tuple(party))

    def _rolled_order(self, uniform: Uniform) -> list[int]:
        """Highest first, and a tie goes behind. The game master's own order is left as it is."""
        totals = [
            int(uniform() * CHECK_DIE) + 1 + it.dexterity
            if it.initiative is None
            else it.initiative
            for it in self.fighters
        ]
        if not self.order:
            return sorted(range(len(totals)), key=totals.__getitem__, reverse=True)
        order = list(self.order)
        for late, fighter in enumerate(self.fighters):
            if fighter.initiative is None:
                lower = (at for at, other in enumerate(order) if totals[other] < totals[late])
                order.insert(next(lower, len(order)), late)
        return order
