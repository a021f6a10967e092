"""The tabs: a bar under the thumb, or a rail in a wide window."""

from functools import partial

from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import Tab
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import icon
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone

RAIL_WIDTH = 84


def navigation_bar(app: AnyApp) -> Widget:
    tabs = [_tab(app, tab, grow=1) for tab in app.screens.tabs]
    return Column([Row(tabs, gap=0)], fill=Tone.DOCK, ruled=True)


def navigation_rail(app: AnyApp) -> Widget:
    return Column([_tab(app, tab, grow=0) for tab in app.screens.tabs], gap=10, padding=(4, 12))


def _tab(app: AnyApp, tab: Tab, grow: int) -> Button:
    here = tab.id == app.tab
    tone = Tone.ACCENT if here else Tone.MUTED
    label = Text(_(tab.label), Style.TAB if here else Style.CAPTION, tone, max_lines=1)
    return Button(
        _(tab.label),
        partial(app.go, tab.id),
        look=Look.TAB if grow else Look.PLAIN,
        selected=here,
        face=Column([icon(tab.icon, tone, 22), label], gap=1, centred=True),
        padding=(3, 4),
        repeats=True,
        grow=grow,
        key=tab.id,
    )
