"""For playing an estimate's fights and the real commands on the same dice."""

from random import Random

from companion.rules.encounter.deadliness import estimates
from companion.rules.encounter.matchup import Matchup, foes_standing, party_of


class SameDice:
    """Shows the faces that a skirmish reads from `Random(seed).random`."""

    def __init__(self, seed):
        self.uniform = Random(seed).random

    def roll(self, sides, count=1):
        return tuple(int(self.uniform() * sides) + 1 for _ in range(count))

    def place_among(self, items):
        return int(self.uniform() * len(items))


def finished(work):
    while True:
        try:
            next(work)
        except StopIteration as done:
            return done.value


def matchup_of(campaign, lost=None):
    party = party_of(campaign)
    lost = lost or (0,) * len(party)
    return Matchup(campaign.house_rules, party, foes_standing(campaign), lost, campaign)


def final(matchup, muster):
    return [each for each in estimates(matchup, muster) if each][-1]
