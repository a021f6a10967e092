from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules.umbral import HouseRules, Spell
from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.actions.progress import Buy, GainMilestone, SpendMilestones
from companion.rules.umbral.actions.rune import Carve
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.actions.time import BeginEpisode
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.progress import (
    Advance,
    ProgressReason,
    Verdict,
    can_buy,
    milestone_price,
)
from companion.rules.umbral.samples import SampleWord, with_sample_party
from companion.rules.umbral.traits import Path, Thread, Trade
from tests.rules.umbral.table import Table, listed, refused


def test_a_blank_sheet():
    hero = Character()
    assert (hero.stamina, hero.defence, hero.essence(), hero.breath) == (10, 9, 3, 3)
    assert hero.attack() == 8


def test_the_numbers_of_the_sheet():
    hero = Character(
        vigor=3,
        dexterity=1,
        will=2,
        armour=2,
        threads=listed(Thread(grade=1), Thread(grade=3)),
        trades=listed(Trade(grade=2)),
        weapons=listed(Weapon(wielding="dexterity"), Weapon(trade=1)),
    )
    assert (hero.max_stamina, hero.defence, hero.max_essence()) == (16, 12, 8)
    assert (hero.attack(), hero.attack(hero.weapons[0])) == (13, 9)
    assert hero.max_essence(HouseRules(essence_pool="all_threads")) == 9


def test_raising_an_attribute_shows_at_once():
    hero = Character().with_stamina(7).with_essence(1).but(vigor=1, will=2)
    assert (hero.stamina, hero.essence()) == (9, 3)


def test_lowering_an_attribute_and_raising_it_again_loses_nothing():
    hero = Character(vigor=3).with_stamina(2).but(vigor=0)
    assert (hero.stamina, hero.but(vigor=3).stamina) == (0, 2)


@given(st.integers(-99, 99), st.integers(-20000, 20000))
def test_resources_stay_in_bounds_under_any_edit(score, value):
    hero = Character(vigor=score, will=score).with_stamina(value).with_essence(value)
    assert 0 <= hero.stamina <= hero.max_stamina
    assert 0 <= hero.essence() <= hero.max_essence()


@pytest.mark.parametrize("fields", [{"breath": 4}, {"breath": -1}, {"armour": 5}, {"debt": -1}])
def test_impossible_numbers_are_refused(fields):
    with pytest.raises(ValueError, match=next(iter(fields))):
        Character(**fields)


def test_links_to_what_is_deleted_are_cut():
    hero = Character(
        trades=listed(Trade()),
        weapons=listed(Weapon(trade=1)),
    )
    assert hero.but(trades=()).weapons[0].trade is None


def test_spells_follow_a_renamed_thread():
    hero = Character(threads=listed(Thread(name="Fire")), spells=listed(Spell(thread="fire")))
    assert hero.with_thread(hero.threads[0].but(name="Flame")).spells[0].thread == "Flame"


@pytest.mark.parametrize(
    ("advance", "prices"),
    [
        (Advance.TRADE, [1, 1, 1, 2]),
        (Advance.ATTRIBUTE, [1, 1, 1, 3]),
        (Advance.THREAD, [1, 1, 1, 1]),
    ],
)
def test_milestone_prices(advance, prices):
    assert [milestone_price(advance, current) for current in range(4)] == prices
    with refused(ProgressReason.AT_THE_TOP, top=4):
        milestone_price(advance, 4)
    assert milestone_price(advance, 4, HouseRules(top_grade=5)) == prices[-1]


def test_spending_milestones():
    table = Table(
        Character(milestones=9, will=3, trades=listed(Trade(grade=3)), paths=listed(Path()))
    )
    spend = partial(table.do, SpendMilestones, who=1)
    spend(advance=Advance.ATTRIBUTE, name="will")
    spend(advance=Advance.TRADE, item=1)
    spend(advance=Advance.PATH, item=1)
    spend(advance=Advance.THREAD, name="Ice")
    spend(advance=Advance.FEAT, name="Quick")
    hero = table.hero
    assert (hero.will, hero.trades[0].grade, hero.paths[0].level) == (4, 4, 2)
    assert (hero.thread("ice").grade, hero.feats[0].name, hero.milestones) == (1, "Quick", 1)
    table.edit(vigor=3)
    with refused(ProgressReason.NOT_ENOUGH_MILESTONES, needs=3, has=1):
        spend(advance=Advance.ATTRIBUTE, name="vigor")


def test_what_money_buys():
    assert [can_buy(2, price) for price in range(1, 7)] == [
        Verdict.YOURS,
        *[Verdict.DROPS_A_TIER] * 2,
        *[Verdict.NEEDS_A_SCENE] * 2,
        Verdict.OUT_OF_REACH,
    ]


def test_a_drop_lasts_until_the_next_milestone():
    table = Table(Character(money=3))
    assert table.do(Buy, who=1, price=4, name="Horse").tier == 2
    assert table.do(Buy, who=1, price=4, name="Cart").answer is Verdict.NEEDS_A_SCENE
    with refused(ProgressReason.NOT_FOR_SALE, above=4):
        table.do(Buy, who=1, price=6)
    table.do(BeginEpisode)
    assert (table.hero.money_tier, [each.name for each in table.hero.gear]) == (2, ["Horse"])
    assert table.do(GainMilestone, who=1).tiers_regained == 1
    assert (table.hero.money_tier, table.hero.milestones) == (3, 1)


def test_the_samples_use_every_word_and_can_do_what_they_keep():
    asked = set()
    campaign = with_sample_party(Campaign(), lambda word: asked.add(word) or word.value)
    assert asked == set(SampleWord)
    _, mage, priest, smith = campaign.characters
    attempts = [
        *(Cast(who=mage.id, spell=spell) for spell in mage.spells),
        *(Pray(who=priest.id, prayer=prayer) for prayer in priest.prayers),
        *(Carve(who=smith.id, inscription=design) for design in smith.designs),
    ]
    assert [each.preview(campaign).refusal for each in attempts] == [None] * 7
    twice = with_sample_party(campaign, str)
    assert twice.bestiary == campaign.bestiary
