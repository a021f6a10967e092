import pytest

from companion.play.games import GAMES
from companion.storage.folder import FolderShelf
from tests.storage.support import Clock, sample


@pytest.fixture(params=GAMES)
def record(request):
    """The frozen sample campaign of each game."""
    return sample(request.param)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def shelf(tmp_path, clock):
    with FolderShelf(tmp_path / "data", clock=clock) as shelf:
        yield shelf
