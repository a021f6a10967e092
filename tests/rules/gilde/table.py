"""Small tables for the tests, and a brute-force twin for any odds."""

from collections import Counter
from fractions import Fraction
from functools import partial

from companion.rules.dice.source import FaceNeeded, ScriptedDice
from companion.rules.gilde.actions import turns
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Foe, Side, Who
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.refusal import why_not

HERO = Who(id=1)
FOE = Who(side=Side.FOES, id=1)
OTHER_FOE = Who(side=Side.FOES, id=2)


def table(rules=None, foe=None, **hero):
    return Campaign(
        house_rules=HouseRules(**rules or {}),
        characters=(Character(id=1, name="Hilde", **hero),),
        foes=(Foe(id=1, name="Ork", **foe or {}), Foe(id=2, name="Wolf")),
    )


def fighting(campaign):
    """The hero, then the orc, then the wolf."""
    for who, initiative in ((HERO, 15), (FOE, 10), (OTHER_FOE, 5)):
        campaign, _ = play(turns.SetInitiative, campaign, who=who, initiative=initiative)
    return campaign


def runner(action, **choices):
    return action(**choices).run if isinstance(action, type) else partial(action, **choices)


def play(action, campaign, *faces, **choices):
    """Runs `action`, which has to use exactly these faces."""
    left = iter(faces)
    outcome = runner(action, **choices)(campaign, ScriptedDice(left))
    assert list(left) == []
    return outcome


def refusal(action, campaign, **choices):
    """With no dice given, so a refusal that came after a roll would not show up here."""
    refused = why_not(lambda: play(action, campaign, **choices))
    return refused and refused.reason


def every_way(action, campaign, read, **choices):
    """The odds of `read(result)`, from running the real action on every run of faces."""
    odds = Counter()
    pending = [((), Fraction(1))]
    while pending:
        faces, chance = pending.pop()
        try:
            odds[read(runner(action, **choices)(campaign, ScriptedDice(faces))[1])] += chance
        except FaceNeeded as need:
            pending += [((*faces, n + 1), chance / need.sides) for n in range(need.sides)]
    return dict(odds)
