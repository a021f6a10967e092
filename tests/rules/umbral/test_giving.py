import pytest

from companion.rules.refusal import Reason
from companion.rules.umbral import Spell
from companion.rules.umbral.actions.bindings import DiscardBinding, UseBinding
from companion.rules.umbral.actions.giving import Give, PartWith, Receive
from companion.rules.umbral.belongings import Belonging, Parcel, packed
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.objects import Binding, ObjectReason
from companion.rules.umbral.traits import Thread, Trade
from tests.rules.umbral.table import Table, listed, refused, runed

RUNES = runed("sarr", "vohr", "nokh", denies="stunned", hungry=True).carving
GIVER = Character(
    identity="giver",
    will=3,
    encumbrance=2,
    threads=listed(Thread(grade=2)),
    trades=listed(Trade(name="Miner", grade=2)),
    weapons=listed(Weapon(name="Axe", trade=1, grazes=True, carving=RUNES)),
    bindings=listed(Binding(name="Wand", spell=Spell(potency=2), uses=2, uses_left=2)),
)
TAKER = Character(identity="taker", vigor=1, trades=listed(Trade(name="Cook"), Trade(grade=3)))
AXE, WAND = Belonging(shelf="weapons", id=1), Belonging(shelf="bindings", id=1)


def test_a_runed_weapon_changes_hands_whole_with_the_trade_that_the_receiver_picks():
    table = Table(GIVER, TAKER)
    table.do(Give, who=1, belonging=AXE, to=2, trade=2)
    giver, taker = table.campaign.characters
    (axe,) = taker.weapons
    assert (giver.weapons, giver.protection) == ((), 0)
    assert (axe.name, axe.carving, taker.protection, taker.attack(axe)) == ("Axe", RUNES, 1, 12)


def test_a_trade_that_is_gone_refuses_the_whole_gift():
    table = Table(GIVER, TAKER)
    with refused(Reason.GONE):
        table.do(Give, who=1, belonging=AXE, to=2, trade=7)
    assert table.hero.weapons == GIVER.weapons


def test_the_giver_is_told_what_goes_with_it():
    campaign = Table(GIVER).campaign
    assert PartWith(who=1, belonging=AXE).loss(campaign) == (1, 1, ("stunned",), 0)
    assert PartWith(who=1, belonging=WAND).loss(campaign) == (0, 0, (), 4)


def test_a_parcel_travels_as_text_and_names_no_trade_of_the_giver():
    parcel = Parcel.model_validate_json(packed(GIVER, AXE).model_dump_json())
    elsewhere = Table(TAKER)
    elsewhere.do(Receive, who=1, parcel=parcel)
    (axe,) = elsewhere.hero.weapons
    assert (axe.trade, axe.grazes, axe.carving) == (None, False, RUNES)
    with pytest.raises(ValueError, match="holds one"):
        Parcel()


@pytest.mark.parametrize("ends", [[UseBinding, UseBinding], [DiscardBinding]])
def test_a_binding_locks_its_makers_essence_wherever_it_is(ends):
    table = Table(GIVER, TAKER)
    table.do(Give, who=1, belonging=WAND, to=2)
    with refused(ObjectReason.GIVEN_AWAY):
        table.do(UseBinding, who=1, binding=1)
    wand = table.campaign.character(2).bindings[0].id
    for command in ends:
        assert [each.locked_essence for each in table.campaign.characters] == [4, 0]
        table.do(command, who=2, binding=wand)
    assert table.hero.essence() == 8


def test_a_binding_that_comes_back_is_not_there_twice():
    table = Table(GIVER, TAKER)
    table.do(Give, who=1, belonging=WAND, to=2)
    wand = table.campaign.character(2).bindings[0].id
    table.do(UseBinding, who=2, binding=wand)
    table.do(Give, who=2, belonging=WAND.but(id=wand), to=1)
    assert table.hero.bindings == (GIVER.bindings[0].but(uses_left=1),)
    assert table.campaign.character(2).bindings == ()
