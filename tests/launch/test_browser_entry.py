"""The web app's Python connects first and loads afterwards."""

import asyncio
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from companion.launch import LaunchError, browser, wiring
from tests.support.browser import ROOT


def test_it_connects_without_pydantic():
    code = "import sys, companion.launch.browser; assert 'pydantic_core' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


@pytest.fixture
def start(monkeypatch, tmp_path):
    """Runs the entry point with a client that greets early or late, and says what it was sent."""
    sent = []
    bridge = SimpleNamespace(language="en", appUrl="", restart=Mock(), dataDir=tmp_path / "data")
    bridge.preload = lambda: sent.append("warning")
    monkeypatch.setitem(sys.modules, "companion_page", bridge)
    monkeypatch.setattr(browser, "draw_preload_screen", lambda page: sent.append("preload"))
    monkeypatch.setattr(wiring, "page_main", lambda host: lambda page: sent.append("screen"))
    monkeypatch.setattr(browser.ft, "run", run := Mock())

    async def greet(late):
        browser.main()
        if late:
            await bridge.loaded
        await run.call_args.args[0](Mock())
        return sent

    return lambda late: asyncio.run(greet(late))


def test_an_early_client_draws_the_preload_screen_and_the_page_is_warned(start):
    assert start(late=False) == ["warning", "preload", "screen"]


def test_a_late_client_gets_the_screen_at_once(start):
    assert start(late=True) == ["screen"]


def test_the_page_learns_of_a_failure_to_load(start, tmp_path):
    (tmp_path / "data").touch()
    with pytest.raises(LaunchError, match="it is a file"):
        start(late=True)
