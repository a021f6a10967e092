from dataclasses import fields

import flet as ft
import pytest

from companion.ui.kit import controls, theme
from companion.ui.kit.base import Room, walk
from companion.ui.kit.button import Button, Look
from companion.ui.kit.layers import Layer
from companion.ui.kit.layout import Grid, Later, Row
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
    assert (behind.label, mount.backlog.has_work, taps) == ("Far, 8%", True, ["25%"])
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
    mount, end = Mount("root", theme.DARK, Events()), Later([Button("Goblin")])
    mount.backlog.takes_ends = True
    assert (mount.paint(end, Room(360)).controls, mount.backlog.has_work) == ([], True)
    assert len(mount.paint(end, Room(360)).controls) == 1
