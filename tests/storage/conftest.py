import pytest

from companion.play.games import GAMES
from companion.storage.folder import FolderStore
from tests.storage.support import Clock, sample


@pytest.fixture(params=GAMES)
def record(request):
    """The frozen sample campaign of each game."""
    return sample(request.param)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store(tmp_path, clock):
    with FolderStore(tmp_path / "data", clock=clock) as store:
        yield store
