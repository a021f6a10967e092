"""At 130% on a small phone, a builder's numbers are a line of text."""

import pytest

from companion.ui.kit.base import Room, walk
from companion.ui.kit.text import Text
from companion.ui.umbral.readout import Readout
from tests.support.parties import with_samples

ROOM = Room(336, text_scale=1.3)


def words(readout, room):
    text = next(each for each in walk(readout.fitted(room)) if isinstance(each, Text))
    return " ".join(text.plain.split())


def line(player):
    (readout,) = player.widgets(Readout)
    return words(readout, ROOM)


@pytest.mark.parametrize(
    ("language", "who", "taps", "expected"),
    [
        ("en", "Iria", ["Spells", "Potency: Vast"], "Threshold 15 Essence 3 Backlash 50%"),
        ("es", "Iria", ["Hechizos", "Alcance: Lejos"], "Umbral 15 Esencia 3 Reflujo 50 %"),
        ("de", "Iria", ["Zauber", "Dauer: Lang"], "Schwelle 15 Essenz 3 Rückstoß 50 %"),
        ("en", "Anxo", ["Spells", "Magnitude: Prodigy"], "Threshold 12 Debt after 2/5"),
        ("es", "Anxo", ["Hechizos", "Magnitud: Prodigio"], "Umbral 12 Deuda final 2/5"),
        ("de", "Anxo", ["Zauber", "Ausmaß: Zeichen"], "Schwelle 12 Neue Schuld 2/5"),
        ("en", "Dorn", ["Runes", "Steel"], "Threshold 12 Days 1 Silver 1"),
        ("es", "Dorn", ["Runas", "Acero"], "Umbral 12 Días 1 Plata 1"),
        ("de", "Dorn", ["Runen", "Stahl"], "Schwelle 12 Tage 1 Silber 1"),
    ],
)
def test_threshold_and_cost_stay_in_sight(language, who, taps, expected):
    assert line(with_samples("umbral", language).switch_to(who).tap(*taps)).startswith(expected)


def test_what_is_optional_stays_where_it_fits_and_has_a_value():
    readout = Readout([("Threshold", "9")], [("With a breath", "–"), ("Damage", "4")])
    assert [words(readout, Room(width, 1.3)) for width in (336, 150)] == [
        "Threshold 9 Damage 4",
        "Threshold 9",
    ]


def test_a_prayer_with_no_threshold_leaves_it_out(priest):
    assert line(priest) == "Debt after 0/5"
    assert "no roll" in priest.text
