import re
import typing
from dataclasses import replace
from functools import partial
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from companion.play.games import GAMES, rules_of
from companion.play.journal import Journal
from companion.play.library import Library
from companion.play.notes import TitleEpisode, WriteNote
from companion.play.session import Session
from companion.rules.edits import of_character, set_fields
from companion.rules.model import Frozen
from companion.rules.umbral.actions.time import BeginEpisode
from companion.ui.data import files
from companion.ui.engine.games import screens_of
from companion.ui.journal.markdown import escaped
from companion.ui.journal.screens import journal
from companion.ui.journal.view import View
from companion.ui.kit import i18n
from tests.support.parties import with_samples
from tests.support.player import Player
from tests.support.store import MemoryStore

HOSTILE = "<script>alert(1)</script> **[a](b)** &amp; `x` | Ñuño"
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


class Read(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def saved(monkeypatch):
    contents = []
    monkeypatch.setattr(
        files, "save_file", lambda _app, _name, data, then=None: contents.append(data.decode())
    )
    return contents


def renamed(player, name):
    player.act(lambda: player.app.do(set_fields(of_character(player.app.who), name=name)))
    return player


def test_rolls_and_changes_are_listed_by_scene_with_their_arithmetic():
    player = with_samples("umbral").will_roll(9, 3, 4).tap("Roll +3", "Reroll")
    player.tap("Menu", "New scene", "Menu", "Journal", "Every roll")
    assert player.text.index("Episode 1 · Scene 2") < player.text.index("Episode 1 · Scene 1")
    assert "4 (best of two) + 3 Vigor" in player.text
    assert "Bruna · Breath: 3 → 2" in player.tap("Bruna · Vigor check").text


def test_the_filter_keeps_one_characters_entries():
    player = with_samples("umbral").tap("Roll +")
    other = player.campaign.characters[1].name
    player.switch_to(other).tap("Roll +", "Menu", "Journal", "Everyone", "Bruna")
    assert "Bruna · Vigor check" in player.text
    assert f"{other} · Vigor check" not in player.text


def test_a_long_journal_is_read_only_as_far_as_it_is_shown(monkeypatch):
    player = with_samples("umbral").tap("Roll +")
    record, library = player.session.record, player.session.library
    library.set(record.id, replace(record, journal=Journal(recent=record.journal.recent * 10_000)))
    library.flush()
    read, read_page = [], library.store.read_page
    monkeypatch.setattr(
        library.store, "read_page", lambda page: read.append(page) or read_page(page)
    )
    player.tap("Menu", "Journal")
    assert len(set(read)) <= 11
    read.clear()
    player.tap("Every roll", *["Older"] * 8)
    assert len(set(read)) == 1


def with_scenes(count):
    """A journal of `count` entries, each in a scene of its own."""
    player = with_samples("umbral").tap("Roll +")
    record, library = player.session.record, player.session.library
    entries = tuple(record.journal.recent[0].but(scene=scene + 1) for scene in range(count))
    library.set(record.id, replace(record, journal=Journal(recent=entries)))
    library.flush()
    return player


def scenes_shown(player):
    return [int(scene) for scene in re.findall(r"^Episode 1 · Scene (\d+)$", player.text, re.M)]


@pytest.mark.parametrize("lost", [0, 1])
def test_older_passes_over_a_lost_page_and_repeats_nothing(lost):
    player = with_scenes(210)
    player.session.library.store.pages[player.session.record.journal.pages[lost]] = ()
    read = scenes_shown(player.tap("Menu", "Journal", "Every roll"))
    while "Older" in player.text:
        read += scenes_shown(player.tap("Older"))
    assert read == [scene for scene in range(210, 0, -1) if (scene - 1) // 100 != lost]


def test_an_older_page_holds_still_while_the_journal_grows():
    player = with_scenes(40).tap("Menu", "Journal", "Every roll", "Older")
    renamed(player, "Brunhilde")
    assert scenes_shown(player) == list(range(25, 10, -1))


@pytest.mark.parametrize(
    ("game", "language", "heading"),
    [
        ("umbral", "es", "Episodio 1 · Escena 1"),
        ("gilde", "en", "Game night 1 · Scene 1"),
        ("gilde", "de", "Session 1 · Szene 1"),
    ],
)
def test_each_game_has_its_own_word_for_an_evening(game, language, heading, saved):
    player = renamed(with_samples(game, language), "Ana")
    player.act(player.app.opener(journal, View(story=False, edits=True)))
    assert heading in player.text
    player.tap(re.compile("Markdown"), re.compile("^(Everything|Todo|Alles)"))
    assert "## {}\n\n### {}".format(*heading.split(" · ")) in saved[0]


def test_the_export_is_markdown_in_which_names_stay_text(saved):
    player = renamed(with_samples("umbral"), HOSTILE).will_roll(9).tap("Roll +3")
    player.tap("Menu", "Journal", "Save as Markdown", "Everything")
    page = Read(MARKDOWN.render(saved[0]))
    assert page.tags == {"h1", "h2", "h3", "ul", "li", "strong"}
    assert f"{HOSTILE} · Vigor check: Success" in page.text
    assert "9 (d12) + 3 Vigor" in page.text


@pytest.mark.parametrize("part", ["The story", "Every roll", "Everything"])
def test_the_export_holds_no_control_characters(part, saved):
    nasty = "A\x1b[2J\x00\x07\x9b\u202ena 👩\u200d🚀"
    player = renamed(with_samples("umbral"), nasty).will_roll(12).tap("Roll +")
    player.act(lambda: player.app.do(WriteNote(text=f"{nasty}\n{nasty}", who=1)))
    player.tap("Menu", "Journal", "Save as Markdown", part)
    assert "2J na 👩\u200d🚀" in saved[0]
    assert {each for each in saved[0] if not each.isprintable()} <= set("\n\u200d\u00a0")


def test_the_story_s_export_has_every_episode_in_order_under_its_title(saved):
    player = with_samples("umbral")
    for command in (
        WriteNote(text="First"),
        BeginEpisode(),
        WriteNote(text="Second"),
        TitleEpisode(episode=1, title="The *ford*"),
    ):
        player.act(partial(player.app.do, command))
    player.tap("Menu", "Journal", "Save as Markdown", "The story")
    pattern = r"## Episode 1 · .*: The \\\*ford\\\*\n\n- First\n\n## Episode 2 · \S+\n\n- Second\n$"
    assert re.search(pattern, saved[0])


def test_the_export_has_a_rerolled_roll_once(saved):
    player = with_samples("umbral").will_roll(2, 9, 4).tap("Roll +3", "Reroll")
    player.tap("Menu", "Journal", "Save as Markdown", "Everything")
    assert saved[0].count("Vigor check") == 1
    assert "Vigor check: **Success**" in saved[0]


@pytest.mark.parametrize(
    ("taps", "title", "name"),
    [
        (["Save as Markdown", "Everything"], "", ""),
        (["Save as Markdown", "The story"], " (story)", "story-"),
        (
            ["Everyone", "Iria", "Save as Markdown", "Every roll"],
            " (only Iria, no edits)",
            "only-iria-no-edits-",
        ),
    ],
)
def test_a_filtered_export_says_so_in_its_title_and_its_name(taps, title, name, monkeypatch):
    saved = []
    monkeypatch.setattr(files, "save_file", lambda _app, *file: saved.extend(file))
    with_samples("umbral").tap("Roll +", "Menu", "Journal", *taps)
    assert saved[0] == f"companion-journal-{name}umbral.md"
    assert saved[1].decode().splitlines()[0] == f"# Journal of Umbral{title}"


def test_the_journal_of_one_who_seldom_acts_opens_on_their_entries():
    player = with_samples("umbral").switch_to("Iria").tap("Roll +").switch_to("Bruna").tap("Roll +")
    record, library = player.session.record, player.session.library
    hers, others = record.journal.recent
    library.set(record.id, replace(record, journal=Journal(recent=[hers, *[others] * 2000])))
    assert "Iria · Vigor check" in player.tap("Menu", "Journal", "Everyone", "Iria").text
    assert "Older" not in player.text


@given(st.text("ab1 \n\t\\`*_[]()<>#|~&!$@=:;./+-w", min_size=1).filter(str.strip))
def test_any_text_comes_through_markdown_as_it_was(text):
    page = Read(MARKDOWN.render(f"- {escaped(text)}"))
    assert page.tags == {"ul", "li"}
    assert page.text.strip() == " ".join(text.split())


@pytest.mark.parametrize("game", GAMES)
def test_the_printed_sheet_needs_no_other_file_and_keeps_text_as_text(game, saved):
    player = renamed(with_samples(game), HOSTILE)
    player.act(lambda: player.app.do(set_fields(of_character(player.app.who), notes=HOSTILE)))
    player.tap("Menu", "Print the sheet", "Save file")
    page = Read(saved[0])
    assert not page.tags & {"script", "link", "img", "a"}
    assert page.text.count(HOSTILE) == 3, "in the title, the heading and the notes"
    assert all(weapon.name in page.text for weapon in player.character.weapons)


def stored_fields(annotation, seen):
    if isinstance(annotation, type) and issubclass(annotation, Frozen) and annotation not in seen:
        seen.add(annotation)
        for name, field in annotation.model_fields.items():
            yield name
            yield from stored_fields(field.annotation, seen)
    for argument in typing.get_args(annotation):
        yield from stored_fields(argument, seen)


@pytest.mark.parametrize("game", GAMES)
def test_every_stored_field_has_a_name_in_the_journal(game):
    rules = rules_of(game)
    fields = {rules.shown_as.get(name, name) for name in stored_fields(rules.campaign, set())}
    shared = {"id", "name", "characters", "deleted", "house_rules", "episode", "scene"}
    shared |= {"identity", "colour", "emblem", "waiting"}
    # A rune or an extra attribute is reported whole, and not field by field.
    whole = {"family", "function", "denies", "detail", "value", "amount"}
    with i18n.speaking("de"):
        unnamed = {name for name in fields if screens_of(game).field_name(name) == name}
    assert unnamed - shared - whole == set()


@pytest.mark.parametrize(
    ("text", "written"),
    [("9 (d12) + 3", "9 (d12) + 3"), ("12) Ana", r"12\) Ana"), ("1. Ana 2. x", r"1\. Ana 2. x")],
)
def test_a_number_is_escaped_only_where_it_could_start_a_list(text, written):
    assert escaped(text) == written


def test_an_entry_has_one_line_for_all_that_joined_a_list():
    player = Player(Session(Library(MemoryStore())), first_start=True).tap(
        "Look around", "Menu", "Journal", "Every roll", "Show edits"
    )
    lines = player.tap(re.compile("4 characters added")).text.splitlines()
    assert "4 characters added (Bruna, Iria, Anxo, Dorn)" in lines
    assert (
        "Bestiary: +\u00a0Goblin, +\u00a0Bandit, +\u00a0Wolf, +\u00a0Troll, +\u00a0Dragon" in lines
    )
