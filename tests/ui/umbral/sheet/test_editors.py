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
    player.type("Name", "Pernás").tap("Dwarf", "Raise Vigor", "Raise Vigor", "Raise Will")
    player.tap("Add a trade").type("Trade", "Miner").tap("Raise Grade · Miner")
    player.tap("Add a thread").type("Thread", "Stone")
    player.tap("Add: Two-hander", "Miner 2")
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
    player = sheet(rules={"extra_attributes": ["Wits"]}).tap("Edit the sheet", "Large")
    player.tap("Vigor: 1").enter(-1).tap("Raise Wits", "Back")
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
    weapon = player.tap(re.compile(f"^{kind}.*Potency")).character.weapons[0]
    assert weapon.potency == potency
    assert weapon.name.startswith(kind)


def test_a_weapon_keeps_its_own_name_and_every_field_can_be_set(sheet):
    player = sheet().tap("Sword", "Two-hander", "Vigor", "Long", "Raise Potency")
    player.tap("The trade only grazes it").type("Notes", "Notched")
    assert "written: 6" in player.text
    assert "Attack = 8 + 1 Vigor + 1 Tracker (half)" in player.text
    weapon = player.character.weapons[0]
    assert (weapon.name, weapon.potency, weapon.long, weapon.notes) == ("Sword", 7, True, "Notched")
    assert player.tap("No trade").character.attack() == 9


def test_deleting_a_weapon_closes_its_editor(sheet):
    player = sheet().tap("Sword", "Delete Sword")
    assert not player.app.panels
    assert "No weapons yet" in player.text


def test_gear(sheet):
    player = sheet().tap("Gear", "Add gear").type("Name", "Rope").tap("Raise How many", "Back")
    assert "Rope ×3" in player.tap("Raise Rope", "Back").text
    assert player.tap("Gear", "Rope", "Delete Rope").character.gear == ()


def test_feats_paths_and_notes(sheet):
    player = sheet().tap("Feats and paths", "Add a feat").type("Name", "Keen").type("Notes", "Ears")
    player.tap("Back", "Add a path").type("Name", "Warden").tap("Raise Level", "Back", "Back")
    assert "Keen · Warden 2" in player.text
    player.tap("Notes").type("Notes", "<b>Owes</b>\n{3} silver").tap("Back")
    assert "<b>Owes</b> {3} silver" in player.text
    assert player.character.feats[0].notes == "Ears"
