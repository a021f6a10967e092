import pytest

from companion.rules.umbral.house_rules import ASSUMED
from companion.storage.folder import FolderStore


def opened(player, topic):
    player.act(player.app.opener(player.app.screens.house_rules, topic))
    return player


def test_the_assumed_mark_opens_its_topic_and_the_change_shows(sheet):
    player = sheet().tap("Rolls", "Assumed", "The usual thresholds")
    player.tap("21", "Remove", "Add a threshold").enter(10)
    assert player.campaign.house_rules.thresholds == (6, 9, 10, 12, 15, 18)
    assert player.tap("Back", "Back", "10").button("Roll +1 against 10")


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
    assert player.button("Combat").name == "Combat"
    player.app.host.archive, player.mount = FolderStore(tmp_path), None  # Copying needs a page.
    assert "Scan a code" in player.tap("Share the house rules").text
    assert player.tap("Back", "Reset all").campaign.house_rules == ASSUMED
    assert player.button("Reset all").why_not
