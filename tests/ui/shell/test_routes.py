from types import SimpleNamespace

import pytest

from companion.ui.window import PANEL_ROUTE, Window
from tests.support.parties import with_samples


@pytest.mark.parametrize("first", ["/", "/import/CODE"])
def test_a_late_report_of_the_first_route_is_not_the_back_button(first, monkeypatch):
    monkeypatch.setattr(Window, "_changed", lambda window: None)
    app = with_samples("umbral").app
    window = Window(SimpleNamespace(route=first), app)
    window._link, window._back_is_caught = first, True
    app.open(lambda app: None)

    for route in (first, PANEL_ROUTE):
        window._route_changed(SimpleNamespace(route=route))
    assert len(app.panels) == 1
    window._route_changed(SimpleNamespace(route=first))
    assert app.panels == []
