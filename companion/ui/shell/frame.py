"""Lays out the whole window around the open tab and panels."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, partial

from companion.rules.refusal import Reason, refusal_in
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import FIRST_TAB, SHEET_TAB
from companion.ui.engine.viewport import Viewport
from companion.ui.forms.dock import MAIN_BUTTON
from companion.ui.kit.base import Child, Room, Tap, Widget, present, walk
from companion.ui.kit.button import Button, icon_button
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layers import Announced, Backstage, Layer, Layers, Panes, TabGroup
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.lists import sections
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import LEAST_ZOOM, Text
from companion.ui.kit.theme import LARGE_PRINT, MARGIN, Style, Tone
from companion.ui.results.card import folded_card, result_card
from companion.ui.shell.assumptions import assumed_mark
from companion.ui.shell.banners import banners
from companion.ui.shell.first_start import first_start, greets
from companion.ui.shell.navigation import RAIL_WIDTH, navigation_bar, navigation_rail
from companion.ui.shell.top_bar import in_view, top_bar
from companion.ui.shell.waiting import waiting_strip

MAIN_PANE = "main"


class Frame:
    def __init__(self, app: AnyApp) -> None:
        self.app = app
        self.keys: Mapping[str, Tap] = {}
        self._viewport = Viewport()
        self._kept: dict[str, dict[object, Layer]] = {}
        self._kept_for: object = None
        self._front: Screen | None = None
        self._rehearsal: Widget | None = None

    def describe(self, viewport: Viewport) -> Widget:
        app, self._viewport = self.app, viewport
        self._forget_stale_layers()
        if greets(app):
            self.keys = {}
            return first_start(app, viewport)
        self._front = None
        keyboard_up = viewport.typing and viewport.cramped
        top = self._top_panel()
        rail = viewport.has_rail
        if viewport.two_panes:
            beside = FIRST_TAB if app.tab == SHEET_TAB else SHEET_TAB
            left = self._pane(MAIN_PANE, self._tab(app.tab, in_front=top is None))
            middle: Widget = Panes([left, self._pane("right", top or self._tab(beside))])
        else:
            shown = top or self._tab(app.tab, in_front=True)
            # Under a panel the bar keeps its room, so that the tab stays where it was scrolled to.
            covered = top is not None
            bar = not (rail or keyboard_up) and navigation_bar(app)
            footer = Layer([bar], hidden=covered, locked=covered and viewport.tabbing)
            middle = self._pane(MAIN_PANE, shown, footer)
        vitals = app.screens.vitals(app) if in_view(app) and not keyboard_up else ()
        notices = [] if keyboard_up else present(banners(app))
        page = Layer(
            [
                Column(
                    [not keyboard_up and top_bar(app, self._front, viewport.has_keys)], key="top"
                ),
                Column(vitals, padding=(MARGIN, 0), key="vitals"),
                Column(notices, padding=(MARGIN, 3 if notices else 0), key="banners"),
                Column([not keyboard_up and waiting_strip(app)], key="waiting"),
                replace(middle, grow=1),
            ],
            grow=1,
        )
        return Panes([rail and Column([navigation_rail(app)], width=RAIL_WIDTH), page])

    def prepare(self, tab_id: str) -> None:
        """Put a tab in its place unseen, so that the first visit is as quick as a return."""
        kept = self._kept.setdefault(MAIN_PANE, {})
        if tab_id not in kept:
            kept[tab_id] = replace(self._tab(tab_id), hidden=True, locked=self._viewport.typing)

    def rehearse(self, widget: Widget) -> None:
        """Draw it unseen, from the next redraw until the one after."""
        self._rehearsal = replace(widget, grow=1)

    def rehearse_tab(self, tab_id: str) -> None:
        self.rehearse(self._tab(tab_id))

    def rehearse_panel(self, screen: Screen) -> None:
        self.rehearse(self._layer("rehearsal", screen, has_news=False, titled=True))

    def _forget_stale_layers(self) -> None:
        app = self.app
        app.close_stale_panels()
        if app.tab not in {tab.id for tab in app.screens.tabs}:
            app.tab = FIRST_TAB
        kept_for = app.session.record.game, self._viewport.two_panes
        if kept_for != self._kept_for:
            self._kept, self._kept_for = {}, kept_for
        places = {panel.key for panel in app.panels} | {tab.id for tab in app.screens.tabs}
        for kept in self._kept.values():
            for key in kept.keys() - places:
                del kept[key]

    def _top_panel(self) -> Layer | None:
        """A panel whose subject was deleted or undone has nothing to show, and closes."""
        app = self.app
        while app.panels:
            try:
                screen = app.panels[-1].view(app)
            except Exception as error:
                refusal = refusal_in(error)
                is_gone = refusal and isinstance(refusal.reason, Reason)
                if not (is_gone or app.panels[-1].resumed):
                    raise
                app.close()
            else:
                self.keys = _keys(screen)
                return self._layer(app.place, screen, has_news=True, titled=True)
        return None

    def _tab(self, tab_id: str, *, in_front: bool = False) -> Layer:
        screen = next(tab for tab in self.app.screens.tabs if tab.id == tab_id).view(self.app)
        if in_front:
            self.keys = _keys(screen)
        if tab_id == self.app.tab:
            self._front = screen
        return self._layer(tab_id, screen, has_news=in_front)

    def _pane(self, pane: str, shown: Layer, footer: Child = None) -> Widget:
        """Layers out of sight keep their last description, and so cost nothing to redraw.

        Flutter rebuilds all of a stack when a layer joins it. So each tab has its place from the
        start, and the panels have a stack of their own.
        """
        viewport = self._viewport
        kept = self._kept.setdefault(pane, {})
        kept[shown.key] = replace(shown, hidden=True, locked=viewport.typing)
        if viewport.tabbing:
            kept |= {key: replace(it, locked=True) for key, it in kept.items() if not it.locked}
        layers = kept | {shown.key: shown}
        tabs = [layers.pop(tab.id, _vacant(tab.id)) for tab in self.app.screens.tabs]
        rehearsal, self._rehearsal = self._rehearsal, None
        stage = Backstage([rehearsal]) if rehearsal else None
        below = Layer([Layers([stage, *tabs], grow=1), footer])
        panels = Layers(list(layers.values()))
        return Layers([below, panels], grow=1, key=pane)

    def _layer(self, place: str, screen: Screen, *, has_news: bool, titled: bool = False) -> Layer:
        """`has_news` is for the layer that the player acts in, where messages appear."""
        app, viewport = self.app, self._viewport
        latest = app.result_at(place) if titled or place == app.tab else None
        folded = latest is not None and viewport.short and app.desk.is_folded(latest.id)
        card = folded_card if folded else partial(result_card, compact=viewport.short)
        result = card(app, latest) if latest else None
        tight = viewport.cramped or (viewport.short and result is not None and not folded)
        dock = present([*(() if tight else screen.figures), *screen.dock])
        undocked: list[Widget] = []
        if viewport.text_scale > LARGE_PRINT and viewport.short:
            # The whole dock would leave the body no room, so only its buttons stay.
            undocked, dock = dock[:-1], dock[-1:]
        pinned = not (viewport.cramped or viewport.large_print)
        # A result that scrolls with the body has to bring the body back to its top.
        roll = f" {app.rolls}" if result and viewport.enlarged else ""
        mark = assumed_mark(app, screen, None if titled else place)
        body: Widget = Column(
            [sections([not pinned and result, *screen.body, *undocked, mark], padding=(MARGIN, 4))],
            scrolls=True,
            grow=1,
            key=f"body {screen.page}{roll}",
        )
        above_dock = [
            Column([pinned and result], padding=(MARGIN, 2 if result else 0), key="result"),
            TabGroup([body], grow=1) if viewport.has_keys else body,
        ]
        toast = _toast(app.toast if has_news else "")
        return Layer(
            [
                titled and _heading(app, screen),
                Layers([Column(above_dock, gap=0), toast], grow=1),
                bool(dock)
                and Column(
                    dock, gap=4, fill=Tone.DOCK, padding=(MARGIN, 6), ruled=True, key="dock"
                ),
            ],
            key=place,
        )


def _toast(message: str) -> Layer:
    bubble = Column([Text(message, tone=Tone.PAGE)], fill=Tone.TEXT, padding=(14, 10))
    floating = bool(message) and Announced([Column([bubble], padding=(MARGIN, 6))])
    return Layer([floating], floats=True, key="toast")


@cache
def _vacant(tab_id: str) -> Layer:
    return Layer([], hidden=True, key=tab_id)


def _heading(app: AnyApp, screen: Screen) -> Widget:
    title = Text(screen.title, Style.TITLE, max_lines=2, grow=1)
    back = icon_button(icon(Icon.BACK), _("Back"), app.close)
    ends = present([screen.subtitle, *screen.actions])
    row = _Heading([back, title, *ends, bool(ends) and Column([], width=MARGIN - 3)], gap=0)
    return Column([row], padding=(3, 0), key="heading")


@dataclass(frozen=True, kw_only=True)
class _Heading(Row):
    def fitted(self, room: Room) -> Widget:
        """The links go below before they squeeze the title."""
        back, title, *ends = self.parts()
        taken = sum(each.widths(room.text_scale)[1] for each in (back, *ends))
        if not ends or LEAST_ZOOM * title.widths(room.text_scale)[0] <= room.width - taken:
            return self
        below = Column([Row(ends, gap=0, wraps=True)], padding=(MARGIN, 0))
        return Column([Row([back, title], gap=0), below], gap=0)


def _keys(screen: Screen) -> Mapping[str, Tap]:
    """The screen's own keys, and R for its main button."""
    docked = (widget for part in present(screen.dock) for widget in walk(part))
    main = next((widget for widget in docked if widget.key == MAIN_BUTTON), None)
    if isinstance(main, Button) and not main.why_not:
        return {"R": main.on_tap, **screen.keys}
    return screen.keys
