import pytest

from tests.support.parties import with_samples


@pytest.fixture
def mage():
    """Iria: Will 3, Fire 2, 8 essence, 12 stamina."""
    return _on_the_tab("Iria")


@pytest.fixture
def priest():
    """Anxo, priest of Aedith: Will 3 and a devout trade of 2, so +5 and a debt cap of 5."""
    return _on_the_tab("Anxo")


def _on_the_tab(name):
    player = with_samples("umbral").switch_to(name).tap("Spells")
    player.taps = 0
    return player
