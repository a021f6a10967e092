import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.play.games import GAMES, rules_of
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import LANGUAGES, speaking
from companion.ui.reference import screens
from companion.ui.reference.book import entries_of
from companion.ui.search.matching import excerpt
from companion.ui.search.rules import find
from tests.support.player import Player
from tests.support.store import session_with

FIELD = "Rules, notes…"


def player_of(game, language="en", paints=False, **house_rules):
    rules = rules_of(game)
    campaign = rules.campaign(house_rules=rules.house_rules(**house_rules))
    return Player(session_with(game, campaign), language=language, paints=paints)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "query", "topic"),
    [
        ("umbral", "reflujo", "backlash"),
        ("umbral", "BACKLASH", "backlash"),
        ("umbral", "Rückstoß", "backlash"),
        ("umbral", "rueckstoss", "backlash"),
        ("umbral", " ruckst", "backlash"),
        ("umbral", "ambito", "spell"),
        ("umbral", "pernas", "gods"),
        ("umbral", "aguante", "sheet"),
        ("umbral", "Aliento", "breath"),
        ("umbral", "lazo peligro", "bonds"),
        ("umbral", "drakh", "families"),
        ("gilde", "korperbeherrschung", "skills"),
        ("gilde", "rettungswurf", "save"),
        ("gilde", "fate coin", "guild"),
        ("gilde", "flanqueo", "attack"),
        ("gilde", "heimlichkeit", "skills"),
    ],
)
def test_a_term_in_any_language_finds_its_entry_first(game, query, topic, language):
    with speaking(language):
        assert find(game, rules_of(game).house_rules(), query)[0].entry.topic == topic


@given(st.text(max_size=20))
def test_any_query_gives_hits_that_point_at_real_lines(query):
    rules = rules_of("umbral").house_rules()
    for hit in find("umbral", rules, query):
        assert 0 <= hit.line < len(list(hit.entry.lines(rules)))


def test_a_spanish_term_leads_to_the_english_entry_and_back():
    player = player_of("umbral").tap("Search").type(FIELD, "reflujo").tap("Backlash")
    assert "each of its steps deals you 1 damage" in player.text
    player.tap("Drain")
    assert "below 12" in player.text
    player.tap("Back", "Back")
    assert f"{FIELD}: reflujo" in player.text


@pytest.mark.parametrize(("game", "order"), [("umbral", "Umbral Gilde"), ("gilde", "Gilde Umbral")])
def test_both_games_are_searched_and_the_open_one_comes_first(game, order):
    player = player_of(game).tap("Search").type(FIELD, "advantage")
    headings = [line[9:] for line in player.text.splitlines() if line.startswith("Rules of ")]
    assert " ".join(headings) == order


def test_a_line_found_far_down_an_entry_comes_first_too():
    player = player_of("gilde").tap("Search").type(FIELD, "stealth").tap("Skills")
    above, whole = player.text.split("The whole rule")
    assert "Stealth" in above
    assert "Stealth" in whole


def test_an_entry_found_by_its_title_is_shown_once():
    player = player_of("umbral").tap("Search").type(FIELD, "backlash").tap("Backlash")
    assert "The whole rule" not in player.text


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("first", "Term: first" + " word" * 19 + "…"),
        ("letzte", "Term: first" + " word" * 19 + "…"),
        ("LAST", "Term: …" + "word " * 19 + "last."),
    ],
)
def test_an_excerpt_holds_the_word_that_was_found(query, shown):
    assert excerpt(f"first{' word' * 40} last.", query, "Term") == shown


def test_a_search_with_no_hits_says_so_and_can_be_cleared():
    player = player_of("umbral").tap("Search").type(FIELD, "spaceship")
    assert "Nothing mentions that" in player.text
    assert player.tap("Clear the search").button("Mobbing")


def test_the_other_games_rule_says_whose_it_is():
    player = player_of("umbral").tap("Search", "Gilde", "Dying")
    assert "a rule of Gilde" in player.text
    assert "assumed" in player.text


def test_a_house_rule_shows_and_its_mark_opens_the_setting():
    player = player_of("umbral", full_damage="plus_two")
    player.tap("Search", "Weapons and damage")
    assert "2 more (hand weapon: 6)" in player.text
    assert player.button("assumed")
    player.tap("house rule")
    assert len(player.app.panels) == 3


@pytest.mark.parametrize("game", GAMES)
def test_every_mark_opens_a_screen_of_house_rules(game):
    player = player_of(game)
    for topic in entries_of(game):
        player.act(player.app.opener(screens.entry, game, topic))
        for mark in [button for button in player.widgets(Button) if button.label == "assumed"]:
            player.act(mark.on_tap)
            assert len(player.app.panels) == 2
            player.act(player.app.close)
        player.act(player.app.close)


@pytest.mark.parametrize("game", GAMES)
def test_every_entry_can_be_drawn(game):
    player = player_of(game, "de", paints=True)
    for topic, entry in entries_of(game).items():
        player.act(player.app.opener(screens.entry, game, topic))
        with speaking("de"):
            assert next(entry.lines(player.campaign.house_rules)).plain in player.text
        player.act(player.app.close)


def test_no_entry_is_loaded_before_the_reference_is_opened():
    code = (
        "import sys; from tests.support.player import Player;"
        "from tests.support.store import session_with;"
        "from companion.rules.umbral.campaign import Campaign;"
        "player = Player(session_with('umbral', Campaign()));"
        "assert not [name for name in sys.modules if name.endswith('.reference')];"
        "player.tap('Search');"
        "assert 'companion.ui.gilde.reference' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
