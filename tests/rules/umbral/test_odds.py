from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules import umbral
from companion.rules.dice.source import ScriptedDice
from companion.rules.umbral import Edge, Grade, HouseRules, Inscription, Prayer, Rune, Spell
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.check import Check, Opposed
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.impulse import (
    Withstand,
)
from companion.rules.umbral.actions.manoeuvres import (
    BreakFree,
    Shove,
)
from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.actions.rune import Carve
from companion.rules.umbral.actions.spell import Cast, Resist
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.grades import BandReason, Bands
from tests.rules.umbral.table import listed, refused

F, P, S, X = Grade


def twin(edge, grade_of):
    """Every pair of dice, with no code of the app's."""
    keep = {Edge.ADVANTAGE: max, Edge.DISADVANTAGE: min, Edge.NONE: lambda a, b: a}[edge]
    counts = Counter(grade_of(keep(a, b)) for a, b in product(range(1, 13), repeat=2))
    return {grade: Fraction(counts[rank], 144) for rank, grade in enumerate((F, P, S, X))}


def band(margin, width=4):
    return 0 if margin <= -width else 1 if margin < 0 else 2 if margin < width else 3


def shifted(rank, by):
    return min(3, max(0, rank + by))


numbers = given(st.integers(-6, 14), st.integers(0, 30), st.sampled_from(Edge))


@numbers
def test_check_odds_match_the_twin(bonus, threshold, edge):
    def grade(die):
        return shifted(band(die + bonus - threshold), (die == 12) - (die == 1))

    assert umbral.check_odds(bonus=bonus, threshold=threshold, edge=edge) == twin(edge, grade)


@numbers
def test_defence_odds_match_the_twin(bonus, attack, edge):
    def grade(die):
        return 3 if die == 1 else shifted(band(attack - die - bonus), -(die == 12))

    assert umbral.defence_odds(bonus=bonus, attack=attack, edge=edge) == twin(edge, grade)


@numbers
def test_resisting_odds_match_the_twin(bonus, total, edge):
    def grade(die):
        return shifted(band(total - die - bonus, width=6), (die == 1) - (die == 12))

    preview = Resist(bonus=bonus, caster_total=total, edge=edge).preview(Campaign())
    assert preview.odds == twin(edge, grade)


def twelfths(*counts):
    return {grade: Fraction(count, 12) for grade, count in zip(Grade, counts, strict=True)}


def test_odds_worked_by_hand():
    # 1–4 fail, 5–7 are partial, 8–11 succeed, 12 is full.
    assert umbral.check_odds(bonus=4, threshold=12) == twelfths(4, 3, 4, 1)
    # The attacker's margin is 9 − die: 1–5 full, 6–9 hit, 10–11 partial, and 12 drops to a miss.
    assert umbral.defence_odds(bonus=3, attack=12) == twelfths(1, 2, 4, 5)
    assert umbral.check_odds(bonus=0, threshold=40) == twelfths(11, 1, 0, 0)
    assert umbral.check_odds(bonus=40, threshold=6) == twelfths(0, 0, 1, 11)


def test_house_rules_move_the_odds():
    wide = HouseRules(bands=Bands(partial=-5, success=0, full=2))
    assert umbral.check_odds(4, 12, rules=wide) == twelfths(2, 5, 2, 3)
    plain = HouseRules(defence_twelve_lowers=False)
    assert umbral.defence_odds(3, 12, rules=plain) == twelfths(0, 3, 4, 5)
    with refused(BandReason.CUTS_OUT_OF_ORDER):
        Bands(partial=1)


@pytest.mark.parametrize("edge", Edge)
def test_an_edge_may_be_given_as_text(edge):
    assert umbral.check_odds(4, 12, edge.value) == umbral.check_odds(4, 12, edge)


RUNE = Inscription(material="bone", runes=[Rune(family="khorn", function="sarr")])


@pytest.mark.parametrize(
    "attempt",
    [
        Check(threshold=9, edge=Edge.ADVANTAGE),
        Opposed(rival_bonus=2),
        Attack(foe=1, edge=Edge.DISADVANTAGE),
        Defence(foe=1),
        Shove(foe=1),
        BreakFree(foe=1),
        Withstand(breath=True),
        Cast(spell=Spell(potency=2)),
        Resist(),
        Pray(prayer=Prayer(magnitude=3)),
        Pray(prayer=Prayer(magnitude=3, elder=True)),
        Carve(inscription=RUNE),
    ],
    ids=lambda attempt: type(attempt).__name__,
)
def test_every_kind_rolls_as_its_preview_says_with_no_character(attempt):
    campaign, attempt = Campaign(foes=listed(Foe())), attempt.but(bonus=3)
    counts = Counter(
        attempt.run(campaign, ScriptedDice(faces))[1].roll.grade
        for faces in product(range(1, 13), repeat=2)
    )
    assert attempt.preview(campaign).odds == {each: Fraction(counts[each], 144) for each in Grade}
