from enum import Enum
from pathlib import Path

import pytest

from companion.rules.umbral.house_rules import ASSUMED, HouseRules
from companion.storage.folder import FolderStore
from companion.ui.kit.base import walk
from companion.ui.kit.button import Button
from companion.ui.kit.field import Field
from companion.ui.kit.layout import Column
from companion.ui.umbral.house_rules.topics import TOPICS

ROOT = Path(__file__).resolve().parents[4]


def opened(player, topic):
    player.act(player.app.opener(player.app.screens.house_rules, topic))
    return player


def controls(player, field, kind):
    block = next(each for each in player.widgets(Column) if each.key == field)
    return [each for each in walk(block) if isinstance(each, kind)]


def test_every_house_rule_is_on_the_screen_once():
    shown = [each.field for topic in TOPICS.values() for each in topic.settings]
    assert sorted(shown) == sorted(HouseRules.model_fields)


def test_every_house_rule_is_documented():
    docs = (ROOT / "docs/umbral.md").read_text(encoding="utf-8")
    assert [field for field in HouseRules.model_fields if f"`{field}`" not in docs] == []


@pytest.mark.parametrize("field", HouseRules.model_fields)
def test_each_rule_changes_alone_is_marked_and_resets(sheet, field):
    player = opened(sheet(), field)
    assert "\nassumed\n" in player.text
    assert "\nchanged\n" not in player.text
    for typed in controls(player, field, Field)[:1]:
        player.act(lambda typed=typed: typed.on_change("Wits"))
    for button in [each for each in controls(player, field, Button) if not each.selected][:1]:
        if player.campaign.house_rules == ASSUMED:
            player.act(button.on_tap)
    if field == "thresholds":
        player.enter(7)
    rules = player.campaign.house_rules
    assert rules != ASSUMED
    assert rules.but(**{field: getattr(ASSUMED, field)}) == ASSUMED
    assert "\nchanged\n" in player.text
    assert player.tap("Reset: ").campaign.house_rules == ASSUMED
    assert player.tap("Undo").campaign.house_rules == rules


@pytest.mark.parametrize(
    "field", [name for name in HouseRules.model_fields if isinstance(getattr(ASSUMED, name), Enum)]
)
def test_every_value_of_a_choice_is_on_offer(sheet, field):
    player = opened(sheet(), field)
    reached = set()
    for chip in controls(player, field, Button):
        player.act(chip.on_tap)
        reached.add(getattr(player.campaign.house_rules, field))
    assert reached == set(type(getattr(ASSUMED, field)))


def test_the_assumed_mark_opens_its_topic_and_the_change_shows(sheet):
    player = sheet().tap("Rolls", "Assumed: Threshold", "21", "Remove", "Add a threshold").enter(10)
    assert player.campaign.house_rules.thresholds == (6, 9, 10, 12, 15, 18)
    assert player.tap("Back", "10").button("Roll +1 against 10")


def test_the_last_threshold_cannot_be_removed(sheet):
    assert "Remove" not in opened(sheet(rules={"thresholds": [9]}), "grades").tap("9").text


def test_bands_cannot_cross(sheet):
    player = opened(sheet(), "grades").tap(*["Raise Partial"] * 5)
    assert player.campaign.house_rules.bands.cuts == (-1, 0, 4)
    assert "Failure is a margin of −2 or less." in player.text


@pytest.mark.parametrize("name", ["will", " VOLUNTAD ", "astúcia", " "])
def test_an_attribute_needs_a_name_of_its_own(sheet, name):
    player = opened(sheet("es", rules={"extra_attributes": ["Astucia"]}), "attributes")
    player.type("Nuevo Atributo", name).tap("Añadir")
    assert player.campaign.house_rules.extra_attributes == ("Astucia",)
    assert player.app.toast


def test_removing_an_attribute_keeps_scores_and_stops_casting_with_it(sheet):
    rules = {"extra_attributes": ["Wits"], "casting_attribute": "Wits"}
    player = sheet(rules=rules, extra_attributes=[{"name": "Wits", "value": 2}])
    opened(player, "attributes").tap("Delete Wits")
    assert player.campaign.house_rules == ASSUMED
    assert player.character.attribute("Wits") == 2


def test_the_overview_counts_changes_shares_and_resets_them(sheet, tmp_path):
    player = sheet(rules={"full_damage": "plus_two", "partial_damage": "none"})
    player.tap("Menu", "House rules")
    assert player.button("Damage by grade").name == "Damage by grade, 2 changed"
    assert player.button("Combat").name == "Combat, assumed"
    player.app.host.archive, player.mount = FolderStore(tmp_path), None  # Copying needs a page.
    assert "Scan it" in player.tap("Share the house rules").text
    assert player.tap("Back", "Reset all").campaign.house_rules == ASSUMED
    assert player.button("Reset all").why_not


@pytest.mark.parametrize(("language", "mark"), [("es", "supuesto"), ("de", "angenommen")])
def test_every_topic_opens_in_every_language(sheet, language, mark):
    player = sheet(language)
    for topic in TOPICS:
        assert mark in opened(player, topic).text
