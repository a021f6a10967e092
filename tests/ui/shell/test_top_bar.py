import pytest

from companion.rules.edits import of_character, set_fields
from companion.ui.kit.base import Room, walk
from companion.ui.kit.button import Button
from companion.ui.kit.lists import link
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text
from companion.ui.shell.top_bar import top_bar
from tests.support.fit import misfits
from tests.support.parties import with_samples


def drawn(bar, kind, scale=1):
    return [each for each in walk(bar.fitted(Room(360, scale))) if isinstance(each, kind)]


@pytest.mark.parametrize("scale", [1, 1.3, 2])
def test_at_its_most_crowded_it_fits_and_keeps_what_no_menu_has(scale):
    player = with_samples("umbral").tap("Roll +", "Close the result")
    player.act(lambda: player.app.do(set_fields((), name="Mourela")))
    player.tap("Undo")
    bar = top_bar(player.app, Screen([], subtitle=link("Feuer · Gemerkt 3", print)), False)
    assert misfits(bar, 360, scale) == []
    labels = {each.label for each in drawn(bar, Button, scale)}
    assert {"Characters", "Feuer · Gemerkt 3", "Redo", "Open rolls", "Undo", "Menu"} <= labels


def test_a_long_name_is_cut_short_and_pushes_nothing_out():
    player, name = with_samples("umbral"), "Pernás Müller-Ñuño de Mourela y Souto"
    usual = [each.label for each in drawn(top_bar(player.app, None, False), Button)]
    player.act(lambda: player.app.do(set_fields(of_character(player.app.who), name=name)))
    bar = top_bar(player.app, None, False)
    assert [each.label for each in drawn(bar, Button)] == usual
    assert [(each.text, each.max_lines) for each in drawn(bar, Text)] == [(name, 1)]


def test_with_no_character_the_tab_names_the_bar():
    player = with_samples("umbral").tap("Characters", "No character")
    assert (
        drawn(top_bar(player.app, Screen([], title="The ford"), False), Text)[0].text == "The ford"
    )
    assert drawn(top_bar(player.app, Screen([]), False), Text)[0].text == "Umbral"
