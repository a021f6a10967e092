from dataclasses import fields
from fractions import Fraction

import flet as ft
import pytest

from companion.ui.kit import controls, theme
from companion.ui.kit.base import Room, walk
from companion.ui.kit.button import Button, Look
from companion.ui.kit.layers import Layer
from companion.ui.kit.layout import Column, Grid, Later, Row
from companion.ui.kit.odds import Chance, OddsBar
from companion.ui.kit.painter import Mount

NAMES = (
    "Column",
    "Row",
    "Stack",
    "Container",
    "Semantics",
    "Text",
    "TextSpan",
    "Image",
    "SafeArea",
    "TextButton",
    "RadioGroup",
)


class Events:
    def tap(self, button):
        button.on_tap()


@pytest.mark.parametrize("name", NAMES)
def test_a_light_control_is_a_part_of_flets_own(name):
    light, full = (
        getattr(controls, name)(),
        getattr(ft, name)(*[""] * (name in ("Image", "SafeArea", "RadioGroup"))),
    )
    assert light._c == full._c
    assert {field.name for field in fields(light)} <= {field.name for field in fields(full)}
    assert light._internals.keys() == full._internals.keys() - {"host_positioned"}


def test_an_unchanged_button_runs_its_newest_handler_but_not_while_covered():
    mount, taps = Mount("root", theme.DARK, Events()), []

    def tap(number, hidden):
        layer = Layer([Button("Roll", lambda: taps.append(number))], hidden=hidden)
        mount.paint(layer, Room(360)).content.controls[0].content.on_click()

    tap(1, hidden=False)
    tap(2, hidden=False)
    tap(3, hidden=True)
    assert taps == [1, 2]


def test_a_chips_new_chance_may_wait_but_not_its_handler_or_its_being_chosen():
    mount, taps = Mount("root", theme.DARK, Events()), []

    def paint(chance, *, selected=False):
        chip = Button(
            "Far", lambda: taps.append(chance), caption=chance, selected=selected, spoken="Far"
        )
        return mount.paint(chip, Room(80))

    paint("8%")
    mount.backlog.takes_chips = True
    behind = paint("25%")
    behind.content.on_click()
    assert (behind.label, mount.backlog.waiting, taps) == ("Far, 8%", 1, ["25%"])
    assert paint("50%", selected=True).label == "Far, 50%"
    paint("75%", selected=True)
    mount.backlog.takes_chips = False
    assert paint("75%", selected=True).label == "Far, 75%"


@pytest.mark.parametrize(
    ("label", "text_scale", "level"),
    [("Far", 1, False), ("Far", 1.5, True), ("As far as the eye can see", 1, True)],
)
def test_a_row_is_levelled_only_where_its_buttons_may_differ_in_height(label, text_scale, level):
    buttons = [Button("Near", caption="50%"), Button(label), Button("Go", look=Look.PRIMARY)]
    [row] = (it for it in walk(Grid(buttons).fitted(Room(360, text_scale))) if type(it) is Row)
    assert row.level == level
    assert level or {button.least_height(text_scale) for button in buttons} == {theme.TARGET}


def test_the_long_end_of_a_screen_joins_at_the_next_redraw():
    mount, screen = Mount("root", theme.DARK, Events()), Column([Later([Button("Goblin")])])
    mount.backlog.takes_ends = True
    [end] = mount.paint(screen, Room(360)).controls
    assert (end.controls, mount.backlog.waiting) == ([], 1)
    [end] = mount.paint(screen, Room(360)).controls
    assert (len(end.controls), mount.backlog.waiting) == (1, 1)


def test_the_same_description_brings_the_chips_that_were_left_behind():
    mount = Mount("root", theme.DARK, Events())
    before, after = (
        Column([Column([Button("Far", caption=chance, selected=False, spoken="Far")])])
        for chance in ("8%", "25%")
    )
    names = []
    for screen, waits in ((before, False), (after, True), (after, False)):
        mount.backlog.takes_chips = waits
        names.append(mount.paint(screen, Room(80)).controls[0].controls[0].label)
    assert names == ["Far, 8%", "Far, 8%", "Far, 25%"]


@pytest.mark.parametrize("twelfths", [(12,), (0, 12), (3, 9), (2, 4, 6), (1, 3, 4, 4)])
def test_odds_bars_share_one_shader_and_keep_their_shares(twelfths):
    tones = theme.Tone.GOOD, theme.Tone.MIXED, theme.Tone.BAD, theme.Tone.GREAT
    chances = [
        Chance("", Fraction(it, 12), tone) for it, tone in zip(twelfths, tones, strict=False)
    ]
    bar = Mount("root", theme.DARK, Events()).paint(OddsBar(chances), Room(360)).controls[0]
    colours, stops = bar.gradient["colors"][::2], bar.gradient["stops"]
    widths = [end - start for start, end in zip(stops[::2], stops[1::2], strict=True)]
    assert 5 <= len(widths) <= 8
    assert min(widths) > 0
    for each in chances:
        own = (
            it
            for it, colour in zip(widths, colours, strict=True)
            if colour == theme.DARK[each.tone]
        )
        assert sum(own) == pytest.approx(each.chance, abs=0.01)
