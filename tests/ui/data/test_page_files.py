"""Files and the clipboard, with a faked page or device at the other end."""

import asyncio
from base64 import urlsafe_b64decode
from dataclasses import replace
from types import SimpleNamespace

import flet as ft
import pytest

from companion.storage.folder import FolderStore
from companion.storage.importing import read
from companion.ui.data import files, progress
from companion.ui.engine.platform import Platform
from tests.storage.support import NAME, SAMPLES
from tests.support.page import FakePage
from tests.ui.data.test_data_screens import UMBRAL, at_the_menu

CODE = (SAMPLES / "umbral" / "character.txt").read_text().strip()


@pytest.fixture
def player(tmp_path):
    store = FolderStore(tmp_path)
    yield at_the_menu(store, UMBRAL)
    store.close()


@pytest.fixture
def page(player):
    return FakePage(player)


def test_a_small_file_is_in_the_page_before_the_tap_and_follows_the_campaign(player, page):
    player.tap("Everything")
    [held] = page.sent("hold")
    assert read(urlsafe_b64decode(held["base64"])).records == (UMBRAL,)
    assert page.within("Save file")["id"] == held["id"]

    player.act(player.app.host.changed)
    assert page.sent("hold") == [held]
    changed = player.campaign.but(name="Renamed")
    library, record = player.session.library, player.session.record
    player.act(lambda: library.set(record.id, replace(record, campaign=changed)))
    newer = page.sent("hold")[-1]
    assert read(urlsafe_b64decode(newer["base64"])).records[0].campaign.name == "Renamed"
    assert page.within("Save file")["id"] == newer["id"]


def test_json_is_shared_as_text_and_saved_as_it_is(player, page):
    player.tap("Everything")
    shared, saved = page.within("Share file"), page.within("Save file")
    assert (shared["name"][-4:], shared["type"]) == (".txt", "text/plain")
    assert (saved["name"][-5:], saved["type"]) == (".json", "application/json")


@pytest.mark.parametrize(
    ("way", "outcome", "then", "counts"),
    [
        ("share", "shared", (), True),
        ("share", "dismissed", (), False),
        ("share", "failed", (), False),
        ("save", "failed", (), False),
        ("save", "downloading", (), False),
        ("save", "downloading", ("No",), False),
        ("save", "downloading", ("It is there",), True),
    ],
)
def test_only_a_file_that_left_counts_as_an_export(player, page, way, outcome, then, counts):
    player.tap("Everything")
    page.answer("file", {"way": way, "outcome": outcome})
    assert bool(player.app.toast) == (outcome == "failed")
    assert (player.tap(*then).app.settings.last_export is not None) == counts


def test_a_long_file_gets_a_second_tap_where_the_browser_wants_one(player, page, monkeypatch):
    monkeypatch.setattr(progress, "STEPS_UNSEEN", 0)
    player.tap("Everything", "Share file")
    assert page.sent("hold") == []
    player.act(lambda: asyncio.run(player.app.pending.pop()()))
    [late] = page.sent("file")
    assert read(urlsafe_b64decode(late["base64"])).records == (UMBRAL,)

    page.answer("file", {"way": "share", "outcome": "needs_tap"})
    assert "The file is ready" in player.text
    assert page.within("Share file")["id"] == late["id"]
    page.answer("file", {"way": "share", "outcome": "shared"})
    assert "The file is ready" not in player.text
    assert player.app.settings.last_export


def test_a_reloaded_page_is_given_the_file_again(player, page):
    player.tap("Everything")
    page.answer("file", {"way": "save", "outcome": "gone"})
    assert page.sent("file")[0]["base64"] == page.sent("hold")[0]["base64"]


def test_paste_is_the_pages_own(player, page):
    player.tap("Import")
    assert page.within("Paste") is None
    page.answer("paste", None)
    assert "Paste into the field instead" in player.text
    page.answer("paste", CODE)
    assert NAME in player.text


@pytest.mark.parametrize("standalone", [False, True])
def test_an_import_in_a_safari_tab_leads_to_the_icon(player, page, standalone):
    player.app.host.web_app = True
    player.app.platform = Platform(ios=True, standalone=standalone)
    player.tap("Import")
    page.answer("paste", (SAMPLES / "gilde" / "character.txt").read_text())
    assert ("This is a Safari tab" in player.text) != standalone
    if not standalone:
        assert read(player.button("Copy code").gesture.text).game == "gilde"
    assert ("Safari tab only" in player.tap("Import").app.toast) != standalone


@pytest.fixture
def ipad(monkeypatch):
    """A package's share sheet. It refuses to open with no spot to point at."""
    device = SimpleNamespace(status=None)

    class Share:
        async def share_files(self, files, share_position_origin=None):
            spot = share_position_origin
            if not (spot and 0 < spot.x < 820 and 0 < spot.y < 820):
                raise RuntimeError("sharePositionOrigin: argument must be set")
            return device

    monkeypatch.setattr(ft, "Share", Share)
    monkeypatch.setattr(
        ft, "context", SimpleNamespace(page=SimpleNamespace(width=1180, height=820))
    )
    return device


@pytest.mark.parametrize("status", ft.ShareResultStatus)
def test_an_ipads_sheet_opens_and_only_its_success_counts(player, ipad, status):
    ipad.status = status
    asyncio.run(player.tap("Everything", "Share file").app.pending.pop()())
    assert player.app.toast == ""
    assert bool(player.app.settings.last_export) == (status is ft.ShareResultStatus.SUCCESS)


def test_shared_text_has_a_spot_too(ipad, monkeypatch):
    monkeypatch.setattr(
        "flet.controls.services.share.shared_service", lambda _: SimpleNamespace(_i=1)
    )
    arguments = files.ShareText("a code").action().args
    assert arguments["share_position_origin"] == {"x": 410, "y": 410}
