"""Both games' house rules go through one screen."""

from enum import Enum
from importlib import import_module
from pathlib import Path

import pytest

from companion.play.games import GAMES, rules_of
from companion.ui.kit.base import walk
from companion.ui.kit.button import Button
from companion.ui.kit.field import Field
from companion.ui.kit.layout import Column
from tests.support.player import Player
from tests.support.store import session_with

DOCS = Path(__file__).resolve().parents[2] / "docs"
RULES = [(game, field) for game in GAMES for field in rules_of(game).house_rules.model_fields]


def topics_of(game):
    return import_module(f"companion.ui.{game}.house_rules.topics").TOPICS


def assumed(game):
    return rules_of(game).house_rules()


def opened(game, topic, language="en"):
    player = Player(session_with(game, rules_of(game).campaign()), language)
    player.act(player.app.opener(player.app.screens.house_rules, topic))
    return player


def controls(player, field, kind):
    block = next(each for each in player.widgets(Column) if each.key == field)
    return [each for each in walk(block) if isinstance(each, kind)]


@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_is_on_the_screen_once_and_documented(game):
    shown = [each.field for topic in topics_of(game).values() for each in topic.settings]
    assert sorted(shown) == sorted(rules_of(game).house_rules.model_fields)
    docs = (DOCS / f"{game}.md").read_text(encoding="utf-8")
    assert [field for field in shown if f"`{field}`" not in docs] == []


@pytest.mark.parametrize(("game", "field"), RULES)
def test_each_rule_changes_alone_is_marked_and_resets(game, field):
    player, usual = opened(game, field), assumed(game)
    assert "\nassumed\n" in player.text
    assert "\nchanged\n" not in player.text
    for typed in controls(player, field, Field)[:1]:
        player.act(lambda typed=typed: typed.on_change("Wits"))
    for button in [each for each in controls(player, field, Button) if not each.selected][:1]:
        if player.campaign.house_rules == usual:
            player.act(button.on_tap)
    if field == "thresholds":
        player.enter(7)
    rules = player.campaign.house_rules
    assert rules != usual
    assert rules.but(**{field: getattr(usual, field)}) == usual
    assert "\nchanged\n" in player.text
    assert player.tap("Reset: ").campaign.house_rules == usual
    assert player.restart().tap("Undo").campaign.house_rules == rules


@pytest.mark.parametrize(
    ("game", "field"), [it for it in RULES if isinstance(getattr(assumed(it[0]), it[1]), Enum)]
)
def test_every_value_of_a_choice_is_on_offer(game, field):
    player, reached = opened(game, field), set()
    for chip in controls(player, field, Button):
        player.act(chip.on_tap)
        reached.add(getattr(player.campaign.house_rules, field))
    assert reached == set(type(getattr(assumed(game), field)))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("language", "mark"), [("es", "supuesto"), ("de", "angenommen")])
def test_every_topic_opens_in_every_language(game, language, mark):
    for topic in topics_of(game):
        assert mark in opened(game, topic, language).text
