import ast
from enum import Enum
from pathlib import Path

import pytest

import companion.ui
from companion.play.games import GAMES, rules_of
from companion.rules.umbral.grades import Bands
from companion.ui.kit.i18n import LANGUAGES, speaking
from companion.ui.reference.book import Kind, entries_of

UI = Path(companion.ui.__file__).parent
SETTINGS = [(game, name) for game in GAMES for name in rules_of(game).house_rules.model_fields]
OTHER_VALUES = {
    "thresholds": (5, 10),
    "bands": Bands(partial=-2, success=1, full=5),
    "resist_bands": Bands(),
    "extra_attributes": ("Wits",),
    "inherited_fear": (9, 10, 11),
    "reach_labels": ("", "", "", "horizon"),
    "duration_labels": ("", "", "", "ages"),
    "scope_labels": ("", "", "", "army"),
    "casting_attribute": "vigor",
}


def lines_of(game, rules, language="en"):
    with speaking(language):
        return [line for entry in entries_of(game).values() for line in entry.lines(rules)]


def reading(game, topic, **house_rules):
    rules = rules_of(game).house_rules(**house_rules)
    with speaking("en"):
        return "\n".join(line.plain for line in entries_of(game)[topic].lines(rules))


def other_values(name, usual):
    if name in OTHER_VALUES:
        return [OTHER_VALUES[name]]
    if isinstance(usual, Enum):
        return [member for member in type(usual) if member is not usual]
    return [not usual] if isinstance(usual, bool) else [usual + 1]


@pytest.mark.parametrize(("game", "name"), SETTINGS)
def test_each_house_rule_shows_in_a_line_that_is_marked_with_it(game, name):
    usual = rules_of(game).house_rules()
    for value in other_values(name, getattr(usual, name)):
        for language in LANGUAGES:
            before = lines_of(game, usual, language)
            after = lines_of(game, usual.but(**{name: value}), language)
            changed = [new for old, new in zip(before, after, strict=True) if old != new]
            assert changed
            assert all(name in line.settings for line in changed)


@pytest.mark.parametrize("game", GAMES)
def test_entries_have_the_same_shape_in_every_language(game):
    rules = rules_of(game).house_rules()
    english, *others = (lines_of(game, rules, language) for language in LANGUAGES)
    for lines in others:
        assert [line.kind for line in lines] == [line.kind for line in english]
    for line in (line for lines in (english, *others) for line in lines):
        assert line.text
        assert bool(line.term) == (line.kind is Kind.ITEM)
        assert set(line.settings) <= set(type(rules).model_fields)


def linked_topics(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "rule_link":
            topic = node.args[1]
            for choice in (topic.body, topic.orelse) if isinstance(topic, ast.IfExp) else (topic,):
                if isinstance(choice, ast.Constant):
                    yield choice.value


@pytest.mark.parametrize("game", GAMES)
def test_every_link_leads_to_an_entry(game):
    elsewhere = set(GAMES) - {game}
    paths = [path for path in UI.rglob("*.py") if path.relative_to(UI).parts[0] not in elsewhere]
    from_screens = {topic for path in paths for topic in linked_topics(path)}
    entries = entries_of(game)
    assert "check" in from_screens
    assert from_screens <= set(entries)
    assert {topic for entry in entries.values() for topic in entry.see} <= set(entries)


@pytest.mark.parametrize(
    ("game", "topic", "expected"),
    [
        ("umbral", "check", "failure up to −4, partial from −3, success from 0, full from 4"),
        ("umbral", "mobbing", "Large: +1 for every 2 earlier attackers, so attacker number 7"),
        ("umbral", "mobbing", "Huge: +1 for every 3 earlier attackers, so attacker number 10"),
        ("umbral", "size", "Tiny: potency ÷ 3"),
        ("umbral", "size", "Boundless: potency × 4, sweeps 4 squares"),
        ("umbral", "spell", "2\u00a0·\u00a04\u00a0·\u00a06\u00a0·\u00a09"),
        ("umbral", "backlash", "by 4 or more"),
        ("umbral", "materials", "Gold, amethyst: resistance −1"),
        ("umbral", "gods", "no priests: Half-elf, Halfling, Ogre, Orc, Goblin."),
        ("gilde", "level", "levels 5, 9, 13 and"),
        ("gilde", "turn", "Shove (2 AP)"),
        ("gilde", "movement", "1.5 metres"),
        ("gilde", "skills", "Intimidation (WIL)"),
    ],
)
def test_the_numbers_are_those_of_the_rules(game, topic, expected):
    assert expected in reading(game, topic)


def test_a_tables_own_words_stay_as_typed():
    own = ("{hand}: $x", "", "", "")
    assert "Reach: 0\u00a0{hand}: $x\u00a0· 1" in reading("umbral", "spell", reach_labels=own)
