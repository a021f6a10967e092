"""A step of a migration reaches its values in every kind of document."""

import json

import pytest

from companion.storage.migrations.step import Step, get, migrate, take
from tests.storage.support import SAMPLES


def count(edits, file):
    seen = []
    migrate(json.loads(file.read_bytes()), [edits(seen.append)])
    return len(seen)


@pytest.mark.parametrize(
    ("file", "characters"),
    [("character.json", 1), ("campaigns.json", 5), (f"folder/campaigns/{'a' * 32}.json", 5)],
)
def test_characters_are_reached_deleted_or_not(file, characters):
    file = SAMPLES / "umbral" / file
    assert count(lambda edit: Step("umbral", pieces={"character": edit}), file) == characters
    assert count(lambda edit: Step("gilde", pieces={"character": edit}), file) == 0


def test_a_spell_is_reached_alone_and_in_its_owner():
    def spells(edit):
        return Step(pieces={"spell": edit})

    assert count(spells, SAMPLES / "umbral" / "spell.json") == 1
    assert count(spells, SAMPLES / "umbral" / "campaigns.json") > 1


def test_results_are_reached_in_exports_pages_and_saved_files():
    def casts(edit):
        return Step(results={"umbral.cast": edit})

    played = SAMPLES / "umbral" / "played"
    in_folder = sum(count(casts, file) for file in played.glob("folder/*/*.json"))
    assert in_folder == count(casts, played / "campaigns.json") > 0


def test_fields_are_found_however_they_are_spelled():
    data = {"Max Life": 3}
    assert (get(data, "max_life"), take(data, "max_life"), data) == (3, 3, {})
    assert take(data, "max_life", 7) == 7
