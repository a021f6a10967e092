from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import pytest

from companion.ui.kit import i18n, theme
from companion.ui.kit.base import Room
from companion.ui.kit.button import Button, Look
from companion.ui.kit.field import Field
from companion.ui.kit.layout import Column, Grid
from companion.ui.kit.odds import Chance, OddsBar
from companion.ui.kit.painter import Mount
from companion.ui.kit.text import Text
from companion.ui.kit.theme import TARGET, Style, Tone

ROOM = Room(336)


@pytest.fixture
def mount():
    return Mount("root", theme.DARK, SimpleNamespace(handle=lambda handler, once=None: handler()))


def test_an_unchanged_widget_keeps_its_control_and_gets_the_newest_handler(mount):
    calls = []
    first = mount.paint(Column([Button("A", lambda: calls.append(1)), Button("B")]), ROOM)
    second = mount.paint(Column([Button("A", lambda: calls.append(2)), Button("C")]), ROOM)
    assert second.controls[0] is first.controls[0]
    assert second.controls[1] is not first.controls[1]
    second.controls[0].content.on_click()
    assert calls == [2]


def test_typed_text_is_not_sent_back_to_its_field(mount):
    first = mount.paint(Field("Name", "Ir", lambda text: None), ROOM)
    first.on_change(SimpleNamespace(data="Iri"))
    assert mount.paint(Field("Name", "Iri", lambda text: None), ROOM) is first
    assert mount.paint(Field("Name", "Ir", lambda text: None), ROOM).value == "Ir"


@pytest.mark.parametrize(("scale", "lengths"), [(1, [4]), (1.3, [2, 2])])
def test_a_grid_wraps_before_it_breaks_a_word(scale, lengths):
    grid = Grid([Button(word) for word in ("Berührung", "Reichweite", "Gruppe", "Gebiet")])
    assert [len(row.parts()) for row in grid.fitted(Room(336, scale)).parts()] == lengths


def test_small_chips_join_before_they_get_narrower_than_a_finger():
    (bar,) = Grid([Button(str(number)) for number in range(7)]).fitted(ROOM).parts()
    (row,) = bar.parts()
    assert (len(row.parts()), row.gap) == (ROOM.width / TARGET, 0)


@pytest.mark.parametrize("look", Look)
@pytest.mark.parametrize("scale", [0.85, 1, 1.3])
def test_a_button_is_as_high_as_a_finger(look, scale):
    assert Button("1", look=look).least_height(scale) >= TARGET


def test_a_heading_shrinks_only_when_it_has_to_and_body_text_never():
    heading = Text("Zauberbindung", Style.TITLE)
    assert heading.fitted(Room(200)).zoom == 1
    assert 0.7 <= heading.fitted(Room(200, 1.3)).zoom < 1
    assert Text("Zauberbindung").fitted(Room(50)).zoom == 1


@pytest.mark.parametrize(
    ("room", "stacked"), [(ROOM, False), (Room(336, 1.3), True), (Room(316), True)]
)
def test_the_odds_take_two_even_lines_where_one_is_too_short(room, stacked):
    grades = ("Fehlschlag", "Teilerfolg", "Erfolg", "Triumph")
    odds = OddsBar([Chance(grade, Fraction(1, 4), Tone.GOOD) for grade in grades])
    with i18n.speaking("de"):
        assert odds.fitted(room).stacked == stacked


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (Fraction(1, 400), "<1%"), (Fraction(1, 8), "12%"), (Fraction(399, 400), ">99%")],
)
def test_a_percentage_never_rounds_to_a_false_certainty(chance, text):
    assert i18n.percent(Fraction(chance)) == text


def test_a_chance_and_its_opposite_read_as_a_hundred():
    for ways in range(1, 120):
        sides = Fraction(ways, 120), Fraction(120 - ways, 120)
        assert sum(int(i18n.percent(side).removesuffix("%")) for side in sides) == 100


def contrast(first, second):
    def luminance(colour):
        channels = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("palette", [theme.DARK, theme.LIGHT], ids=["dark", "light"])
def test_all_text_meets_wcag_aa_on_every_surface(palette):
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    inks = [Tone.TEXT, Tone.MUTED, Tone.ACCENT, Tone.BAD, Tone.MIXED, Tone.GOOD, Tone.GREAT]
    surfaces = [Tone.PAGE, Tone.CARD, Tone.DOCK, Tone.RAISED, Tone.CHOSEN]
    pairs = [*product(inks, surfaces), (Tone.ON_PRIMARY, Tone.PRIMARY), (Tone.PAGE, Tone.TEXT)]
    assert [pair for pair in pairs if contrast(*(palette[tone] for tone in pair)) < 4.5] == []
