import pytest

from companion.rules.model import add
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.objects import Binding, RunedObject
from companion.rules.umbral.rune import Inscription, Rune
from companion.rules.umbral.spell import Spell
from companion.rules.umbral.traits import Gear
from companion.ui.kit.button import Button
from companion.ui.shell.add_character import sample_party
from companion.ui.umbral.sheet.summary import summary
from tests.support.player import Player
from tests.support.store import session_with


def runed(function):
    runes = [Rune(family="khorn", function=function)]
    return add((), RunedObject(name="Belt", inscription=Inscription(material="iron", runes=runes)))


def test_derived_numbers_show_their_formula(sheet):
    assert "12 = 10 + 2 × Vigor 1" in sheet().tap("Stamina").text
    assert "8 = 3 + 3 Will + 2 Fire" in sheet().tap("Essence").text
    text = sheet().tap("Defence").text
    assert "Defence 12\n9 + 2 Dexterity + 1 protection" in text
    assert "Sword: 13\n8 + 2 Dexterity + 3 Tracker" in text


def test_a_plain_fighter_sees_only_what_they_have(sheet):
    text = sheet(threads=()).text
    unused = ("Essence", "Faith", "Debt", "Threads", "Bonds and flaws", "Feats", "Corruption")
    assert [each for each in unused if each in text] == []
    assert text.count("Stamina") == 1


def test_a_state_shows_once_on_the_sheet_and_in_the_strip_elsewhere(sheet):
    player = sheet(states=("bleeding",))
    assert player.text.count("Bleeding") == 1
    assert "Bleeding" in player.tap("Table").text.splitlines()


def test_an_attribute_rolls_in_one_tap_with_no_target(sheet):
    player = sheet().will_roll(9).tap("Roll Will +3")
    assert "Total 12" in player.text
    assert "Success at 9, 12" in player.text


def test_an_attribute_says_that_a_state_will_hinder_it(sheet):
    player = sheet(states=("stunned",))
    assert player.button("Roll Will +3").name == "Roll Will +3, Disadvantage"
    assert "3\nWill\nDisadvantage" in player.text


def test_a_trade_fills_in_the_rolls_tab(sheet):
    player = sheet().tap("Tracker 3")
    assert player.app.tab == "rolls"
    assert player.button("Roll +4 against 12")


def test_a_weapon_opens_the_attack_and_a_thread_starts_a_spell(sheet):
    player = sheet().tap("Attack +5: Sword")
    assert player.app.panels
    assert "Sword" in player.text
    assert sheet().tap("Cast +5: Fire").app.tab == "spells"


def test_a_state_is_two_taps_away(sheet):
    assert sheet().tap("Add a state", "Bleeding").character.states == ("bleeding",)


def test_a_new_episode_gives_breath_back(sheet):
    assert sheet(breath=0).tap("Menu", "New episode").character.breath == 3


def test_with_no_character_it_invites_to_make_one():
    player = Player(session_with("umbral", Campaign())).tap("Sheet")
    assert "No character yet" in player.text


def test_the_summary_names_lineage_and_the_best_grades(sheet):
    assert summary(sheet().character) == "Human · Tracker\u00a03 · Fire\u00a02"


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_the_sample_sheets_stay_light(language):
    player = Player(
        session_with("umbral", sample_party("umbral").run(Campaign(), None)[0]), language=language
    )
    for hero in player.campaign.characters:
        player.switch_to(hero.name).act(lambda: player.app.go("sheet"))
        shell = 13
        assert len(player.widgets(Button)) - shell <= 45


def test_long_lists_do_not_grow_the_tab(sheet):
    gear = add((), *(Gear(name=f"Torch {each}") for each in range(200)))
    assert len(sheet(gear=gear).widgets(Button)) == len(sheet(gear=gear[:7]).widgets(Button))


def test_stamina_takes_damage_heals_and_stays_in_bounds(sheet):
    player = sheet().tap("Stamina: 12 of 12", "Lower Stamina", "Lower Stamina", "Take 4 damage")
    assert player.character.stamina == 6
    assert player.tap("Take damage…").enter(50).character.stamina == 0
    assert player.tap("Heal…").enter(5).character.stamina == 5
    assert player.tap("Refill to 12").character.stamina == 12
    assert player.button("Refill to 12").why_not == "full already"
    assert player.tap("Undo").character.stamina == 5


def test_a_refill_leaves_locked_essence_locked(sheet):
    ring = Binding(name="Ring", spell=Spell(potency=1), uses=3, uses_left=1)
    player = sheet(bindings=add((), ring), essence_spent=4).tap("Essence: 1 of 8")
    assert "3 locked in bindings" in player.text
    assert "Ring holds 3 until its last use." in player.text
    assert player.tap("Refill to 5", "Raise Essence").character.essence() == 5


def test_breath_names_its_uses_and_can_be_set(sheet):
    player = sheet().tap("Breath: 3")
    uses = ["Reroll", "Raise a grade", "Cancel the damage", "+4 against", "no debt", "Save the"]
    assert all(use in player.text for use in uses)
    player.tap("Raised a grade this scene").tap("Breath: 0")
    assert player.character.this_scene.raised_grade
    assert player.button("Declare a detail").why_not == "no breath"


def test_a_detail_costs_one_breath(sheet):
    player = sheet().tap("Breath: 3", "Declare a detail")
    player.type("What is true of the world?", "A ford lies north").tap("Spend 1 breath")
    assert player.character.breath == 2
    assert "A ford lies north\nBacked by Tracker" in player.text


def test_protection_stops_at_four_with_sarr(sheet):
    player = sheet(objects=runed("sarr")).tap("Defence: 13")
    assert player.tap("3").character.defence == 15
    assert (
        "Defence 15\n9 + 2 Dexterity + 4 protection (not counted: +1 Sarr)" in player.tap("4").text
    )


def test_vohr_lightens_encumbrance(sheet):
    player = sheet(objects=runed("vohr"), encumbrance=2).tap("Encumbrance 1")
    assert "3, and 2 with Vohr" in player.tap("Raise Encumbrance").text
    assert player.tap("Raise Corruption").character.corruption == 1


@pytest.mark.parametrize("loss", [("Take 2 damage",), ("Lower Stamina", "Lower Stamina")])
def test_stamina_lost_by_hand_survives_the_reroll_of_a_backlash(sheet, loss):
    player = sheet().will_roll(1, 12, 12)
    player.act(lambda: player.app.do(Cast(who=player.app.who, spell=Spell(potency=1, reach=1))))
    assert player.tap("Stamina", *loss).character.stamina == 12 - 2 - 2
    assert player.tap("Back", "Reroll").character.stamina == 12 - 2
