import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Phone, context_options, launch_options, served


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = playwright.chromium.launch(**launch_options())
    yield launched
    launched.close()


@pytest.fixture
def new_phone(browser):
    """Makes pages, each in a browser profile of its own. Takes `context_options`."""
    contexts = []

    def make(**options):
        contexts.append(browser.new_context(**context_options(**options)))
        return Phone(contexts[-1].new_page())

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def address(tmp_path):
    """A running local server with an empty data folder."""
    with served(tmp_path / "data") as url:
        yield url
