from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import pytest

from companion.ui.kit import i18n, theme
from companion.ui.kit.base import Room, walk
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips, toggles
from companion.ui.kit.emblem import COLOURS, INK
from companion.ui.kit.field import Field
from companion.ui.kit.layout import Column, Grid
from companion.ui.kit.odds import Chance, OddsBar
from companion.ui.kit.painter import Mount
from companion.ui.kit.pools import Bar, bar
from companion.ui.kit.text import Text
from companion.ui.kit.theme import TARGET, Style, Tone

ROOM = Room(336)


@pytest.fixture
def mount():
    return Mount(
        "root",
        theme.DARK,
        SimpleNamespace(handle=lambda handler: handler(), tap=lambda button: button.on_tap()),
    )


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


def test_seven_segments_share_a_row_and_are_each_as_wide_as_a_finger():
    (block,) = chips([Option(n, str(n)) for n in range(7)], 0, print).fitted(ROOM).parts()
    (row,) = block.parts()
    assert (len(row.parts()), row.gap) == (ROOM.width / TARGET, 0)


def test_a_choice_of_several_rows_is_one_block_with_four_round_corners():
    choice = chips([Option(n, str(n)) for n in range(6)], 0, print, columns=3)
    (block,) = choice.fitted(ROOM).parts()
    rounded = {it.label: it.corners.index(True) for it in buttons(block) if any(it.corners)}
    assert rounded == {"0": 0, "2": 1, "3": 2, "5": 3}


def test_a_pill_stands_apart_from_the_segments_beside_it():
    extra = [Button("…"), Button("Keep", look=Look.RAISED)]
    (row,) = toggles([Option(1, "Harms")], [1], print, extra=extra).fitted(ROOM).parts()
    assert [[it.label for it in buttons(cell)] for cell in row.parts()] == [
        ["Harms", "…"],
        ["Keep"],
    ]


def test_a_segment_keeps_its_width_when_it_is_chosen():
    assert Button("Weit", selected=True).widths(2) == Button("Weit", selected=False).widths(2)


@pytest.mark.parametrize(
    ("now", "most", "share", "tone"),
    [(8, 16, 0.5, Tone.GOOD), (4, 10, 0.4, Tone.BAD), (-3, 9, 0, Tone.BAD), (5, 3, 1, Tone.GOOD)],
)
def test_a_bar_stays_within_its_track_and_turns_red_when_low(now, most, share, tone):
    assert bar(now, most) == Bar(share, tone)


def test_a_pool_of_nothing_is_an_empty_bar():
    assert bar(0, 0).share == 0


def buttons(widget):
    return [each for each in walk(widget) if isinstance(each, Button)]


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


def test_an_emblem_is_legible_on_every_colour():
    assert min(contrast(INK, colour) for colour in COLOURS) >= 4.5


@pytest.mark.parametrize("scheme", [theme.AMBER, theme.JADE], ids=["amber", "jade"])
@pytest.mark.parametrize("brightness", ["dark", "light"])
def test_all_text_meets_wcag_aa_on_every_surface(scheme, brightness):
    palette = getattr(scheme, brightness)
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    inks = [Tone.TEXT, Tone.MUTED, Tone.ACCENT, Tone.BAD, Tone.MIXED, Tone.GOOD, Tone.GREAT]
    inks.append(Tone.ARCANE)
    surfaces = [Tone.PAGE, Tone.CARD, Tone.DOCK, Tone.RAISED, Tone.CHOSEN]
    pairs = [*product(inks, surfaces), (Tone.ON_PRIMARY, Tone.PRIMARY), (Tone.PAGE, Tone.TEXT)]
    assert [pair for pair in pairs if contrast(*(palette[tone] for tone in pair)) < 4.5] == []
