from fractions import Fraction
from itertools import product

import pytest

from companion.rules import umbral
from companion.rules.dice.source import ScriptedDice
from companion.rules.refusal import why_not
from companion.rules.umbral import Edge, Grade, HouseRules, Inscription, Prayer, Rune, Spell
from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.actions.rune import Carve
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.advice.forge import forge_options, most_runes
from companion.rules.umbral.advice.outlook import Outlook
from companion.rules.umbral.advice.prayers import chance_of, greatest, prayer_options
from companion.rules.umbral.advice.spells import biggest
from companion.rules.umbral.character import Character
from companion.rules.umbral.grades import Bands
from companion.rules.umbral.prayer import Faith, PrayerReason
from companion.rules.umbral.rune import Family, Fate, Material
from companion.rules.umbral.terms import total
from companion.rules.umbral.traits import Thread, Trade
from tests.rules.umbral.table import Table, listed

FACES = range(1, 13)
PRIEST = Character(will=3, trades=listed(Trade(grade=2, devout=True)))


def results(attempt, campaign):
    """The real roll, on every throw of its dice."""
    dice = 1 if attempt.preview(campaign).edge is Edge.NONE else 2
    return [attempt.run(campaign, ScriptedDice(it))[1] for it in product(FACES, repeat=dice)]


def share(outcomes):
    outcomes = list(outcomes)
    return Fraction(sum(outcomes), len(outcomes))


def test_the_options_of_a_mage_worked_out_by_hand():
    options = umbral.spell_options(bonus=5, grade=2, essence=8, edge=Edge.NONE)
    drains = {0: 0, 1: 0, 2: 0, 3: 1, 4: 2, 5: 2, 6: 2, 7: 1, 8: 0}
    assert [(it.steps, it.drain) for it in options] == [
        (steps, drain) for steps, most in drains.items() for drain in range(most + 1)
    ]
    best = biggest(options, Fraction(1, 4))
    assert (best.steps, best.drain, best.threshold, best.cost) == (4, 2, 12, 6)
    assert (best.success, best.backlash) == (Fraction(1, 2), Fraction(1, 4))
    assert biggest(options, Fraction(1, 10)).steps == 1


@pytest.mark.parametrize("edge", Edge)
def test_the_options_are_the_spells_that_can_be_cast_with_their_real_chances(edge):
    rules = {"bands": Bands(partial=-2, success=1, full=5)}
    mage = Character(will=1, threads=listed(Thread(grade=1)))
    campaign, cast_for_real = Table(mage, rules=rules).campaign, []
    for steps, drain in product(range(13), range(3)):
        if why_not(lambda: Spell().sized(steps, drain)):  # noqa: B023
            continue
        cast = Cast(who=1, spell=Spell().sized(steps, drain), edge=edge)
        if not cast.preview(campaign).refusal:
            rolled = results(cast, campaign)
            success = share(it.roll.grade >= Grade.SUCCESS for it in rolled)
            backlash = share(it.backlash is not None for it in rolled)
            cast_for_real.append((steps, drain, rolled[0].roll.threshold, success, backlash))
    options = umbral.spell_options(2, 1, 5, edge, HouseRules(**rules))
    told = [(it.steps, it.drain, it.threshold, it.success, it.backlash) for it in options]
    assert told == cast_for_real


def test_no_spell_has_more_than_twelve_steps_and_none_may_be_safe():
    assert max(it.steps for it in umbral.spell_options(0, 4, 99)) == 12
    assert biggest(umbral.spell_options(0, 1, 0), Fraction(0)) is None


@pytest.mark.parametrize(
    ("bad", "named"),
    [({"essence": -1}, "essence"), ({"grade": 1.5}, "grade"), ({"edge": "luck"}, "luck")],
)
def test_impossible_casters_are_refused(bad, named):
    with pytest.raises(ValueError, match=named):
        umbral.spell_options(**{"bonus": 5, "grade": 2, "essence": 8, **bad})


def test_a_spell_grows_and_shrinks_in_its_own_shape():
    def shape(spell):
        return spell.potency, spell.reach, spell.duration, spell.scope

    dart = Spell(potency=1, reach=1)
    assert [shape(dart.sized(steps, 0)) for steps in (1, 4, 7)] == [
        (1, 0, 0, 0),
        (2, 2, 0, 0),
        (3, 3, 0, 1),
    ]


def test_a_threshold_is_the_sum_of_its_terms():
    rune = Rune(family="khorn", function="sarr")
    for each in (Spell().sized(7, 2), Inscription(material="bone", runes=[rune] * 3)):
        assert each.threshold == total(each.threshold_terms) == 21


@pytest.mark.parametrize(
    ("debt", "chance", "magnitude"), [(0, 25, 3), (0, 50, 2), (4, 50, 1), (5, 25, 0), (0, 90, 0)]
)
def test_the_greatest_prayer_within_a_chance_and_the_cap(debt, chance, magnitude):
    options = prayer_options(Pray(who=1), Table(PRIEST.but(debt=debt)).campaign)
    assert [it.success for it in options] == [1, Fraction(3, 4), Fraction(1, 2), Fraction(1, 4)]
    assert greatest(options, Fraction(chance, 100)).magnitude == magnitude


def test_a_paladin_is_not_advised_a_miracle():
    campaign = Table(PRIEST.but(faith=Faith(calling="paladin"))).campaign
    options = prayer_options(Pray(who=1), campaign)
    assert options[3].refused is PrayerReason.PAST_PALADIN_MAGNITUDE
    assert greatest(options, Fraction(0)).magnitude == 2


def test_a_prayers_chip_counts_the_deaf_the_gift_and_states():
    hero = PRIEST.but(states=["stunned"], faith=Faith(gift="Rain")).marking(deaf=True)
    campaign, prayer = Table(hero).campaign, Prayer(magnitude=2, gift=True)
    outlook, pray = Outlook.of(Pray(who=1).preview(campaign)), Pray(who=1, prayer=prayer)
    real = share(it.roll.grade >= Grade.SUCCESS for it in results(pray, campaign))
    assert chance_of(prayer, outlook, pray.deafness(campaign)) == real == Fraction(1, 4)


def test_the_forges_options_are_what_carving_gives():
    smith = Character(dexterity=3, trades=listed(Trade(grade=2, runic=True)), families=["vael"])
    campaign, carve = Table(smith).campaign, Carve(who=1)
    options = forge_options(Outlook.of(carve.preview(campaign)), carve.inscription, [Family.VAEL])
    assert len(options) == 7 * 3 + 1
    for option in options:
        made = results(carve.but(inscription=option.inscription), campaign)
        fates = [it.made.fate for it in made]
        assert option.works == share(it in (Fate.SINGS, Fate.AS_WRITTEN) for it in fates)
        assert option.lies == share(it is Fate.LIES for it in fates)
        assert option.dies == share(it is Fate.DEAD for it in fates)
        assert option.cost == made[0].days == 2 * option.runes
    assert most_runes(options, Material.IRON, Fraction(1, 4)).runes == 2
    assert most_runes(options, Material.WOOD, Fraction(1, 4)) is None
