"""Each screen that the gallery finds has to fit a small phone, in each language and large text."""

import pytest

from companion.ui.kit import i18n
from companion.ui.kit.button import Button
from companion.ui.kit.layers import Layer
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style
from companion.ui.shell.controller import Controller
from gallery.crawl import Survey, Way, crawl, follow
from gallery.starts import entries
from gallery.visit import Lost, Step
from tests.support.fit import misfits, out_of_sight

pytestmark = pytest.mark.xdist_group("every screen")

WIDTH, HEIGHT = 360, 640
TEXT_SCALES = (1, 1.3, 2)


@pytest.fixture(scope="module")
def survey():
    return crawl()


def test_every_screen_and_every_kind_of_result_is_reached(survey):
    assert survey.missed() == [], "give each a start in build/gallery/starts.py"


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_screen_fits_a_small_phone(survey, language):
    found = {}
    for name, way in (survey.ways | {name: Way(name) for name in entries()}).items():
        controller = Controller(follow(name, way, language), lambda: None)
        viewport = controller.viewport
        viewport.width, viewport.height = WIDTH, HEIGHT
        for viewport.text_scale in TEXT_SCALES:
            for misfit in misfits(controller.describe(), WIDTH, viewport.text_scale):
                found.setdefault(misfit, f"{name} at {viewport.text_scale:.0%}")
        assert name == "shared/crash" or controller.app.crash is None, name
    assert not found, "\n".join(f"{place}: {misfit}" for misfit, place in found.items())


def test_a_survey_that_saw_nothing_misses_screens_and_results():
    assert {"shell.menu.menu", "umbral/result.check"} <= set(Survey().missed())


@pytest.mark.parametrize("button", ["No such button", "Search"])
def test_a_way_that_leads_elsewhere_is_lost(button):
    with pytest.raises(Lost):
        follow("shared/shell.menu-umbral", Way("umbral 0", (Step(button, 0, 1),)), "de")


# In the body's style an m is about 12 wide.
@pytest.mark.parametrize(
    ("widget", "complaint"),
    [
        (Text("mmmmmmm"), "the word"),
        (Column([Text("mmmmm")], padding=(15, 0)), "the word"),
        (Row([Text("mmmmm", grow=1), Text("mm")]), "the word"),
        (Text("mmmm mmmm mmmm", max_lines=2), "is cut"),
        (Row([Text("mmmm"), Text("mmm")]), "the row"),
        (Row([Button("i", grow=1), Button("i", grow=2)], gap=10), "wide"),
    ],
)
def test_each_kind_of_misfit_is_caught(widget, complaint):
    assert misfits(widget, 150, 1) == []
    assert any(complaint in misfit for misfit in misfits(widget, 80, 1))


@pytest.mark.parametrize(("height", "hidden"), [(204, []), (203, ["C"]), (149, ["B", "C"])])
def test_what_has_to_be_scrolled_to_is_told(height, hidden):
    # Three buttons of 48 with two gaps of 6, over a dock of 48.
    body = Column([Button(name) for name in "ABC"], scrolls=True, grow=1)
    assert out_of_sight(Layer([body, Button("Dock")]), 360, height) == hidden


def test_a_button_without_a_name_is_caught():
    assert misfits(Button("", face=Text("?", Style.LARGE)), 100, 1) == ["a button has no name"]
