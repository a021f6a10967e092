import pytest

from companion.rules.model import add
from companion.rules.umbral.objects import RunedObject
from companion.rules.umbral.rune import Fate, Inscription, Rune
from companion.rules.umbral.states import State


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
    assert "Costs corruption: Ring" in player.text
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


def test_a_runed_weapon_is_given_whole(bearer):
    player = bearer("drakh", weapon=1).tap("Ring", "Give to…", "Iria")
    dorn, iria = player.campaign.characters
    assert (dorn.objects, dorn.weapons) == ((), ())
    assert iria.carving_on(iria.weapons[0].id).name == "Ring"
    assert player.app.panels == []
    assert "Iria has it now." in player.text


def test_a_found_object_is_entered_by_hand(smith):
    player = smith("Sheet").tap("Add a runed object").type("Name", "Old maul")
    assert player.character.protection == 0
    player.tap("Rune 1", "Dhurn", "Drakh", "Done", "Equipped")
    player.tap("How it was made", "Sings", "Hungry", "Hammer", "Bone", "Done")
    (found,) = player.character.objects
    assert (found.fate, found.hungry, found.weapon, found.is_working) == (Fate.SINGS, True, 1, True)
    assert player.button("How it was made").caption == (
        "Bone · Common · Sings, hungry · Weapon: Hammer"
    )
    assert player.tap("Delete").character.objects == ()
    assert player.app.panels == []


def test_an_object_that_no_longer_lies_says_what_is_written(bearer):
    player = bearer("sarr", fate="lies").tap("Ring", "Rune 1", "Vohr", "Done")
    assert player.character.protection == 0
    assert player.tap("How it was made", "As written").character.protection == 1


def test_undoing_a_rune_closes_its_panel(bearer):
    player = bearer("sarr").tap("Ring", "Add a rune", "Undo")
    assert "How it was made" in player.text


def test_a_work_is_noted_set_aside_and_given(smith):
    player = smith("Sheet").tap("Add a work of the gods").type("Name", "The Bell")
    player.type("The rule it changes", "Nobody can lie.").tap("Done")
    assert player.button("The Bell").caption == "Nobody can lie."
    assert not player.tap("The Bell is present").character.works[0].present
    dorn, iria = player.tap("The Bell", "Give to…", "Iria").campaign.characters
    assert (dorn.works, iria.works[0].rule) == ((), "Nobody can lie.")
    assert player.switch_to("Iria").tap("The Bell", "Delete").character.works == ()
