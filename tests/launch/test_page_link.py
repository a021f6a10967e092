"""What the web app's Python makes of the page's reports."""

import errno
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from companion.launch import wiring
from companion.launch.page_link import PageLink
from companion.ui.engine.host import Offline


@pytest.fixture
def page():
    return SimpleNamespace(
        language="de", appUrl="https://app.test/", persist=Mock(), restart=Mock()
    )


@pytest.fixture
def host(tmp_path, page):
    host = wiring.open_host(tmp_path)
    host.watchers.append(Mock())
    PageLink(host, page)
    return host


def test_a_failed_sync_shows_until_one_succeeds(host, page):
    library = host.session.library
    page.onSync("QuotaExceededError")
    assert library.save_error.errno == errno.ENOSPC
    library.configure(theme="dark")
    host.flush()
    assert library.save_error.errno == errno.ENOSPC
    page.persist.assert_called_once()
    page.onSync("")
    assert library.save_error is None
    assert host.watchers[0].call_count == 2


def test_a_good_sync_redraws_nothing(host, page):
    page.onSync("")
    host.watchers[0].assert_not_called()


def test_status_reaches_the_host(host, page):
    page.onStatus('{"offline": "update_ready", "persistent": false}')
    assert (host.offline, host.data_is_evictable) == (Offline.UPDATE_READY, True)
