"""The character's name, search, undo and the menu."""

from dataclasses import replace

from companion.play.journal import Entry
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Row
from companion.ui.kit.screen import later
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named, title_of
from companion.ui.results.changes import gist
from companion.ui.results.open_rolls import open_rolls_button
from companion.ui.shell.menu import menu
from companion.ui.shell.roster import roster


def top_bar(app: AnyApp, *, has_keys: bool) -> Widget:
    session = app.session
    name = named(app.character.name) if app.character else title_of(session.record.game)
    title = Text(name, Style.TITLE, max_lines=1)
    who = Button(
        _("Characters"),
        app.opener_once(roster, "roster"),
        caption=name,
        first_stop=has_keys,
        look=Look.PLAIN,
        face=Row([title, icon(Icon.DOWN, Tone.MUTED, 20)], gap=2, shrinks=True),
        padding=(11, 0),
        grow=1,
    )
    back = icon(Icon.UNDO, Tone.TEXT if session.can_undo else Tone.LINE)
    return Row(
        [
            who,
            session.can_redo
            and replace(icon_button(icon(Icon.REDO), _("Redo"), lambda: redo(app)), key="redo"),
            open_rolls_button(app),
            app.character is not None and app.screens.shortcut(app),
            icon_button(
                icon(Icon.SEARCH),
                _("Search the rules"),
                app.opener_once(later("reference.screens", "search"), "search"),
            ),
            icon_button(back, _("Undo"), lambda: undo(app), repeats=True),
            icon_button(icon(Icon.MORE), _("Menu"), app.opener_once(menu, "menu")),
        ],
        gap=0,
    )


def undo(app: AnyApp) -> None:
    if app.session.can_undo:
        _report(app, app.session.undo(), _("Undone: {what}"), _("Undone."))
    else:
        app.tell(_("Nothing to undo."))


def redo(app: AnyApp) -> None:
    if app.session.can_redo:
        _report(app, app.session.redo(), _("Redone: {what}"), _("Redone."))


def _report(app: AnyApp, entry: Entry | None, detailed: str, brief: str) -> None:
    what = gist(app.screens, entry) if entry else ""
    app.tell(detailed.format(what=what) if what else brief)
