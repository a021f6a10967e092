import pytest

import web.site
from tests.support.site import BASE, Site


@pytest.fixture(scope="session")
def files(tmp_path_factory):
    """The web app, built once."""
    return web.site.build(tmp_path_factory.mktemp("site") / "web", base_url=BASE)


@pytest.fixture
def site(files):
    host = Site(files)
    yield host
    host.stop()
