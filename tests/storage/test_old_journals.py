"""Format 1's played campaigns open whole, and their journals say all that they said then.

`journal.jsonl` is how release 1 worded each entry. Words may change; numbers and names may not.
"""

import dataclasses
import json
import re
from functools import cache

import pytest

from companion.play.games import GAMES
from companion.play.library import Library
from companion.play.transfer import everything
from companion.rules.campaign import Result
from companion.storage.exporting import to_file
from companion.storage.folder import FolderStore
from companion.storage.importing import read
from companion.ui.engine.games import screens_of
from companion.ui.kit import i18n
from companion.ui.results.changes import change_lines, report_of
from tests.storage.support import SAMPLES

pytestmark = pytest.mark.parametrize("game", GAMES)

KINDS = {"umbral": 28, "gilde": 18}
"""Both have the tray's, which makes 45."""


def played(game, name):
    return SAMPLES / game / "played" / name


@cache
def stored(game):
    return json.loads(played(game, "campaigns.json").read_bytes())["campaigns"]


@cache
def imported(game):
    return read(played(game, "campaigns.json").read_bytes())


def leaves(value, key=None):
    """Each plain value, with the name of its field."""
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, dict):
        for name, item in value.items():
            yield from leaves(item, name)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from leaves(item, key)
    else:
        yield key, value


def names_in(data):
    found = leaves(data)
    return {value for key, value in found if key and key.endswith("name") and value}


def facts(text, names):
    return {*re.findall(r"\d+", text), *(name for name in names if name in text)}


def test_the_folder_the_export_and_the_code_hold_the_same(game):
    store = FolderStore(played(game, "folder"), read_only=True)
    library = Library(store)
    assert to_file(everything(library)) == to_file(imported(game))
    assert read(played(game, "campaigns.txt").read_bytes()) == everything(library, journals=False)
    assert store.notices() == []


def test_every_name_and_note_of_a_campaign_is_still_there(game):
    for old, record in zip(stored(game), imported(game).records, strict=True):
        texts = {value for key, value in leaves(old["campaign"]) if key in ("name", "notes")}
        kept = {value for _key, value in leaves(record.campaign.model_dump(mode="json"))}
        assert texts - {""} <= kept


def test_every_kind_of_result_is_there_and_can_be_read(game):
    screens_of(game).load_wording()
    entries = [entry for entry in imported(game).records[0].journal.recent if entry.kind]
    assert len({entry.kind for entry in entries}) == KINDS[game]
    for entry in entries:
        assert report_of(screens_of(game), entry), Result.by_kind[entry.kind](**entry.data)
        assert entry.result(), Result.by_kind[entry.kind](**entry.data)


def test_the_journal_shows_every_fact_that_it_showed(game):
    screens, lost = screens_of(game), []
    lines = played(game, "journal.jsonl").read_text(encoding="utf-8").splitlines()
    entries = zip(stored(game)[0]["journal"], imported(game).records[0].journal.recent, strict=True)
    for line, (old, entry) in zip(lines, entries, strict=True):
        then = json.loads(line)
        with i18n.speaking("en"):
            shown = [report_of(screens, entry), list(change_lines(screens, entry))]
        now = " | ".join(str(value) for key, value in leaves(shown) if key != "sides")
        before, names = " | ".join([*then["report"], *then["changes"]]), names_in(old)
        missing = facts(before, names) - facts(f"{entry.actor_name} | {now}", names)
        if missing or (then["changes"] and not then["report"] and not shown[1]):
            lost.append(f"{sorted(missing)} of “{before}” in “{now}”")
    assert not lost, "\n".join(lost)
