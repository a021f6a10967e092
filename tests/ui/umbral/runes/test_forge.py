import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.rune import Family, Fate, Function
from companion.storage.folder import FolderStore
from companion.storage.importing import read
from companion.ui.umbral.runes.glyphs import glyph
from tests.support.magic import give
from tests.support.player import Player
from tests.support.store import session_with


def figures(player):
    """Threshold, days and bags of silver."""
    found = re.search(r"Threshold\n(\d+)\nDays\n(\d+)\nSilver\n(\d+)", player.text)
    return tuple(map(int, found.groups()))


def add_rune(player, family, function):
    return player.tap("Add a rune", family, function, "Add")


def written(thing):
    return [f"{rune.family} {rune.function}" for rune in thing.runes]


def test_each_of_the_49_runes_has_a_drawing_of_its_own():
    drawings = {glyph(family, function, 72).svg for family in Family for function in Function}
    assert len(drawings) == 49
    assert all(ElementTree.fromstring(each).tag.endswith("svg") for each in drawings)


@pytest.mark.parametrize(
    ("material", "threshold"),
    {
        "Amethyst": 6,
        "Gold": 6,
        "Stone": 9,
        "Iron": 9,
        "Steel": 12,
        "Silver": 12,
        "Bone": 15,
        "Wood": 18,
    }.items(),
)
def test_the_threshold_follows_the_material(smith, material, threshold):
    assert figures(smith().tap(material)) == (threshold, 1, 1)


@settings(max_examples=20)
@given(
    material=st.sampled_from([("Gold", -1), ("Stone", 0), ("Silver", 1), ("Bone", 2)]),
    families=st.lists(st.sampled_from(["Khorn", "Vael", "Groth", "Dhurn"]), max_size=2),
)
def test_the_figures_follow_the_written_formula(material, families):
    name, resistance = material
    player = Player(session_with("umbral", Campaign())).tap("Runes", name)
    player.tap("Your rune families", "Khorn", "Vael", "Done")
    for family in families:
        add_rune(player, family, "Vohr")
    cost = 1 + sum(1 if family in ("Khorn", "Vael") else 2 for family in families)
    assert figures(player) == (9 + 3 * len(families) + 3 * resistance, cost, cost)


def test_a_foreign_lame_rune_on_steel_shows_its_price_and_odds(smith):
    player = add_rune(smith().tap("Steel"), "Brenn", "Drakh")
    assert figures(player) == (15, 3, 3)
    assert "9 + 3 for more runes + 3 for the material" in player.text
    assert "Brenn is not one of your families" in player.text
    assert "Brenn is a lame family" in player.text
    assert "only if it is carved on a weapon" in player.text
    # +5 against 15: 1 to 6 fail, 7 to 9 are partial, and the natural 12 is raised to full.
    assert "Failure 50%, Partial 25%, Success 17%, Full 8%" in player.text


def test_what_cannot_be_carved_stays_in_sight_and_says_why(smith):
    player = smith()
    assert player.button("Paper").why_not == player.button("Cloth").why_not == "no runes"
    assert player.tap("Rune 1").button("Zaeth").why_not == "never carved"
    assert player.tap("Done", "Wood").button("Add a rune").why_not == "wood takes one"
    assert (
        player.tap("Iron", "Workmanship", "Common").button("Add a rune").why_not
        == "needs finer work"
    )
    add_rune(player.tap("Fine"), "Sunn", "Lith")
    assert player.button("Wood").why_not == "1 rune"
    assert player.button("Common").why_not == "only 1 rune"
    assert player.button("Add a rune").why_not == "needs finer work"


def test_workmanship_follows_the_runes_until_it_is_chosen(smith):
    player = smith().tap("Workmanship")
    assert player.button("Common").selected
    assert add_rune(player, "Sunn", "Lith").button("Fine").selected
    assert add_rune(player, "Sunn", "Vohr").button("Masterwork").selected
    assert "Add a rune" not in player.text


def test_runes_are_reordered_and_removed(smith):
    player = add_rune(add_rune(smith(), "Sunn", "Lith"), "Vael", "Vohr")
    player.tap("Rune 3", "Position: 1", "Position: 2", "Done")
    player.tap("Rune 1", "Remove the rune").will_roll(9).tap("Carve +5")
    assert written(player.character.objects[0]) == ["vael vohr", "sunn lith"]


@pytest.mark.parametrize(
    ("face", "fate", "words"),
    [
        (11, Fate.SINGS, "The runes sing."),
        (7, Fate.AS_WRITTEN, "It does what is written."),
        (4, Fate.LIES, "the game master changes one position"),
        (3, Fate.DEAD, "The material cracks"),
    ],
)
def test_each_band_has_its_outcome(smith, face, fate, words):
    player = smith().tap("Steel").type("Name of the object", "Bracer")
    player.will_roll(face).tap("Carve +5")
    (made,) = player.character.objects
    assert (made.name, made.fate, made.hungry) == ("Bracer", fate, False)
    assert words in player.text
    assert "It took 1 day and 1 bag of silver." in player.text
    assert player.character.protection == (fate is not Fate.DEAD)
    assert player.tap("Undo").character.objects == ()


def test_a_natural_one_comes_out_hungry(smith):
    player = smith().tap("Gold").will_roll(1).tap("Carve +5")
    (made,) = player.character.objects
    assert (made.fate, made.hungry) == (Fate.LIES, True)
    assert "It comes out hungry" in player.text


def test_a_lie_is_recorded_from_the_result_and_takes_effect(smith):
    player = smith(encumbrance=2).will_roll(2).tap("Carve +5", "The lie")
    player.tap("Rune 1", "Vohr", "Done")
    (made,) = player.character.objects
    assert (written(made), written(made.inscription)) == (["khorn vohr"], ["khorn sarr"])
    assert (player.character.protection, player.character.net_encumbrance) == (0, 1)
    assert "the smith wrote Khorn Sarr" in player.text
    assert "Add a rune" not in player.text
    assert player.tap("Rune 1", "Sarr").character.objects[0].says == ()


def test_breath_saves_an_object_which_is_then_carved_again(smith):
    player = smith().tap("Bone").type("Name of the object", "Horn")
    player.will_roll(2, 10).tap("Carve +5", "Save it")
    assert (player.character.objects[0].fate, player.character.breath) == (Fate.SAVED, 2)
    player.tap("Sheet", "Horn", "Carve again", "Carve +5")
    (made,) = player.character.objects
    assert (made.name, made.fate) == ("Horn", Fate.AS_WRITTEN)
    assert player.button("Carve on").caption == "A new object"


def test_a_saved_object_is_among_what_can_be_carved(smith):
    player = smith().tap("Bone").will_roll(2, 10).tap("Carve +5", "Save it")
    assert player.tap("Iron").button("Carve on").caption == "A new object"
    player.tap("Carve on", "Khorn Sarr").will_roll(5).tap("Carve +5")
    assert [each.fate for each in player.character.objects] == [Fate.AS_WRITTEN]


def test_a_weapon_from_the_sheet_is_carved_once(smith):
    player = smith().tap("Carve on", "Hammer").will_roll(6).tap("Carve +5")
    assert (written(player.character.weapons[0].carving), player.character.objects) == (
        ["khorn sarr"],
        (),
    )
    assert player.tap("Carve on").button("Hammer").why_not == "carved already"


def test_a_new_weapon_with_three_runes_and_an_open_door(smith):
    player = add_rune(add_rune(smith(), "Sunn", "Drakh"), "Khorn", "Kenn")
    player.tap("Workmanship", "Open door", "Carve on", "Dagger")
    assert "Potency 3. A weapon's potency rises by 2." in player.text
    assert "only if it is carved on a weapon" not in player.text
    player.will_roll(10).tap("Carve +5")
    dagger = player.character.weapons[-1]
    assert (dagger.name, dagger.potency) == ("Dagger", 2)
    assert dagger.carving.inscription.potency == 3


def test_a_weapon_that_left_the_sheet_leaves_the_forge(smith):
    player = smith().tap("Carve on", "Hammer")
    assert give(player, weapons=()).button("Carve on").caption == "A new object"


def test_real_dice_and_a_threshold_set_by_hand_hold_for_one_carving(smith):
    player = smith().tap("More", "Threshold").enter(20).tap("My dice", "11")
    assert player.character.objects[0].fate is Fate.DEAD
    assert figures(player)[0] == 9


def test_a_smith_knows_one_family_for_each_grade(smith):
    player = smith().tap("Your rune families")
    assert player.button("Vael").why_not == "at the limit"
    assert player.button("Zaeth").why_not == "never carved"
    player.tap("Khorn", "Vael", "Done")
    assert player.character.families == ("sunn", "vael")
    assert figures(player.tap("Rune 1", "Khorn", "Done")) == (9, 2, 2)


def test_without_a_runic_trade_only_dexterity_is_rolled(smith):
    player = smith().tap("Your rune families", "Runesmith 2")
    assert player.button("Khorn").caption == "past the limit"
    assert figures(player.tap("Done")) == (9, 2, 2)
    assert player.button("Carve +3")


def test_the_forge_works_with_no_character():
    player = Player(session_with("umbral", Campaign())).tap("Runes", "Bonus", "+1")
    assert figures(player) == (9, 1, 1)
    assert figures(player.tap("Your rune families", "Vael", "Done")) == (9, 2, 2)
    assert "It does what is written." in player.will_roll(8).tap("Carve +1").text


def test_a_design_is_kept_edited_carved_and_deleted(smith):
    player = add_rune(smith().tap("Steel"), "Sunn", "Lith").tap("Keep")
    player.type("Name", "Lantern").tap("Gold", "Back")
    assert figures(player)[0] == 15
    player.tap("Designs", "Lantern")
    assert figures(player)[0] == 9
    assert player.will_roll(5).tap("Carve +5").character.objects[0].name == "Lantern"
    player.tap("Delete")
    assert player.character.designs == ()
    assert "No designs yet" in player.text


def test_a_design_is_shared_as_a_code(smith, tmp_path):
    with FolderStore(tmp_path) as store:
        player = smith(archive=store).tap("Keep").type("Name", "Ward").tap("Share")
        shared = read(player.button("Copy code").gesture.text).value
    assert (shared.name, written(shared)) == ("Ward", ["khorn sarr"])


def test_each_character_has_a_forge_of_their_own(smith):
    player = smith().tap("Bone")
    assert figures(player.switch_to("Iria")) == (9, 2, 2)
    assert figures(player.switch_to("Dorn")) == (15, 1, 1)


@pytest.mark.parametrize(
    ("language", "taps", "words"),
    [
        ("es", ("Runas", "Acero", "Tallar +5"), "Costó 1 día y 1 bolsa de plata."),
        ("de", ("Runen", "Stahl", "Ritzen +5"), "Aufwand: 1 Tag, 1 Beutel Silber."),
    ],
)
def test_carving_in_other_languages(smith, language, taps, words):
    assert words in smith(taps[0], language).will_roll(8).tap(*taps[1:]).text


def test_a_threshold_set_by_hand_gives_way_to_a_changed_inscription(smith):
    dorn = smith().tap("More", "Threshold").enter(20)
    assert figures(dorn) == (20, 1, 1)
    assert figures(dorn.tap("Steel")) == (12, 1, 1)


def test_the_chosen_chips_go_by_a_threshold_set_by_hand_which_outlasts_a_change_of_rune(smith):
    dorn = smith().tap("Stone", "More", "Threshold").enter(15)
    assert [dorn.button(each).caption for each in ("Stone", "1 rune", "Steel")] == [
        "25%",
        "25%",
        "50%",
    ]
    assert figures(dorn.tap("Stone", "Rune 1", "Sunn", "Done"))[0] == 15


def test_on_a_small_phone_changing_the_inscription_brings_the_figures_back(smith):
    dorn = smith()
    dorn.controller.viewport.height = 640
    assert "Days" not in dorn.will_roll(9).tap("Carve +5").text
    assert figures(dorn.tap("Bone")) == (15, 1, 1)


def test_a_first_runic_trade_is_added_from_the_families(smith):
    player = smith(trades=(), families=()).tap("Your rune families")
    assert player.button("Khorn").why_not == "no trade"
    player.tap("Add a trade").type("Add a trade", "Engraver").tap("Back", "Khorn", "Done")
    assert figures(player) == (9, 1, 1)
    assert not player.button("Carve +4").why_not


@pytest.mark.parametrize(("target", "weapons"), [("A new object", 1), ("Hammer", 1), ("Dagger", 2)])
@pytest.mark.parametrize("button", ["Again", "Carve +5"])
def test_the_next_carving_is_on_what_breath_saved(smith, target, weapons, button):
    player = smith().tap("Bone", "Carve on", target).will_roll(2, 10)
    player.tap("Carve +5", "Save it", button)
    assert [thing.carving.fate for thing in player.character.runed] == [Fate.AS_WRITTEN]
    assert len(player.character.weapons) == weapons


def test_a_natural_one_that_fails_says_hungry_before_breath_is_spent(smith):
    text = smith().will_roll(1).tap("Carve +5").text
    assert "the object is dead" in text
    assert "It is hungry: if breath saves it" in text


def test_a_failed_carving_can_be_saved_after_a_tap_on_a_material(smith):
    player = smith().tap("Bone").will_roll(2).tap("Carve +5", "Gold").restart().tap("Save it")
    (made,) = player.character.objects
    assert (made.fate, made.inscription.material) == (Fate.SAVED, "bone")


def test_a_new_object_can_be_carved_while_a_saved_one_waits(smith):
    player = smith().tap("Bone").will_roll(2, 10).tap("Carve +5", "Save it")
    assert player.button("Carve +5").caption == "Khorn Sarr"
    player.tap("Carve on", "A new object", "Carve +5")
    assert [each.fate for each in player.character.objects] == [Fate.SAVED, Fate.AS_WRITTEN]


def test_backing_out_of_a_new_rune_leaves_none_and_a_restart_keeps_it(smith):
    player = smith().tap("Add a rune", "Sunn", "Back")
    assert figures(player) == (9, 1, 1)
    assert player.tap("Add a rune", "Vael", "Lith").restart().tap("Add").button("Rune 2: Vael Lith")


def test_materials_and_numbers_of_runes_show_their_chances(smith):
    player, chips = smith(), ("Gold", "Steel", "Wood", "1 rune", "2 runes", "3 runes")
    assert [player.button(it).caption for it in chips] == ["92%", "50%", "8%", "75%", "50%", "25%"]
    assert figures(player.tap("3 runes")) == (15, 3, 3)
    assert (player.button("Gold").caption, player.button("Wood").why_not) == ("50%", "1 rune")


def test_a_smith_with_a_family_to_spare_takes_it_at_the_forge(smith):
    player = smith(families=())
    assert figures(player.tap("Make Khorn one of my families")) == (9, 1, 1)
    assert "one of my families" not in player.text


def test_runes_that_a_smaller_number_cut_off_come_back(smith):
    dorn = add_rune(add_rune(smith(), "Sunn", "Lith"), "Khorn", "Vohr")
    dorn.tap("1 rune", "Sheet", "Runes").restart().tap("2 runes")
    dorn.tap("Compare", "Iron, 1 rune", "To the forge", "Compare", "Iron, 3 runes", "To the forge")
    [thing] = dorn.will_roll(12).tap("Carve +5").character.objects
    assert written(thing.inscription) == ["khorn sarr", "sunn lith", "khorn vohr"]


def test_undoing_a_carving_aims_at_its_weapon_again(smith):
    dorn = smith().tap("Carve on", "Hammer").will_roll(9, 9).tap("Carve +5")
    assert "A new object" in dorn.button("Again").caption
    assert dorn.tap("Undo").button("Carve on").caption == "Hammer"
    assert dorn.tap("Redo").button("Carve on").caption == "A new object"
    hero = dorn.tap("Undo").restart().will_roll(5).tap("Carve +5").character
    assert (hero.weapons[0].carving.fate, hero.objects) == (Fate.AS_WRITTEN, ())


def test_an_undo_leaves_alone_what_was_chosen_after_the_roll(smith):
    dorn = smith().tap("Carve on", "Hammer").will_roll(9).tap("Carve +5", "Bone", "Undo")
    assert (dorn.button("Bone").selected, dorn.button("Carve on").caption) == (True, "A new object")
