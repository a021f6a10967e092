"""A player's own phone, which keeps one sheet and hears the rest from the table."""

import pytest

from companion.rules.umbral.size import Size
from companion.rules.umbral.states import State
from companion.ui.kit import i18n
from companion.ui.kit.i18n import _, pgettext
from tests.support.fights import GOBLIN, fighters
from tests.support.fit import out_of_sight
from tests.support.parties import with_samples


@pytest.fixture
def player():
    return fighters("Ana").tap("Fight")


def test_with_numbers_not_told_an_attack_is_a_total_and_the_damage_for_each_defence(player):
    assert "Total 10" in player.will_roll(8).tap("Attack +2").text
    assert "Defence ≤\u00a06\n8\n7 to 10\n4\n11 to 13\n2\n≥\u00a014\nMiss" in player.text
    assert (player.campaign.foes, player.campaign.waiting) == ((), ())


def test_after_a_defence_one_tap_takes_what_the_game_master_names(player):
    assert "Total 8" in player.will_roll(5).tap("Defend +3").text
    assert player.character.stamina == 14
    assert "stamina 14 → 8" in player.tap("Take 6 damage").text
    assert player.tap("Other damage").enter(9).character.stamina == 5
    assert player.tap("No damage").character.stamina == 14


def test_a_told_foe_is_a_chip_whose_stamina_is_not_kept_here(player):
    player.tap("A foe I was told of").type("Name", "Ogre")
    player.tap("Defence: 9", "Attack: 13", "Potency: 5", "Done")
    assert player.button("Ogre").caption == "9 · 13 · 5"
    for _round in range(3):
        assert "8 damage" in player.will_roll(12).tap("Attack +2", "End my turn", "Undo").text
        player.tap("End my turn")
    assert player.button("Attack +2").caption == "Ogre · against 9"
    assert player.will_roll(10).tap("Defend +3").character.stamina == 9
    assert "Total" in player.will_roll(5).tap("Not told", "Attack +2").text


def test_a_told_foe_is_corrected_by_a_second_tap_and_ends_with_the_scene():
    player = fighters("Ana", foes=[GOBLIN.but(remote=True)]).tap("Fight")
    assert "against 13" in player.tap("Goblin", "Defence: 13", "Done").button("Attack +2").caption
    assert player.tap("Menu", "New scene").campaign.foes == ()


def test_backing_out_of_a_told_foe_leaves_none(player):
    assert player.tap("A foe I was told of", "Defence: 9", "Back").campaign.foes == ()


@pytest.mark.parametrize("size", [Size.NORMAL, Size.HUGE])
def test_mobbing_is_one_tap_whatever_the_size(size):
    player = fighters("Ana", foes=[GOBLIN.but(remote=True, size=size)]).tap("Fight", "Mobbing: +2")
    assert "mobbing +2" in player.button("Attack +4").caption
    assert "against 12" in player.button("Defend +3").caption


def test_end_my_turn_says_what_it_does_and_does_it():
    player = fighters("Ana", hero={"states": [State.BLEEDING]}).tap("Fight", "Charge", "Attack +2")
    assert player.button("End my turn").caption == "bleeding −1 · ends the charge"
    assert "stamina 14 → 13" in player.tap("End my turn").text
    assert not player.character.turn.charged


@pytest.mark.parametrize("told", [True, False])
def test_a_second_round_takes_each_of_four_players_at_most_four_taps(told):
    for _seat in range(4):
        player = fighters("Ana", foes=[GOBLIN.but(remote=True)] * told).tap("Fight")
        for _round in range(2):
            player.taps = 0
            player.will_roll(9, 7).tap("Attack +2", "Defend +3", *["Take 4 damage"] * (not told))
            player.tap("End my turn")
        assert player.taps <= 16 // 4
        assert (player.character.stamina, player.app.tab) == (6, "rolls")


def test_with_no_character_both_bonuses_take_two_taps_and_are_remembered():
    player = fighters().tap("Fight", "Attack bonus", "+8", "Defence bonus", "+6")
    player = player.will_roll(5).tap("Attack +8").restart()
    assert player.button("Attack +8")
    assert player.button("Defend +6")


@pytest.mark.parametrize("foes", [False, True])
def test_attack_and_defend_fit_a_small_phone_in_german(foes):
    player = with_samples("umbral", "de", size=(360, 640))
    with i18n.speaking("de"):
        if foes:
            player.tap(_("Table"), _("Add foes"), "6", "Goblin", _("Rolls"))
        player.tap(_("Fight"), _("Advantage"))
        assert player.button(pgettext("verb", "Defend"))
        hidden = out_of_sight(player.root, 360, 640)
        # A second row of foes may push out the fold of rare choices.
        spared = (_("Assumed"), _("More")) if foes else _("Assumed")
        assert [name for name in hidden if not name.startswith(spared)] == []
