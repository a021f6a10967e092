"""The one screen of a first start: what this is, which game, which language, and where to begin."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.play.games import GAMES
from companion.ui.data.links import IMPORT_ROUTE
from companion.ui.data.scan import scanning
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import TABLE_TAB, screens_of
from companion.ui.engine.viewport import Viewport
from companion.ui.kit.base import Child, Widget, present
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import LANGUAGES, _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layers import Layer
from companion.ui.kit.layout import Column, Narrow, Row
from companion.ui.kit.lists import chevron, item_row, list_row, sections
from companion.ui.kit.text import Text
from companion.ui.kit.theme import MARGIN, Style, Tone
from companion.ui.kit.words import title_of
from companion.ui.results.dice import glowing_die
from companion.ui.shell.add_character import create, enter, load_samples
from companion.ui.shell.banners import banners
from companion.ui.shell.settings import speak


def is_first_start(app: AnyApp, route: str) -> bool:
    """Someone who follows a link with a code knows what they came for."""
    known = app.settings.welcomed or app.session.library.store.campaign_ids()
    return not (known or route.startswith(IMPORT_ROUTE))


def greets(app: AnyApp) -> bool:
    """Going back from a new character or an import returns to it, until anything is made."""
    app.host.first_start &= not app.session.can_undo
    return app.host.first_start and not app.panels


def first_start(app: AnyApp, viewport: Viewport) -> Widget:
    notices = present(banners(app))
    size, margin = (160, 24) if not viewport.short else (64, 0) if notices else (116, 8)
    pitch = _("Know your odds before you roll.\nNo account, no signal needed.")
    title = Column(
        [
            glowing_die(app.screens.die, size),
            Text("Companion", Style.BANNER),
            Text(pitch, tone=Tone.MUTED, centred=True),
        ],
        gap=2,
        centred=True,
        padding=(0, margin),
    )
    games = [Option(game, title_of(game), _(screens_of(game).about)) for game in GAMES]
    body = [
        *notices,
        title,
        chips(games, app.session.record.game, partial(enter, app)),
        *_ways_in(app, viewport.has_keys),
    ]
    languages = [Option(code, name) for code, name in LANGUAGES.items()]
    language = chips(languages, app.language, partial(speak, app))
    pinned = not (viewport.cramped or viewport.large_print)
    rows = sections([*body, not pinned and language], (0, 0))
    page = Column([Narrow([rows], padding=(MARGIN, 4))], scrolls=True, grow=1)
    return Layer([page, pinned and Narrow([language], padding=(MARGIN, 8))], key="first start")


def _ways_in(app: AnyApp, has_keys: bool) -> list[Child]:
    game = app.session.record.game

    def begin(step: Callable[[], object]) -> None:
        app.host.first_start = False
        app.configure(welcomed=True)
        step()

    def tab(tab_id: str, label: str, about: str) -> Button:
        return list_row(label, about, partial(begin, partial(app.go, tab_id)), trailing=chevron())

    def bring_code() -> None:
        from companion.ui.data.receive import open_import

        open_import(app)

    how = _("Type it in, or scan its code") if app.page else _("Type it in, or import its code")
    bring = list_row(_("Bring my character"), how, partial(create, app, game))
    scan = icon_button(icon(Icon.SCAN), _("Scan a code"), lambda: None, look=Look.RAISED)
    samples = _("Look around with a sample party")
    first, *others = (tab(it.tab, _(it.label), _(it.about)) for it in app.screens.calculators)
    return [
        replace(first, first_stop=has_keys),
        *others,
        item_row(
            bring, app.page is not None and scanning(app, scan), Button(_("Import"), bring_code)
        ),
        tab(TABLE_TAB, _("I run the game"), _("Foes, turns and encounters")),
        Button(
            _("Sample party"),
            partial(begin, partial(load_samples, app, game)),
            spoken=samples,
            look=Look.PLAIN,
            face=Row([Text(samples, Style.SMALL, Tone.ACCENT, grow=1)]),
            padding=(0, 0),
            grow=1,
        ),
    ]
