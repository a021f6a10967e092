"""What the app says about the device it is on, with the platform faked."""

import asyncio
import errno

import pytest

from companion.ui.engine.host import Offline
from companion.ui.engine.platform import Platform
from companion.ui.kit.button import Button
from gallery.store import PropStore
from tests.support.page import FakePage
from tests.support.player import Player
from tests.support.store import session_with
from tests.ui.data.test_data_screens import UMBRAL

TAB = "Safari may clear what you keep in this tab"


def on(platform=Platform(), offline=Offline.READY, web_app=True):  # noqa: B008 (it is frozen)
    session = session_with("umbral", UMBRAL.campaign)
    player = Player(session, archive=PropStore(), web_app=web_app, offline=offline)
    player.act(lambda: setattr(player.app, "platform", platform))
    return player


def test_a_safari_tab_says_so_and_shows_the_way_to_the_icon():
    player = on(Platform(ios=True))
    assert TAB in player.text
    assert "Add to Home Screen" in player.tap("Show me how").text
    assert TAB not in player.tap("Back", "Later").text
    assert TAB in player.tap("Menu", "Settings").text
    assert TAB not in on(Platform(ios=True, standalone=True)).tap("Menu", "Settings").text


@pytest.mark.parametrize("ios", [False, True])
def test_a_try_out_says_so_and_offers_export(ios):
    player = on(Platform(ios=ios), Offline.TRY_OUT)
    assert "a try-out that cannot be installed" in player.text
    assert TAB not in player.text
    assert "Export everything" in player.tap("Export").text


def test_settings_offer_only_what_the_device_has():
    def names(player):
        return [button.name for button in player.tap("Menu", "Settings").widgets(Button)]

    assert {"Vibrate on a roll: on", "Keep the screen on: off"} <= set(names(on()))
    old = names(on(Platform(ios=True, standalone=True, vibrates=False, stays_awake=False)))
    assert "Vibrate on a roll: on" not in old
    assert "Keep the screen on: off, Needs iOS 18.4 or later" in old


@pytest.mark.parametrize("ios", [False, True])
def test_where_closing_asks_nothing_a_failed_save_warns_of_it(ios):
    player = on(Platform(ios=ios, standalone=ios))
    player.session.library.save_error = OSError(errno.ENOSPC, "full")
    assert ("Closing Companion loses them" in player.tap("Menu").text) == ios


def test_the_check_reports_what_the_page_found():
    player = on()
    page = FakePage(player)
    player.tap("Menu", "Settings", "Check this device")
    assert page.sent("try") == ["storage", "offline"]
    assert page.within("Try: Camera") == "camera"
    page.answer("about", {"start_ms": 1234, "lines": ["Safari 26"]})
    page.answer("try", {"trial": "offline", "verdict": "works", "detail": "9 / 9"})
    page.answer("try", {"trial": "camera", "verdict": "failed", "detail": "NotAllowedError"})
    assert player.button("Copy report").gesture.text.splitlines()[1:] == [
        "Storage: Not tried yet",
        "Offline copy: It works · 9 / 9",
        "Sharing a file: Not tried yet",
        "Clipboard: Not tried yet",
        "Camera: Did not work · NotAllowedError",
        "Keeping the screen on: Not tried yet",
        "Time to start: 1234 ms",
        "Safari 26",
    ]


def test_a_package_tries_its_own_storage(monkeypatch):
    def refuse(_settings):
        raise PermissionError("read-only")

    def report():
        player.act(lambda: asyncio.run(player.app.pending.pop()()))
        return player.button("Copy report").gesture.text

    player = on(offline=None, web_app=False).tap("Menu", "Settings", "Check this device")
    assert "Storage: It works" in report()
    monkeypatch.setattr(player.session.library.store, "save_settings", refuse)
    player.tap("Try: Storage")
    assert "Storage: Did not work · PermissionError: read-only" in report()
    assert "Offline copy" not in player.text
