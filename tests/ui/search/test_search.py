"""One search for rules, things and the journal."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.play.games import GAMES, rules_of
from companion.play.journal import Journal
from companion.play.notes import WriteNote
from companion.play.record import Record, new_id
from companion.rules.edits import add_item, of_character, set_fields
from companion.rules.encounter.foes import AddFoes
from companion.rules.model import Item
from companion.rules.umbral.actions.attempt import FollowUp
from companion.rules.umbral.actions.check import Check
from companion.rules.umbral.traits import Gear
from companion.ui.kit.i18n import LANGUAGES, _, speaking
from companion.ui.reference.book import chapters_of
from companion.ui.search.matching import folded, holds, words_of
from companion.ui.search.rules import find
from tests.support.parties import with_samples

FIELD = "Rules, notes…"


def topics(game, query):
    return [hit.entry.topic for hit in find(game, rules_of(game).house_rules(), query)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "query", "topic"),
    [
        ("umbral", "combat", "combat"),
        ("umbral", "combate", "combat"),
        ("umbral", "faith", "prayer"),
        ("umbral", "defense", "combat"),
        ("umbral", "armor", "sheet"),
        ("umbral", "debts", "debt"),
        ("umbral", "maneuvers", "manoeuvres"),
        ("umbral", "grappling", "manoeuvres"),
        ("umbral", "atacar", "combat"),
        ("umbral", "Gebete", "prayer"),
        ("umbral", "Zauberkosten", "spell"),
        ("umbral", "Giftschaden", "damage"),
        ("umbral", "backlsh", "backlash"),
        ("gilde", "combat", "attack"),
        ("gilde", "defense", "vitals"),
        ("gilde", "armor", "vitals"),
        ("gilde", "rests", "rest"),
        ("gilde", "how to rest", "rest"),
        ("gilde", "descansar", "rest"),
        ("gilde", "grappling", "holds"),
        ("gilde", "Fernkampfangriff", "attack"),
        ("gilde", "Rettungswürfe", "save"),
    ],
)
def test_a_rule_is_found_however_it_is_spelled_or_inflected(game, query, topic, language):
    with speaking(language):
        assert topic in topics(game, query)[:3]


@pytest.mark.parametrize(
    ("game", "query", "topic", "quoted"),
    [
        ("umbral", "armor", "sheet", "Protection"),
        ("umbral", "Rüstung", "combat", "Defending"),
        ("umbral", "esquivar", "combat", "Defending"),
        ("umbral", "HP", "sheet", "Stamina"),
        ("umbral", "death", "sheet", "at 0 stamina"),
        ("umbral", "fumble", "check", "Natural 12 or 1"),
        ("umbral", "difficulty", "check", "Usual thresholds"),
        ("gilde", "sleep", "rest", "Long rest"),
        ("gilde", "reroll", "guild", "Fate coin"),
    ],
)
def test_a_synonym_quotes_the_line_that_it_stands_for(game, query, topic, quoted):
    rules = rules_of(game).house_rules()
    hit = next(each for each in find(game, rules, query) if each.entry.topic == topic)
    assert quoted in list(hit.entry.lines(rules))[hit.line].plain


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_chapter_s_name_finds_its_entries_and_every_title_its_own(game, language):
    for chapter in chapters_of(game):
        with speaking(language):
            names = _(chapter.title), *(_(entry.title) for entry in chapter.entries)
        assert {entry.topic for entry in chapter.entries} <= set(topics(game, names[0]))
        for entry, title in zip(chapter.entries, names[1:], strict=True):
            assert entry.topic in topics(game, title)


@pytest.mark.parametrize(
    ("query", "text"),
    [("colours", "color"), ("Ñu", "nu"), ("Schwerter", "Langschwert"), ("🗝", "the 🗝 key")],
)
def test_the_same_holds_for_the_player_s_own_words(query, text):
    assert holds(folded(text), words_of(query))


def searching(player, query):
    return player.tap("Search").type(FIELD, query)


def test_gear_notes_spells_objects_and_foes_are_found():
    player = with_samples("umbral")
    for command in (
        add_item((*of_character(1), "gear"), Gear(name="Rope", notes="Cut at the ferry")),
        set_fields(of_character(1), notes="filler " * 500 + "Owes the miller"),
        AddFoes(entry=player.campaign.bestiary[0].id, count=1),
    ):
        player.act(lambda command=command: player.app.do(command))
    assert "Rope\nBruna · Gear\nCut at the ferry" in searching(player, "ferries").text
    assert "Owes the miller" in player.type(FIELD, "miller").text
    assert "Fire dart\nIria · " in player.type(FIELD, "dart").text
    assert "Warding bracer\nDorn · " in player.type(FIELD, "bracer").text
    assert "Foes" in player.type(FIELD, "goblins").text


@pytest.mark.parametrize("game", GAMES)
def test_every_thing_that_is_found_leads_to_a_screen_that_shows_it(game):
    player = with_samples(game, paints=True)
    player.act(lambda: player.app.do(AddFoes(entry=player.campaign.bestiary[0].id, count=2)))
    models = (player.campaign, *player.campaign.characters)
    lists = [value for model in models for _name, value in model if isinstance(value, tuple)]
    for name in {items[-1].name for items in lists if items and isinstance(items[-1], Item)}:
        player.act(player.app.close_all)
        searching(player, name).tap(f"{name}", nth=-1 if name == player.character.name else 0)
        assert FIELD not in player.text
        assert name in player.text, name


def test_a_note_is_found_as_it_reads_now():
    player = with_samples("umbral")
    player.act(lambda: player.app.do(WriteNote(text="The ferryman knows Teo")))
    searching(player, "ferryman").tap("The ferryman").type("Note", "The miller").tap("Done")
    assert "Nothing mentions that" in player.text
    player.type(FIELD, "miller").tap("The miller", "Delete")
    assert "The miller" not in player.text


@pytest.mark.parametrize(("language", "query"), [("en", "bruna will"), ("de", "Wille Probe")])
def test_a_corrected_roll_is_found_once_in_the_reader_s_language(language, query):
    player = with_samples("umbral", language).will_roll(2, 9, 9)
    check = Check(who=1, attribute="will", threshold=12)
    player.act(lambda: player.app.do(check))
    rerolled = check.but(taken=(FollowUp.REROLL,))
    player.act(lambda: player.app.correct(player.session.latest.id, rerolled))
    with speaking(language):
        name, field = _("Search"), _("Rules, notes…")
    assert player.tap(name).type(field, query).text.count("Bruna · ") == 1


def test_of_20_000_entries_only_the_page_with_the_word_is_read(monkeypatch):
    player = with_samples("umbral").tap("Roll +")
    player.act(lambda: player.app.do(WriteNote(text="The ferryman knows Teo")))
    record, library = player.session.record, player.session.library
    roll, note = record.journal.recent
    rolls = library.store.write_page([roll] * 100)
    oldest = library.store.write_page([note, *[roll] * 99])
    library.set(record.id, replace(record, journal=Journal(pages=[oldest, *[rolls] * 199])))
    indexes = {page: library.store.read_index(page) for page in (oldest, rolls)}
    read, read_page = set(), library.store.read_page
    monkeypatch.setattr(library.store, "read_index", indexes.get)
    monkeypatch.setattr(library.store, "read_page", lambda page: read.add(page) or read_page(page))
    assert "The ferryman knows Teo" in searching(player, "ferrym").text
    assert read == {oldest}


def test_another_game_s_rule_shows_that_campaign_s_house_rule():
    player, umbral = with_samples("gilde"), rules_of("umbral")
    campaign = umbral.campaign(name="Mourela", house_rules={"full_damage": "plus_two"})
    other = Record(new_id(), "umbral", campaign)
    player.session.library.set(other.id, other)
    text = searching(player, "weapons and damage").tap("Weapons and damage").text
    assert "2 more (hand weapon: 6)" in text
    assert "house rules of “Mourela”" in text


def test_the_query_survives_a_kill():
    assert "Fire dart" in searching(with_samples("umbral"), "dart").restart().text


@settings(max_examples=40, deadline=None)
@given(st.text(max_size=200))
def test_any_query_is_answered(query):
    searching(with_samples("umbral"), query)
