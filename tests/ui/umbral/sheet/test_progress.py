import re

import pytest

from companion.rules.model import add
from companion.rules.umbral.traits import Path, Thread


def raising(name):
    return re.compile(rf"^{name}\n\d →")


@pytest.mark.parametrize(
    ("name", "price"), {"Vigor": 1, "Will": 3, "Tracker": 2, "Fire": 1, "Warden": 1}.items()
)
def test_advances_cost_what_is_written(sheet, name, price):
    threads, paths = add((), Thread(name="Fire", grade=3)), add((), Path(name="Warden", level=3))
    player = sheet(milestones=5, threads=threads, paths=paths).tap("Milestones", raising(name))
    assert player.character.milestones == 5 - price
    assert f"{name} {2 if name == 'Vigor' else 4}\nSpent: {price} milestone" in player.text


def test_what_cannot_be_bought_says_why(sheet):
    player = sheet(milestones=2, vigor=4).tap("Milestones")
    assert player.button(raising("Will")).why_not == "needs 3"
    assert player.button("Vigor\n4").why_not == "at the top"
    assert player.button("Feat").why_not == "name it first"


@pytest.mark.parametrize("kind", ["Feat", "Trade", "Thread", "Path"])
def test_something_new_costs_one(sheet, kind):
    hero = sheet(milestones=1).tap("Milestones").type("Its name", "Owl ").tap(kind).character
    assert (getattr(hero, f"{kind.lower()}s")[-1].name, hero.milestones) == ("Owl", 0)


@pytest.mark.parametrize(
    ("price", "verdict"),
    [
        (1, "It is yours"),
        (2, "You drop a tier"),
        (3, "You drop a tier"),
        (4, "It takes a scene"),
        (5, "It takes a scene"),
        (6, "Out of reach"),
    ],
)
def test_can_i_buy_this(sheet, price, verdict):
    player = sheet().tap("Money", "Its tier").enter(price)
    assert player.text.count(verdict) == 2
    assert ("too dear" in player.text) == (price == 6)


def test_the_price_list_follows_the_buyers_tier(sheet):
    bands = "You drop a tier\n{}\nIt takes a scene\n{}\nOut of reach\n≥ {}"
    assert "It is yours\n0–1\n" + bands.format("2–3", "4–5", 6) in sheet().tap("Money").text
    penniless = sheet(money=0).tap("Money").text
    assert bands.format("0–1", "2–3", 4) in penniless
    assert "It is yours" not in penniless


def test_money_drops_and_returns_with_the_next_milestone(sheet):
    player = sheet().tap("Money").type("What is it?", "Mule").tap("Buy")
    assert (player.character.money_tier, player.character.gear[0].name) == (1, "Mule")
    assert "Money is at tier 1 until the next milestone." in player.text
    assert "back to 2 at the next milestone" in player.text
    player.tap("Back", "Milestones", "Gain a milestone")
    assert (player.character.money_tier, player.character.milestones) == (2, 1)
    assert "Money rises 1 tier again." in player.text


def test_a_purchase_that_needs_a_scene_changes_nothing(sheet):
    player = sheet().tap("Money", "Its tier").enter(4).type("What is it?", "Ship")
    before = player.character
    assert player.tap("Ask for a scene").character == before
