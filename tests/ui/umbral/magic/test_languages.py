import pytest

from tests.support.parties import with_samples


@pytest.mark.parametrize(
    ("language", "tab", "cast", "backlash", "pray", "debt"),
    [
        ("es", "Hechizos", "Lanzar +5:", "Reflujo: 2 de daño", "Rezar +5:", "Deuda +1: 1 de 5"),
        ("de", "Zauber", "Wirken +5:", "Rückstoß: 2 eigener", "Beten +5:", "Schuld +1: 1 von 5"),
    ],
)
def test_casting_and_praying(language, tab, cast, backlash, pray, debt):
    player = with_samples("umbral", language, size=(360, 640), paints=True).will_roll(2, 1)
    assert backlash in player.switch_to("Iria").tap(tab, cast).text
    assert debt in player.switch_to("Anxo").tap(pray).text
