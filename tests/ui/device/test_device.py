import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import flet as ft
import pytest

from companion.play.library import Library
from companion.play.session import Session
from companion.storage.folder import FolderStore
from companion.ui.device.services import DeviceServices
from companion.ui.engine.host import Offline
from tests.support.player import Player


@pytest.fixture
def session(tmp_path):
    with FolderStore(tmp_path) as store:
        yield Session(Library(store))


def finish(task):
    asyncio.run(task())


def on_phone(session):
    player = Player(session)
    page = SimpleNamespace(platform=ft.PagePlatform.ANDROID)
    DeviceServices(page, player.app, finish).begin()
    return player, page


@pytest.mark.parametrize("state", ["INACTIVE", "HIDE", "PAUSE", "DETACH"])
def test_putting_the_app_away_saves(session, state):
    _, page = on_phone(session)
    session.library.configure(theme="dark")
    page.on_app_lifecycle_state_change(SimpleNamespace(state=ft.AppLifecycleState[state]))
    assert session.library.store.load_settings().theme == "dark"


def test_coming_back_asks_to_stay_awake_again(session, monkeypatch):
    wakelock = AsyncMock()
    monkeypatch.setattr(ft, "Wakelock", lambda: wakelock)
    session.library.configure(keep_awake=True)
    _, page = on_phone(session)
    page.on_app_lifecycle_state_change(SimpleNamespace(state=ft.AppLifecycleState.SHOW))
    assert wakelock.enable.await_count == 2


def test_a_device_that_cannot_vibrate_still_rolls(session, monkeypatch):
    haptics = Mock(side_effect=RuntimeError("no such service"))
    monkeypatch.setattr(ft, "HapticFeedback", haptics)
    player, _ = on_phone(session)
    player.tap("Roll +0")
    assert haptics.called
    assert session.latest is not None


@pytest.mark.parametrize("flag", ["reduce_motion", "disable_animations"])
def test_the_device_can_ask_for_less_motion(session, monkeypatch, flag):
    features = SimpleNamespace(**{"reduce_motion": False, "disable_animations": False, flag: True})
    service = SimpleNamespace(get_accessibility_features=AsyncMock(return_value=features))
    monkeypatch.setattr(ft, "SemanticsService", lambda: service)
    assert on_phone(session)[0].app.reduced_motion


@pytest.mark.parametrize("tap", ["Got it", "Roll +0"])
def test_being_ready_is_news_once_and_stays_in_the_settings(session, tap):
    player = Player(session, offline=Offline.INSTALLED)
    assert "Ready to use offline." in player.text
    assert "Ready to use offline." not in player.tap(tap).text
    assert "Ready to use offline." in player.tap("Menu", "Settings").text


@pytest.mark.parametrize("status", [None, Offline.READY])
def test_an_ordinary_start_has_no_news(session, status):
    assert "offline" not in Player(session, offline=status).text


def test_an_update_offers_a_restart(session):
    restart = Mock()
    Player(session, offline=Offline.UPDATE_READY, restart=restart).tap("Restart now")
    restart.assert_called_once_with()


def test_data_that_the_browser_may_clear_is_mentioned(session):
    player = Player(session, offline=Offline.READY, data_is_evictable=True)
    assert "may clear your data" in player.tap("Menu", "Settings").text
