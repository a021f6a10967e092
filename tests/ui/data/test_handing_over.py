"""Belongings, foes and encounters between two phones, which share nothing but a QR code."""

import pytest

from companion.play.games import GAMES, rules_of
from companion.rules.edits import set_fields
from companion.rules.encounter.table import Group, Prepared
from companion.rules.model import add
from companion.rules.umbral import Inscription, Rune, Spell
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.carving import Carving
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.objects import Binding, RunedObject, Work
from companion.rules.umbral.traits import Trade
from tests.support.parties import with_samples
from tests.support.phones import phone, scan, shown, with_camera

RUNES = tuple(Rune(family="khorn", function=it) for it in ("sarr", "drakh", "vohr"))
CARVING = Carving(inscription=Inscription(material="steel", runes=RUNES))
AXE = Weapon(id=1, name="Axe", carving=CARVING, trade=1)
SPARK = Binding(id=1, name="Spark", spell=Spell(potency=1), uses=2, uses_left=2)


def own_phone(name, **sheet):
    hero = Character(id=1, name=name, identity=name, vigor=2, **sheet)
    return with_camera(phone("umbral", Campaign(characters=(hero,)))).tap("Sheet")


def test_a_three_rune_axe_arrives_with_its_trade_in_three_taps():
    dorn = own_phone("Dorn", weapons=(AXE,), trades=add((), Trade(name="Smith", grade=1)))
    trades = add((), Trade(name="Cook", grade=1), Trade(name="Soldier", grade=3))
    ana = own_phone("Ana", trades=trades)
    assert "Axe leaves the sheet of Dorn.\nProtection −1" in dorn.tap("Axe", "Give to…").text

    ana.taps = 0
    assert scan(ana, shown(dorn)).button("Soldier 3").caption == "+5"
    assert ana.button("Take it with no trade").caption == "+2"
    (axe,) = ana.tap("Soldier 3").character.weapons
    assert ana.taps == 3
    assert (axe.carving, axe.trade, ana.character.protection) == (CARVING, trades[1].id, 1)
    assert ana.tap("Undo").character.weapons == ()

    assert dorn.restart().character.weapons == (AXE,)
    assert dorn.tap("They have it").character.weapons == ()
    assert dorn.app.panels == []


def test_a_trade_may_only_graze_it():
    code = shown(own_phone("Dorn", weapons=(AXE,)).tap("Axe", "Give to…"))
    ana = scan(own_phone("Ana", trades=add((), Trade(name="Cook", grade=3))), code)
    assert ana.tap("The trade only grazes it").button("Cook 3").caption == "+3"
    assert ana.tap("Cook 3").character.weapons[0].grazes
    assert scan(ana, code).button("Cook 3").caption == "+5"


@pytest.mark.parametrize(
    ("shelf", "thing"),
    [
        ("objects", RunedObject(id=1, name="Horn", **dict(CARVING))),
        ("works", Work(id=1, name="Bell", rule="No one lies near it.")),
    ],
)
def test_an_object_arrives_whole_in_three_taps_and_a_second_scan_warns(shelf, thing):
    code = shown(own_phone("Dorn", **{shelf: (thing,)}).tap(thing.name, "Give to…"))
    ana = own_phone("Ana")
    ana.taps = 0
    assert "already has" not in scan(ana, code).text
    (arrived,) = getattr(ana.tap("Put it on the sheet").character, shelf)
    assert (arrived.but(id=1), ana.taps) == (thing, 3)
    assert "Ana already has one just like it." in scan(ana, code).text


def test_a_binding_keeps_its_makers_essence_locked_and_can_come_home():
    iria, ana = own_phone("Iria", bindings=(SPARK,)), own_phone("Ana")
    locked = f"{SPARK.essence} essence is locked until the last use."
    assert locked in iria.tap("Spark", "Give to…").text
    assert "bound by Iria" in scan(ana, shown(iria)).text
    assert ana.tap("Put it on the sheet").character.bindings[0].locked == 0
    assert iria.tap("They have it").character.bindings[0].locked == SPARK.essence

    scan(iria, shown(ana.tap("Spark", "Give to…"))).tap("Put it on the sheet")
    assert iria.character.bindings == (SPARK,)
    assert ana.tap("They have it").character.bindings == ()


def test_a_gilde_weapon_goes_to_another_phone_or_to_a_friend_on_this_one():
    party = with_samples("gilde").campaign
    giver, (first, second) = phone("gilde", party).tap("Sheet"), party.characters[0].weapons
    giver.tap(first.name, "Give to…", "Someone on another phone")
    assert f"{first.name} leaves the sheet of" in giver.text
    taker = scan(with_camera(phone("umbral", Campaign())), shown(giver))
    assert "This is for Gilde, where you have no character yet." in taker.text
    assert taker.tap("Put it on the sheet").character.weapons[0].but(id=first.id) == first

    giver.tap("They have it", second.name, "Give to…", party.characters[1].name)
    assert giver.character.weapons == ()
    assert giver.campaign.characters[1].weapons[-1].but(id=second.id) == second


@pytest.fixture(params=GAMES)
def master(request):
    party = with_samples(request.param).campaign
    groups = (Group(entry=it.id, count=2 + at) for at, it in enumerate(party.bestiary[:2]))
    prepared = add((), Prepared(name="Ambush", notes="They flee.", groups=tuple(groups)))
    return phone(request.param, party.but(prepared=prepared, foes=())).tap("Table")


@pytest.fixture
def colleague(master):
    game = master.session.record.game
    return with_camera(phone(game, rules_of(game).campaign())).tap("Table")


def names(items):
    return [item.name for item in items]


def test_an_encounter_brings_its_kinds_and_never_comes_twice(master, colleague):
    first, second = names(master.campaign.bestiary[:2])
    code = shown(master.tap("Ambush", "Share"))
    assert f"2 × {first}, 3 × {second}" in scan(colleague, code).text
    colleague.tap("Import")
    assert scan(colleague, code).button("Import").why_not == "There is nothing new in it"
    colleague.tap("Back", "Back", "Start: Ambush")
    assert (len(colleague.campaign.foes), colleague.campaign.prepared[0].notes) == (5, "They flee.")
    assert names(colleague.campaign.bestiary) == [first, second]


@pytest.mark.parametrize("choice", ["Keep both", "Replace mine"])
def test_a_kind_of_the_same_name_is_replaced_only_when_asked(master, colleague, choice):
    first, second = names(master.campaign.bestiary[:2])
    code = shown(master.tap("Ambush", "Share"))
    ours = scan(colleague, code).tap("Import").campaign.bestiary[0].id
    colleague.act(lambda: colleague.app.do(set_fields(("bestiary", ours), notes="Mine")))
    assert f"added as “Ambush 2, {first} (2)”" in scan(colleague, code).text
    table = colleague.tap(choice, "Import").campaign
    if choice == "Keep both":
        assert names(table.bestiary) == [first, second, f"{first} (2)"]
        assert table.bestiary[0].notes == "Mine"
        assert table.prepared[1].groups[0].entry == table.bestiary[2].id
    else:
        assert (names(table.bestiary), names(table.prepared)) == ([first, second], ["Ambush"])
        assert table.bestiary[0].notes == master.campaign.bestiary[0].notes
    assert "Already here" in scan(colleague, code).text


def test_a_kind_of_foe_joins_the_bestiary(master, colleague):
    kind = master.campaign.bestiary[0]
    master.tap("Add foes", f"Edit {kind.name}", "Share")
    assert master.app.screens.encounter().numbers(kind) in scan(colleague, shown(master)).text
    (arrived,) = colleague.tap("Import").campaign.bestiary
    assert (arrived.but(id=kind.id), colleague.campaign.foes) == (kind, ())
