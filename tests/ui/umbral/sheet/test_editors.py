import re

import pytest

from companion.rules.model import add
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.spell import Spell
from companion.rules.umbral.traits import Thread
from companion.ui.kit.field import Field
from tests.support.player import Player
from tests.support.store import session_with


def type_into(player, label, nth, *texts):
    for text in texts:
        field = [each for each in player.widgets(Field) if each.label == label][nth]
        player.act(lambda field=field, text=text: field.on_change(text))


def test_a_newcomer_makes_a_character_on_one_panel():
    player = Player(session_with("umbral", Campaign()), paints=True).tap("Sheet", "New character")
    player.type("Name", "Pernás").tap("Lineage", "Dwarf", "Vigor 2", "Will 1")
    player.type("Add a trade", "Miner").tap("Raise Grade · Miner").type("Add a thread", "Stone")
    player.tap("Add: Two-hander", "Two-hander: Miner 2")
    assert len(player.app.panels) == 1
    hero = player.tap("Done").character
    assert (hero.name, hero.lineage, hero.max_stamina, hero.max_essence()) == (
        "Pernás",
        "dwarf",
        14,
        5,
    )
    assert (hero.weapons[0].potency, hero.attack()) == (6, 12)
    assert player.button("Attack +4")


def test_size_negative_and_extra_attributes(sheet):
    player = sheet(rules={"extra_attributes": ["Wits"]}).tap("Edit the sheet", "Size", "Large")
    player.tap("Vigor: Another number").enter(-1).tap("Wits 1", "Back")
    assert player.character.max_stamina == 8
    assert "Potency 8" in player.text
    assert "Total 6" in player.will_roll(5).tap("Roll Wits +1").text


def test_a_trade_can_be_devout_runic_and_deleted(sheet):
    player = sheet().tap("Edit the trades", "Devout: Tracker", "Runic: Tracker")
    assert (player.character.debt_cap, player.character.family_slots) == (6, 3)
    assert player.tap("Delete Tracker").character.weapons[0].trade is None
    assert player.tap("Undo").character.weapons[0].trade == 1


def test_typing_a_name_undoes_as_one_step(sheet):
    player = sheet().tap("Edit the trades")
    type_into(player, "Trade", 0, "S", "Sc", "Scout")
    assert player.tap("Undo").character.trades[0].name == "Tracker"


@pytest.mark.parametrize("keys", [["", "A", "Ash"], ["Fire", "Fir", "Ash"]])
def test_spells_follow_their_thread_through_any_name_on_the_way(sheet, keys):
    threads = add((), Thread(name="Fire"), Thread(name="Fires"))
    spells = add((), Spell(thread="Fire"), Spell(thread="Fires"), Spell())
    player = sheet(threads=threads, spells=spells).tap("Fires 1")
    type_into(player, "Thread", 1, *keys)
    assert [spell.thread for spell in player.character.spells] == ["Fire", "Ash", ""]


@pytest.mark.parametrize(
    ("kind", "potency"),
    {"Dagger": 2, "Hand": 4, "Two-hander": 6, "Bow": 4, "Crossbow": 5, "Firearm": 7}.items(),
)
def test_each_kind_of_weapon_has_its_written_potency(sheet, kind, potency):
    player = sheet(weapons=()).tap("Add a weapon")
    weapon = player.tap(re.compile(f"^{kind}.*Potency"), "Add").character.weapons[0]
    assert weapon.potency == potency
    assert weapon.name.startswith(kind)


def test_a_weapon_keeps_its_own_name_and_every_field_can_be_set(sheet):
    player = sheet().tap(
        "Sword", "Two-hander", "How it is wielded", "Vigor", "Long", "Raise Potency"
    )
    player.tap("The trade only grazes it").type("Notes", "Notched")
    assert "written: 6" in player.text
    assert "Attack = 8 + 1 Vigor + 1 Tracker (half)" in player.text
    weapon = player.character.weapons[0]
    assert (weapon.name, weapon.potency, weapon.long, weapon.notes) == ("Sword", 7, True, "Notched")
    assert player.tap("No trade").character.attack() == 9


def test_deleting_a_weapon_closes_its_editor(sheet):
    player = sheet().tap("Sword", "Delete Sword")
    assert not player.app.panels
    assert "Weapons" not in player.text


def test_gear_is_on_the_sheet(sheet):
    player = sheet().tap("Add gear", "Raise How many").type("Name", "Rope").tap("Raise How many")
    assert "Rope ×3" in player.tap("Back").text
    assert player.tap("Rope", "Delete Rope").character.gear == ()


def test_feats_paths_and_notes(sheet):
    player = sheet().tap("Add a feat").type("Name", "Keen").type("Notes", "Ears")
    player.tap("Back", "Add a path").type("Name", "Warden").tap("Raise Level", "Back")
    assert "Keen\nEars\nWarden 2" in player.text
    player.tap("Notes").type("Notes", "<b>Owes</b>\n{3} silver").tap("Back")
    assert "<b>Owes</b> {3} silver" in player.text


@pytest.mark.parametrize(
    "add", ["Add gear", "Add a feat", "Add a path", "Add a bond", "Add a flaw"]
)
def test_backing_out_of_something_new_leaves_nothing(sheet, add):
    player = sheet()
    before = player.campaign
    player.tap(add).type("Name", " ").type("Notes", "Later")
    assert player.button("Done").why_not == "name it first"
    assert player.tap("Back").campaign == before
    assert "Notes: Later" in player.tap(add).restart().text


def test_a_trade_exists_from_its_first_letter_and_undoes_as_one(sheet):
    player = sheet(trades=()).tap("Add a trade")
    assert player.type("Add a trade", " ").character.trades == ()
    player.type("Add a trade", "S").type("Trade", "Scout")
    assert [each.name for each in player.character.trades] == ["Scout"]
    assert player.tap("Undo").character.trades == ()


def test_colour_and_emblem_are_chosen_on_the_sheet(sheet):
    hero = sheet().tap("Colour and emblem", "Teal", "Wolf").character
    assert (hero.colour, hero.emblem) == (4, "wolf")
