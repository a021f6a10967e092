"""What a newcomer meets first, and the taps that common things take."""

import pytest

from companion.play.library import Library
from companion.play.session import Session
from companion.rules.umbral.states import State
from companion.ui.kit.base import walk
from companion.ui.kit.button import Button
from companion.ui.kit.field import Field
from companion.ui.kit.layers import Announced
from companion.ui.kit.layout import Column
from companion.ui.kit.odds import OddsBar
from companion.ui.kit.picture import Token
from companion.ui.kit.theme import TARGET
from tests.support.parties import with_samples
from tests.support.player import Player
from tests.support.store import MemoryStore


@pytest.fixture
def newcomer():
    return Player(Session(Library(MemoryStore())), size=(360, 640))


@pytest.fixture
def player():
    return with_samples("umbral")


def labels(player):
    return [button.label for button in player.widgets(Button)]


@pytest.mark.parametrize("tab", ["Rolls", "Sheet", "Spells", "Runes", "Table"])
def test_the_first_state_takes_two_taps_from_any_tab(player, tab):
    player.tap(tab).tap("Change states", "Stunned")
    assert player.character.states == (State.STUNNED,)


def test_the_main_button_tells_of_an_edge_that_was_not_chosen(player):
    assert player.button("Roll +").caption == ""
    player.tap("Change states", "Stunned", "Back")
    assert player.button("Roll +").caption == "Disadvantage"
    assert player.tap("Advantage").button("Roll +").caption == ""


def test_manoeuvres_are_among_the_rolls_of_one_who_has_a_character(player, newcomer):
    assert player.tap("Fight", "Manoeuvres", "Help", "Iria").campaign.characters[1].turn.helped
    assert "Manoeuvres" not in labels(newcomer.tap("Fight"))


def test_a_blow_at_a_foe_with_no_name_is_titled_by_its_weapon(player):
    assert player.tap("Fight", "Attack +").widgets(Announced)[0].parts()[0].text.strip() == "Sword"
    player.tap("Table", "Add foes", "Wolf", "Fight Wolf", "Attack +")
    assert "Sword · Wolf" in player.text


def test_an_impulse_is_not_offered_again_in_its_scene(player):
    player.will_roll(9).tap("Impulse", "Roll +")
    assert "Reroll" in labels(player)
    assert "Again" not in labels(player)


def test_real_dice_show_the_throw_so_far(player):
    player.tap("Advantage", "My dice", "9")
    assert [token.text for token in player.widgets(Token)] == ["9", "?"]


def test_a_link_is_as_high_as_any_other_target(player):
    assert player.tap("More").button("Read the rule").least_height(1) >= TARGET


def test_the_journal_lists_foes_that_came_together_in_one_line(player):
    player.tap("Table", "Add foes", "3", "Goblin", "Menu", "Journal", "Every roll", "Show edits")
    assert "Foes: +\u00a0Goblin 1, +\u00a0Goblin 2, +\u00a0Goblin 3" in player.text


def test_again_repeats_the_choices(player):
    player.will_roll(2, 9).tap("Dexterity", "Tracker", "15", "Roll +", "Will", "Again")
    assert "12 against 15" in player.text


def test_the_best_grade_offers_no_raise(player):
    assert "Raise" not in labels(player.will_roll(12).tap("6", "Roll +"))


@pytest.fixture
def mage_who_has_cast(player):
    player.tap("Table", "Start a fight", "Iria", "Spells", "Saved")
    return player.will_roll(7, 7, 7).tap("Cast +5: Fire dart")


def test_a_spent_action_lets_a_spell_be_repeated_as_an_extra(mage_who_has_cast):
    assert "as an extra" in mage_who_has_cast.button("Again").caption
    assert mage_who_has_cast.tap("Again").character.essence() == 4


def test_the_spellbook_leads_on_to_the_next_round(mage_who_has_cast):
    assert mage_who_has_cast.tap("Next round", "Cast +5: Fire dart").campaign.round == 2


def test_in_large_print_a_result_scrolls_and_so_cannot_push_the_dock_away():
    player = with_samples("umbral", size=(360, 640))
    player.controller.viewport.text_scale = 1.3

    def body():
        return next(each for each in player.widgets(Column) if each.scrolls)

    player.tap("Roll +")
    first = body()
    assert player.button("Again") in walk(first)
    player.tap("Again")
    assert body().key != first.key


def test_the_first_trade_is_one_tap_from_the_sheet(newcomer):
    newcomer.tap("Sheet", "New character", "Done", "Add a trade")
    assert [field.autofocus for field in newcomer.widgets(Field)] == [True]
    assert newcomer.type("Add a trade", "Cook").tap("Back").button("Cook 1")


def test_what_is_not_rolled_shows_no_odds(player):
    assert player.switch_to("Anxo").tap("Spells", "Prayer", "Favour").widgets(OddsBar)
    assert not player.tap("Grace").widgets(OddsBar)
