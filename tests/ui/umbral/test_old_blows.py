"""Format 1 had an Apply step, and its journal must not call damage dealt that never was."""

from companion.storage.importing import read
from companion.ui.engine.games import screens_of
from companion.ui.results.changes import report_of
from tests.storage.support import SAMPLES


def test_an_old_blow_says_whether_its_damage_came_off():
    screens = screens_of("umbral")
    screens.load_wording()
    record = read((SAMPLES / "umbral" / "played" / "campaigns.json").read_bytes()).records[0]
    blows = [entry for entry in record.journal.recent if entry.data.get("damage")]
    kinds = set()
    for entry in blows:
        if "cancel_damage" not in entry.data["taken"]:
            applied = "apply_damage" in entry.data["taken"]
            effects = " ".join(report_of(screens, entry).effects)
            assert ("no stamina came off" not in effects) is applied
            kinds.add(applied)
    assert kinds == {True, False}
