import pytest

from companion.rules.edits import of_character, set_fields
from companion.rules.model import add
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.objects import RunedObject
from companion.rules.umbral.rune import Fate, Inscription, Rune
from companion.rules.umbral.states import State
from companion.rules.umbral.traits import Trade
from tests.rules.umbral.table import runed


@pytest.fixture
def bearer(smith):
    """Makes Dorn at his sheet, with a ring whose runes have these functions."""

    def make(*functions, sheet=None, **ring):
        runes = [Rune(family="khorn", function=each) for each in functions]
        inscription = Inscription(material="gold", runes=runes)
        objects = add((), RunedObject(name="Ring", inscription=inscription, **ring))
        return smith("Sheet", objects=objects, **sheet or {})

    return make


def test_only_an_equipped_object_guards(bearer):
    player = bearer("sarr")
    assert player.button("Ring").caption == "+1 protection"
    assert player.character.defence == 9 + 3 + 1
    assert player.tap("Equipped: Ring").character.defence == 9 + 3
    assert player.tap("Ring").button("Use").why_not == "not equipped"


def test_nokh_cancels_the_state_that_is_chosen_for_it(bearer):
    player = bearer("nokh", sheet={"states": ("stunned",)})
    assert player.button("Ring").caption == "no state chosen"
    player.tap("Ring", "Rune 1", "Choose the state", "Stunned", "Done")
    assert "Stunned has no effect on the bearer" in player.text
    assert not player.character.suffers(State.STUNNED)
    assert player.tap("Change states").button("Stunned").caption == "cancelled by Nokh"


def test_a_state_does_not_pass_to_another_function(bearer):
    player = bearer("nokh").tap("Ring", "Rune 1", "Choose the state", "Blinded", "Nokh")
    assert player.character.objects[0].runes[0].denies == "blinded"
    assert player.tap("Kenn").character.objects[0].runes[0].denies is None


def test_thaum_holds_back_the_other_runes(bearer):
    player = bearer("sarr", "thaum").tap("Ring", "Rune 2").type("The condition", "At night")
    assert player.tap("Done").button("The condition holds").caption == "At night"
    player.tap("The condition holds")
    assert player.character.protection == 0
    assert player.button("Use").why_not == "condition not met"


def test_a_hungry_lith_gives_advantage_and_charges_for_it(bearer):
    player = bearer("lith", hungry=True).tap("Runes")
    assert "Advantage · +1 corruption" in player.button("Carve +5").caption
    player.will_roll(2, 9).tap("Carve +5")
    assert player.character.objects[-1].fate is Fate.SINGS
    assert player.character.corruption == 1


@pytest.mark.parametrize(("hungry", "corruption"), [(True, 1), (False, 0)])
def test_a_use_costs_corruption_only_if_the_object_is_hungry(bearer, hungry, corruption):
    player = bearer("kenn", hungry=hungry).tap("Ring", "Use")
    assert player.character.corruption == corruption
    assert ("It is hungry: +1 corruption." in player.text) is hungry


def test_a_dead_object_does_nothing(bearer):
    player = bearer("sarr", fate="dead")
    assert (player.button("Ring").caption, player.character.protection) == ("Dead", 0)
    assert player.tap("Ring").button("Use").why_not == "dead"
    assert "+1 protection" not in player.text


@pytest.fixture
def armed(smith):
    """Makes Dorn at his sheet, with runes on his hammer."""

    def make(*functions, **carving):
        hammer = Weapon(name="Hammer", trade=1, carving=runed(*functions, **carving).carving)
        return smith("Sheet", weapons=add((), hammer))

    return make


@pytest.mark.parametrize(
    ("carving", "told"),
    [
        ({}, "Drakh · Lith · Potency 4"),
        ({}, "ignores armour · gives advantage"),
        ({"fate": "dead"}, "Dead"),
        ({"fate": "lies", "hungry": True, "equipped": False}, "Lies · Hungry · Stowed"),
    ],
)
def test_a_runed_weapon_is_one_row_that_tells_all(armed, carving, told):
    player = armed("drakh", "lith", **carving)
    assert told in player.button("Hammer").caption
    assert "Runed objects" not in player.text


def test_a_runed_weapon_is_renamed_and_deleted_whole(armed):
    player = armed("sarr").tap("Hammer", "Khorn Sarr").type("Name", "Maul").tap("Back")
    assert [each.name for each in player.character.runed] == ["Maul"]
    assert (player.character.protection, player.tap("Delete").character.protection) == (1, 0)


def test_a_gift_says_what_leaves_and_the_receiver_picks_the_trade(armed):
    player = armed("sarr")
    scholar = add((), Trade(name="Scholar", grade=3))
    player.act(lambda: player.app.do(set_fields(of_character(2), trades=scholar)))
    player.tap("Hammer", "Give to…")
    assert "Hammer leaves the sheet of Dorn.\nProtection −1" in player.text
    assert player.button("Give it").why_not == "choose who receives it"
    assert player.tap("Iria").button("Scholar 3").caption == "+3"
    dorn, iria = player.tap("Scholar 3", "Give it to Iria").campaign.characters
    assert (dorn.weapons, iria.protection, iria.attack(iria.weapons[0])) == ((), 1, 8 + 3)
    assert player.app.panels == []
    assert "Iria has it now." in player.text


def test_a_found_object_is_entered_by_hand(smith):
    player = smith("Sheet").tap("Add a runed object").type("Name", "Old horn")
    player.tap("Rune 1", "Dhurn", "Vohr", "Done", "Sings", "Hungry", "Bone")
    assert player.character.objects == ()
    (found,) = player.restart().tap("Add").character.objects
    assert (found.fate, found.hungry, found.is_working) == (Fate.SINGS, True, True)
    made = player.tap("Old horn").button("How it was made")
    assert made.caption == "Bone · Common · Sings, hungry"
    assert player.tap("Delete").character.objects == ()
    assert player.app.panels == []


def test_a_found_weapons_runes_are_entered_and_removed(smith):
    player = smith("Sheet").tap("Hammer", "Enter its runes", "Rune 1", "Drakh", "Done", "Add")
    assert player.character.weapons[0].bite == "khorn"
    assert player.tap("Khorn Drakh", "Remove the runes").character.weapons[0].carving is None


@pytest.mark.parametrize(
    "taps",
    [
        ("Add a weapon", "Bow", "Runesmith 2"),
        ("Add a runed object", "Gold"),
        ("Add a work of the gods", "Present"),
        ("Hammer", "Enter its runes", "Gold"),
    ],
)
def test_backing_out_leaves_nothing_behind(smith, taps):
    player = smith("Sheet")
    before = player.campaign
    assert player.tap(*taps, "Back").campaign == before


def test_a_new_weapon_is_added_under_its_kind_or_by_naming_it(smith):
    player = smith("Sheet").tap("Add a weapon", "Bow", "Runesmith 2", "Add")
    player.tap("Add a weapon", "Dagger").type("Name", "Fang").tap("Back")
    armoury = [(each.name, each.potency, each.trade) for each in player.character.weapons]
    assert armoury[1:] == [("Bow", 4, 1), ("Fang", 2, None)]


def test_a_lie_changes_one_position_only(bearer):
    player = bearer("sarr", "lith", fate="lies").tap("Ring", "Rune 1", "Vohr")
    assert "Position" not in player.text
    player.tap("Done", "Rune 2", "Kenn", "Done")
    assert [each.function for each in player.character.objects[0].runes] == ["sarr", "kenn"]


def test_an_object_that_no_longer_lies_says_what_is_written(bearer):
    player = bearer("sarr", fate="lies").tap("Ring", "Rune 1", "Vohr", "Done")
    assert player.character.protection == 0
    assert player.tap("How it was made", "As written").character.protection == 1


def test_undoing_a_rune_closes_its_panel(bearer):
    player = bearer("sarr").tap("Ring", "Add a rune", "Add", "Rune 2", "Undo")
    assert "How it was made" in player.text


def test_a_work_is_noted_set_aside_and_given(smith):
    player = smith("Sheet").tap("Add a work of the gods").type("Name", "The Bell")
    player.type("The rule it changes", "Nobody can lie.").tap("Done")
    assert player.button("The Bell").caption == "Nobody can lie."
    assert not player.tap("The Bell is present").character.works[0].present
    dorn, iria = player.tap("The Bell", "Give to…", "Iria", "Give it").campaign.characters
    assert (dorn.works, iria.works[0].rule) == ((), "Nobody can lie.")
    assert player.switch_to("Iria").tap("The Bell", "Delete").character.works == ()
