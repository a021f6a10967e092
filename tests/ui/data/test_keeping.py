"""The screens on which a player sees what would be lost, finds it again, or lets it go."""

import asyncio
import re
from dataclasses import replace
from datetime import timedelta

import pytest

from companion.play.roster import Delete
from companion.play.transfer import Campaigns, character_of
from companion.storage.exporting import to_code, to_file
from companion.storage.folder import FolderStore
from companion.storage.importing import read
from companion.ui.data import files, progress, receive
from companion.ui.kit.button import Button
from tests.storage.support import (
    NAME,
    NEXT_SCENE,
    file_of,
    noting,
    restarted,
    sample,
    unfolded,
    with_entries,
)
from tests.ui.data.test_data_screens import at_the_menu, pasting

UMBRAL, GILDE = sample("umbral"), sample("gilde")


@pytest.fixture
def store(tmp_path):
    with FolderStore(tmp_path) as store:
        yield store


def doing(player, *commands):
    for command in commands:
        player.act(lambda command=command: player.session.run(command))
    return player


def names(player):
    return [button.name for button in player.widgets(Button)]


def test_a_restore_lists_what_it_drops_and_labels_the_copy_it_makes(store):
    player = at_the_menu(store, UMBRAL).tap("Backups", "Back up now")
    doing(player, noting(2, "A secret"), Delete(who=2), *[NEXT_SCENE] * 28)
    text = player.tap(re.compile("3 entries")).text
    assert "Drops 30 entries from your journal." in text
    assert "Drops a deleted character: Iria" in text
    assert "Scene: 29 → 30" in text
    player.tap("Restore", "Menu", "Import, export", "Backups")
    assert "33 entries" in player.button(re.compile("before a restore")).name


def test_backups_of_one_minute_and_unnamed_campaigns_read_apart(store):
    unnamed = UMBRAL.campaign.but(name="")
    twins = [replace(UMBRAL, id=letter * 32, campaign=unnamed) for letter in "12"]
    other = replace(UMBRAL, campaign=unnamed.but(characters=unnamed.characters[1:]))
    player = at_the_menu(store, *twins, other).tap("Backups", "Back up now")
    doing(player, noting(2, "A secret")).tap("Back up now")
    rows = [name for name in names(player) if "entries" in name]
    assert len(rows) == len({row.partition("Episode")[2] for row in rows}) == 2
    player.tap("Menu", "Campaigns")
    titles = [name.partition(",")[0] for name in names(player) if name.startswith("Umbral")]
    assert titles == [f"Umbral · {NAME} #1111", f"Umbral · {NAME} #2222", "Umbral · Iria"]


def test_a_deleted_character_of_a_closed_campaign_is_listed_and_brought_back(store):
    player = at_the_menu(store, UMBRAL, GILDE)
    [gone] = GILDE.campaign.deleted
    assert player.session.record.game == "umbral"
    player.tap("Deleted")
    assert re.search(r"\d\skB", player.button(f"Delete {gone.name} for good").caption)
    player.tap(f"Bring back {gone.name}")
    assert (player.session.record.game, player.character.name) == ("gilde", gone.name)


def test_deleting_for_good_asks_first(store):
    player = at_the_menu(store, UMBRAL).tap("Deleted", "Delete Iria 2 for good", "Keep it")
    assert len(player.campaign.deleted) == 1
    assert "Nothing is deleted." in player.tap("Delete Iria 2 for good", "Delete for good").text
    assert restarted(store).load(UMBRAL.id).campaign.deleted == ()


def test_a_deleted_campaign_is_brought_back_or_deleted_for_good(store):
    player = at_the_menu(store, UMBRAL, GILDE).tap("Menu", "Campaigns", "Delete this campaign")
    player.tap("Menu", "Import, export", "Deleted", "Bring back El Umbral", "Restore")
    assert player.session.record == UMBRAL
    player.tap("Undo", "Menu", "Import, export", "Deleted", "Delete El Umbral", "Delete for good")
    assert "El Umbral" not in player.text
    assert not [path for path in store.path.rglob("*") if UMBRAL.id in str(path)]


@pytest.mark.parametrize(
    ("mishap", "banner", "row"),
    [
        (lambda file, old: file.write_bytes(old), "lacks your last changes", "changed by another"),
        (lambda file, old: file.unlink(), "is missing", "Bring back El Umbral"),
    ],
    ids=["older", "missing"],
)
def test_a_banner_leads_to_the_newest_state(store, mishap, banner, row):
    player = at_the_menu(store, UMBRAL)
    old = file_of(store, UMBRAL).read_bytes()
    doing(player, noting(1, "A secret"))
    mishap(file_of(store, UMBRAL), old)
    player = at_the_menu(restarted(store))
    assert banner in player.text
    assert banner not in player.tap("Show it", re.compile(row), "Restore").text
    assert player.character.notes == "A secret"


def test_a_returning_character_updates_ours_by_default_and_an_older_one_says_so(store):
    player = at_the_menu(store, UMBRAL)
    code = to_code(character_of(store, UMBRAL, 1))
    player.session.clock = lambda: UMBRAL.journal.recent[-1].at + timedelta(hours=1)
    pasting(doing(player, noting(1, "A secret")), code)
    assert "older than yours" in player.text
    assert "A secret →" in player.text
    assert player.button("Update mine").selected
    assert player.tap(re.compile("^Update$")).campaign.characters == UMBRAL.campaign.characters


def waiting(player):
    """Let the device's tasks run, and return each screen that was drawn meanwhile."""
    seen = []
    player.app.host.watchers.append(lambda: seen.append(player.act(lambda: None) or player.text))
    asyncio.run(player.app.pending.pop()())
    player.app.host.watchers.pop()
    player.act(lambda: None)
    return [int(found[1]) for text in seen if (found := re.search(r"(\d+)%", text))]


def test_long_work_shows_its_progress_and_can_be_cancelled(store, monkeypatch):
    saved, long = [], with_entries(UMBRAL, 900)
    monkeypatch.setattr(progress, "STEPS_UNSEEN", 1)
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_DRAWS", 0)
    monkeypatch.setattr("companion.storage.source.CHUNK", 2**16)
    monkeypatch.setattr(files, "save_file", lambda _app, _name, made, _then: saved.append(made))
    player = at_the_menu(store).tap("Import")
    player.act(lambda: receive.take(player.app, to_file(Campaigns((long,)))))
    reading = waiting(player)
    waiting(player.tap("Import", "Cancel"))
    assert not list(store.path.glob("pages/*"))
    importing = waiting(player.tap("Import"))
    writing = waiting(player.tap("Menu", "Import, export", "This campaign", "Save file"))
    for shares in (reading, importing, writing):
        assert (shares, len(set(shares)) > 2) == (sorted(shares), True)
    assert unfolded(read(*saved)) == (long,)
