import pytest

import web.site
from tests.engines.tab import Tab
from tests.engines.webdriver import ENGINES, started
from tests.support.site import BASE


@pytest.fixture(scope="session")
def files(tmp_path_factory):
    return web.site.build(tmp_path_factory.mktemp("site") / "web", base_url=BASE)


@pytest.fixture(params=ENGINES)
def tab(request, files, tmp_path):
    with started(request.param, tmp_path) as driver:
        yield Tab(driver)
