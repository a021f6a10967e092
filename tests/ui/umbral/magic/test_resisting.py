import pytest

from companion.ui.kit.base import walk
from companion.ui.kit.button import Button
from companion.ui.kit.layout import Column
from tests.support.magic import nobody

SENSE = "Cast +5: Sense warmth"


def offers_resisting(player):
    card = next(each for each in player.widgets(Column) if each.key == "result")
    return any(isinstance(each, Button) and each.label == "Resist" for each in walk(card))


@pytest.mark.parametrize(
    ("spell", "face", "offered"),
    [(SENSE, 9, True), (SENSE, 1, False), ("Cast +5: Fire dart", 9, False)],
)
def test_only_a_harmless_spell_that_took_hold_offers_it(mage, spell, face, offered):
    assert offers_resisting(mage.will_roll(face).tap(spell)) is offered


def test_an_elder_cannot_be_resisted_but_a_child_can(priest):
    assert offers_resisting(priest.will_roll(9, 9).tap("Magnitude: Favour", "Pray +5"))
    assert not offers_resisting(priest.tap("To whom", "Elder", "Invoke +5"))


def test_the_target_rolls_against_the_casters_total(mage):
    mage.will_roll(9, 11).tap(SENSE, "Resist")
    assert mage.button("Other").selected
    mage.tap("Bruna", "Soldier 2", "Resist +3")
    assert "14 against 14" in mage.text
    assert "Takes hold" in mage.text.split("\n")
    mage.tap("Lower")
    assert [each.breath for each in mage.campaign.characters] == [2, 3, 3, 3]
    assert mage.character.essence() == 7


@pytest.mark.parametrize(
    ("face", "outcome"), [(3, "Overwhelms"), (4, "Takes hold"), (10, "Weakened")]
)
def test_the_bands_are_six_wide(face, outcome):
    player = nobody().tap("Resist", "The caster's total: 12").enter(9)
    assert outcome in player.will_roll(face).tap("Resist +0").text.split("\n")


@pytest.mark.parametrize(
    ("magic", "advantage"), [("Torrent", True), ("Pulse", True), ("Prayer", False), ("Rune", False)]
)
def test_dwarves_resist_the_torrent_and_the_pulse(mage, magic, advantage):
    mage.switch_to("Dorn").tap("Resist", magic).will_roll(4, 9).tap("Resist +")
    assert ("Advantage: Dwarf" in mage.text) is advantage
    assert (mage.button(magic).caption == "Advantage") is advantage


def test_a_resisted_spell_is_not_rerolled_behind_the_resisters_back(mage):
    mage.will_roll(5, 9, 12, 12).tap(SENSE, "Resist", "Bruna", "Resist +1", "Back", "Open rolls")
    mage.tap("Reroll", nth=-1)
    assert "this would have gone differently: Bruna" in mage.app.toast
    assert mage.character.breath == 3
