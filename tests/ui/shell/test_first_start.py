import pytest

from companion.play.library import Library
from companion.play.session import Session
from companion.ui.kit import theme
from companion.ui.shell.first_start import is_first_start
from tests.support.parties import with_samples
from tests.support.player import Player
from tests.support.store import MemoryStore

PITCH = "Know your odds before you roll."


@pytest.fixture
def newcomer():
    return Player(Session(Library(MemoryStore())), language=None, first_start=True)


def test_it_says_what_this_is_and_shows_no_odds(newcomer):
    assert PITCH in newcomer.text
    assert "%" not in newcomer.text


@pytest.mark.parametrize(
    ("taps", "game", "tab"),
    [
        (["Work out a spell"], "umbral", "spells"),
        (["Forge a rune"], "umbral", "runes"),
        (["I run the game"], "umbral", "table"),
        (["Gilde", "Work out a spell"], "gilde", "spells"),
        (["Gilde", "Roll a check"], "gilde", "rolls"),
        (["Gilde", "Umbral", "Gilde", "I run the game"], "gilde", "table"),
    ],
)
def test_each_way_in_leads_to_its_tab_and_a_restart_stays_there(newcomer, taps, game, tab):
    assert PITCH not in newcomer.tap(*taps).text
    app = Player(Session(Library(newcomer.session.library.store))).app
    assert (app.session.record.game, app.tab) == (game, tab)
    assert not is_first_start(app, "/")


def test_the_game_brings_its_colours_and_its_calculators(newcomer):
    assert newcomer.app.screens.scheme is theme.AMBER
    assert "Forge a rune" not in newcomer.tap("Gilde").text
    assert newcomer.app.screens.scheme is theme.JADE


def test_the_language_is_taken_at_once_and_the_screen_stays(newcomer):
    assert "Ich leite das Spiel" in newcomer.tap("Deutsch").text
    assert newcomer.app.settings.language == "de"
    assert is_first_start(newcomer.app, "/")


def test_undoing_the_sample_party_does_not_bring_it_back(newcomer):
    assert newcomer.tap("Gilde", "Sample party").character.name == "Brunhild"
    assert newcomer.tap("Undo").button("Redo")


def test_going_back_from_an_import_returns_to_it(newcomer):
    assert "Code or link" in newcomer.tap("Import").text
    assert PITCH in newcomer.tap("Back").text


def test_a_character_is_brought_with_one_tap(newcomer):
    assert (
        newcomer.tap("Bring my character").type("Name", "Teo").tap("Done").character.name == "Teo"
    )
    assert PITCH not in newcomer.text


def test_an_import_link_skips_it(newcomer):
    assert is_first_start(newcomer.app, "/")
    assert not is_first_start(newcomer.app, "/import/abc")


def test_someone_with_a_campaign_from_an_earlier_release_never_sees_it():
    assert not is_first_start(with_samples("umbral").app, "/")
