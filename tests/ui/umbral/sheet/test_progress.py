import re

import pytest

from companion.rules.model import add
from companion.rules.umbral import Prayer, Spell
from companion.rules.umbral.rune import Inscription, Rune
from companion.rules.umbral.traits import Path, Thread, Trade
from companion.ui.kit.text import Text
from tests.support.parties import with_samples


def raising(name):
    return re.compile(rf"^{name} \d →")


@pytest.mark.parametrize(
    ("name", "price"), {"Vigor": 1, "Will": 3, "Tracker": 2, "Fire": 1, "Warden": 1}.items()
)
def test_advances_cost_what_is_written(sheet, name, price):
    threads, paths = add((), Thread(name="Fire", grade=3)), add((), Path(name="Warden", level=3))
    player = sheet(milestones=5, threads=threads, paths=paths).tap(
        "What helps most?", raising(name)
    )
    assert player.character.milestones == 5 - price
    assert f"{name} {2 if name == 'Vigor' else 4}\nSpent: {price} milestone" in player.text


def test_what_cannot_be_bought_says_why(sheet):
    player = sheet(milestones=2, vigor=4).tap("What helps most?")
    assert player.button(raising("Will")).why_not == "needs 3"
    assert "Vigor 4\nat the top" in player.text
    assert player.button("Feat").why_not == "name it first"


@pytest.mark.parametrize("kind", ["Feat", "Trade", "Thread", "Path"])
def test_something_new_costs_one(sheet, kind):
    hero = sheet(milestones=1).tap("What helps most?").type("Its name", "Owl ").tap(kind).character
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
    player.tap("Back", "What helps most?", "Gain a milestone")
    assert (player.character.money_tier, player.character.milestones) == (2, 1)
    assert "Money rises 1 tier again." in player.text


def test_a_purchase_that_needs_a_scene_changes_nothing(sheet):
    player = sheet().tap("Money", "Its tier").enter(4).type("What is it?", "Ship")
    before = player.character
    assert player.tap("Ask for a scene").character == before


def effects(player):
    """The small print under each advance."""
    rows = (each for each in player.tap("What helps most?").widgets(Text) if "→" in each.text)
    return {
        row.text: row.then[0].text.strip().replace("\u00a0", " ").replace("\n", ", ")
        for row in rows
    }


def test_each_advance_shows_what_it_does_for_this_character(sheet):
    dart = Spell(name="Fire dart", thread="Fire", potency=1, reach=1)
    paths = add((), Path(name="Warden"))
    player = sheet(spells=add((), dart), paths=paths, states=("stunned",))
    shown = effects(player)
    # +5 against 12 needs a 7, and +6 a 6. Being stunned today does not count.
    assert shown["Fire 2 → 3"] == "Fire dart 50 → 58%, +1 essence, opens Forge, Unmake"
    assert shown["Will 3 → 4"] == "Fire dart 50 → 58%, +1 essence"
    assert shown["Dexterity 2 → 3"] == "Sword +5 → +6, +1 Defence"
    assert shown["Vigor 1 → 2"] == "+2 stamina"
    assert shown["Tracker 3 → 4"] == "Sword +5 → +6"
    assert shown["Warden 1 → 2"] == "Your table says what it does."
    assert next(each for each in shown if "→" in each) == "Fire 2 → 3"
    assert player.taps == 1


def test_a_priest_and_a_smith_see_their_prayers_and_designs(sheet):
    ring = Inscription(name="Ring", material="steel", runes=[Rune(family="khorn", function="sarr")])
    player = sheet(
        threads=(),
        trades=add((), Trade(name="Priest", devout=True), Trade(name="Smith", runic=True)),
        weapons=(),
        faith={"calling": "priest"},
        prayers=add((), Prayer(name="Smite", magnitude=2)),
        designs=add((), ring),
    )
    shown = effects(player)
    # Both are against 12: the prayer at +4, the steel ring at +3.
    assert shown["Priest 1 → 2"] == "Smite 42 → 50%, +1 debt cap"
    assert shown["Smith 1 → 2"] == "Ring 33 → 42%, +1 rune family"
    assert "essence" not in shown["Will 3 → 4"]


def test_a_trade_promises_nothing_for_a_weapon_that_it_only_grazes():
    # Half of 2 and half of 3 both round down to 1.
    dorn = with_samples("umbral").switch_to("Dorn").tap("Sheet")
    assert effects(dorn)["Miner 2 → 3"] == "+1 on the rolls that it covers fully"
