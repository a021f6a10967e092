from dataclasses import fields

import flet as ft
import pytest

from companion.ui.kit import controls, theme
from companion.ui.kit.base import Room
from companion.ui.kit.button import Button
from companion.ui.kit.layers import Layer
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
