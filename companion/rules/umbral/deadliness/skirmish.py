"""A fight on plain numbers, played a thousand times faster than by the commands.

The tactics are assumed. The party strikes the weakest foe, each foe strikes one of the party at
random, and the large sweep as many as they can.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from companion.rules.encounter.deadliness import MOST_ROUNDS, Ending, Endings, Side, Uniform, Work
from companion.rules.umbral.check import SIDES, THROWS


class Blow(NamedTuple):
    """One fighter's attack on another, whoever rolls it."""

    keep: Callable[[int, int], int] | None
    """Which of two dice counts. None for one die."""
    damage: Sequence[Sequence[int]]
    """By the bonus for mobbing, then by the face less one."""

    def ways(self, mobbing: int) -> Counter[int]:
        """In how many of the 144 throws it deals each damage."""
        throws = product(range(SIDES), repeat=2)
        return Counter(self.damage[mobbing][self.keep(a, b) if self.keep else a] for a, b in throws)


class Fighter(NamedTuple):
    stamina: int
    blows: dict[int, Blow]
    """By the target's place."""
    sweeps: int
    mobbing: Sequence[int]
    """The bonus against them, by the number of earlier attackers."""
    bleeds: int
    mobbed_by: int = 0
    acted: bool = False
    """These two hold for the round in play."""


@dataclass(frozen=True)
class Skirmish:
    fighters: Sequence[Fighter]
    """The party, then the foes from the weakest up."""
    party: int

    def play(self, uniform: Uniform) -> Ending:
        stamina, blows, sweeps, mobbing, bleeds, mobbed, acted = zip(*self.fighters, strict=True)
        left, earlier, everyone = list(stamina), list(mobbed), len(stamina)
        party, foes = list(range(self.party)), list(range(self.party, everyone))
        for rounds in range(1, MOST_ROUNDS + 1):
            for attackers, targets in ((party, foes), (foes, party)):
                for attacker in attackers:
                    if rounds == 1 and acted[attacker]:
                        continue
                    if targets is foes:
                        struck = foes[: sweeps[attacker]]
                    else:
                        first = int(uniform() * len(party))
                        struck = (party[first:] + party[:first])[: sweeps[attacker]]
                    for target in struck:
                        keep, damage = blows[attacker][target]
                        face = int(uniform() * SIDES)
                        if keep:
                            face = keep(face, int(uniform() * SIDES))
                        left[target] -= damage[mobbing[target][earlier[target]]][face]
                        earlier[target] += 1
                        if left[target] <= 0:
                            targets.remove(target)
                    if not targets:
                        return _ending(party, rounds)
            earlier = [0] * everyone
            if any(bleeds):
                left = [points - lost for points, lost in zip(left, bleeds, strict=True)]
                party, foes = ([it for it in side if left[it] > 0] for side in (party, foes))
                if not (party and foes):
                    return _ending(party, rounds)
        return Ending(None, MOST_ROUNDS, tuple(party))

    def exact(self) -> Work[Endings] | None:
        return self._duel() if len(self.fighters) == 2 else None

    def _duel(self) -> Work[Endings]:
        """Neither's dice depend on the other's stamina, so each is followed on its own."""
        hero, foe = self.fighters
        mine, theirs = Counter({hero.stamina: 1}), Counter({foe.stamina: 1})
        endings: Counter[Ending] = Counter()
        for rounds in range(1, MOST_ROUNDS + 1):
            won, lost = _ending([0], rounds), _ending([], rounds)
            throws_to_come = THROWS ** (2 * (MOST_ROUNDS - rounds))
            theirs, felled = _after(theirs, _blow(hero, foe, 1, rounds))
            endings[won] += felled * mine.total() * THROWS * throws_to_come
            mine, fell = _after(mine, _blow(foe, hero, 0, rounds))
            mine, bled_out = _after(mine, Counter({hero.bleeds: 1}))
            endings[lost] += (fell + bled_out) * theirs.total() * throws_to_come
            theirs, felled = _after(theirs, Counter({foe.bleeds: 1}))
            endings[won] += felled * mine.total() * throws_to_come
            yield
        endings[Ending(None, MOST_ROUNDS, (0,))] = mine.total() * theirs.total()
        return +endings


def _ending(party: list[int], rounds: int) -> Ending:
    """If the last of both sides bleed out together, nobody is left to have won."""
    return Ending(Side.PARTY if party else Side.FOES, rounds, tuple(party))


def _blow(attacker: Fighter, target: Fighter, place: int, rounds: int) -> Counter[int]:
    if rounds == 1 and attacker.acted:
        return Counter({0: THROWS})
    return attacker.blows[place].ways(target.mobbing[target.mobbed_by if rounds == 1 else 0])


def _after(staminas: Counter[int], damages: Counter[int]) -> tuple[Counter[int], int]:
    """The ways to be left with each stamina, and the ways to fall."""
    left: Counter[int] = Counter()
    for (stamina, ways), (damage, throws) in product(staminas.items(), damages.items()):
        left[max(stamina - damage, 0)] += ways * throws
    return left, left.pop(0, 0)
