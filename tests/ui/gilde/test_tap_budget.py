"""What is done most at the table takes the same few taps from every tab."""

import pytest

from companion.rules.gilde.spell import Spell
from companion.rules.model import add
from tests.ui.gilde.seats import party, seated, shows

TABS = ["Rolls", "Sheet", "Spells", "Table"]


def with_a_dozen_spells():
    campaign = party(goblins=1)
    spells = add((), *(Spell(name=f"Spell {mana}", mana=mana) for mana in range(1, 13)))
    return campaign.with_character(campaign.characters[1].but(spells=spells))


@pytest.mark.parametrize("tab", TABS)
def test_any_of_a_dozen_spells_takes_two_taps_beside_a_half_built_one(tab):
    player = seated(with_a_dozen_spells()).switch_to("Albrecht")
    player.tap("Spells", "New spell", "d6", "Back")
    for mana in range(1, 13):
        player.tap(tab).tap("Spells", f"Cast: Spell {mana}")
        assert player.character.mana == 20 - mana
        player.tap("Undo")


@pytest.mark.parametrize("tab", TABS)
def test_a_status_comes_and_goes_in_two_taps(tab):
    player = seated().tap(tab).tap("Change statuses", "Blind")
    assert player.character.statuses == ("blind",)
    player.tap("Back", tab).tap("Change statuses", "Blind")
    assert player.character.statuses == ()


@pytest.mark.parametrize(
    "taps",
    [
        ("Rolls", "Attack: 1d8+3"),
        ("Sheet", "Attack with Longsword"),
        ("Table", "Attack", "Attack: 1d8+3"),
    ],
)
def test_each_next_turn_takes_one_tap_wherever_the_attack_was_made(taps):
    player = seated(party(goblins=1, fighting=True)).will_roll(1).tap(*taps)
    player.tap("Next turn", "Next turn")
    assert player.campaign.creature(player.campaign.fight.current).name == "Finja"
    assert player.campaign.foes[0].life == 5
    assert player.text.count("Next turn") == 1


def test_a_cast_in_a_fight_offers_the_next_turn():
    player = seated(party(goblins=1, fighting=True)).will_roll(2).tap("Spells", "Use: Shield wall")
    assert player.character.guard == 10
    shows(player.tap("Next turn"), "Albrecht")


def test_an_attack_is_repeated_in_one_tap():
    player = seated().will_roll(2, 5).tap("Sheet", "Attack with Longsword").tap("Again")
    shows(player, "8 damage")
    assert "Next turn" not in player.text
