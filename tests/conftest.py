import asyncio

import pytest
from hypothesis import HealthCheck, settings

import locales
from companion.ui.kit import i18n

# Seeded and quick: the same examples on every run, and no deadline for a busy machine to miss.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure():
    locales.compile_all()


def pytest_collection_modifyitems(items):
    """On two busy cores a browser can miss its moment. The summary lists each second try."""
    for item in items:
        if item.get_closest_marker("browser"):
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(autouse=True)
def no_inherited_loop(request):
    """After a browser test Playwright's loop counts as running, and `asyncio.run` would refuse."""
    if "playwright" in request.fixturenames:
        yield
        return
    inherited = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(inherited)


@pytest.fixture(autouse=True)
def english():
    """The language is global, and a test must not inherit another's."""
    i18n.use("en")
