"""A tap never lands on what has just come to lie under the finger. Others count, however quick."""

import pytest

from companion.play.record import Record
from tests.support.parties import with_samples

GAPS = [0.13, 0.3, 0.53]


@pytest.fixture
def player():
    return with_samples("umbral", size=(360, 640))


def campaigns(player):
    return len(list(player.session.library.all()))


@pytest.mark.parametrize("gap", GAPS)
def test_a_second_tap_does_not_delete_the_next_campaign(player, gap):
    others = {record.id: record for record in (Record.blank("umbral"), Record.blank("umbral"))}
    player.act(lambda: player.session.replace(others))
    player.tap("Menu", "Campaigns", "Delete this campaign").hurry("Delete this campaign", gap)
    assert campaigns(player) == 2
    player.tap("Delete this campaign")
    assert campaigns(player) == 1


@pytest.mark.parametrize("gap", GAPS)
def test_a_second_tap_on_a_characters_delete_does_not_switch_character(player, gap):
    player.tap("Characters", "More for Dorn", "Delete").hurry("Iria", gap)
    assert player.character.name == "Bruna"
    assert player.tap("Iria").character.name == "Iria"


@pytest.mark.parametrize("gap", GAPS)
@pytest.mark.parametrize(
    ("game", "caster", "editing"),
    [("umbral", "Iria", ["Saved", "Fire dart"]), ("gilde", "Albrecht", ["Fireball", "Edit"])],
)
def test_a_second_tap_on_a_spells_delete_casts_nothing(game, caster, editing, gap):
    player = with_samples(game, size=(360, 640)).switch_to(caster)
    player.tap("Spells", *editing, "Delete").hurry("Cast", gap)
    assert player.session.latest is None
    assert player.tap("Cast").session.latest is not None


def test_a_double_tap_on_one_button_counts_once_and_a_later_tap_counts(player):
    player.tap("Roll +").hurry("Roll +", 0.2)
    assert player.session.record.journal.length == 1
    player.hurry("Roll +", 0.3)
    assert player.session.record.journal.length == 2


def test_a_double_tap_spends_breath_once(player):
    player.will_roll(2, 3, 4).tap("Roll +", "Reroll").hurry("Reroll")
    assert player.character.breath == 2


def test_quick_taps_on_controls_that_stayed_put_all_count(player):
    player.will_roll(9).tap("15").hurry("Roll +", 0.1)
    assert player.session.latest.result.roll.threshold == 15
    player.hurry("Undo", 0.1)
    assert player.session.latest is None


def test_a_quick_tap_on_a_new_screen_counts_while_the_first_button_is_still_there(player):
    player.tap("Sheet", "Rolls").hurry("Roll +", 0.1)
    assert player.session.latest is not None


def test_undo_can_be_tapped_as_fast_as_one_likes(player):
    player.tap("Roll +", "Roll +", "Roll +", "Undo").hurry("Undo", 0.1).hurry("Undo", 0.1)
    assert player.session.record.journal.length == 0


def test_a_held_key_rolls_once(player):
    for _ in range(10):
        player.now += 0.05
        player.controller.press("R")
    assert player.session.record.journal.length == 1
