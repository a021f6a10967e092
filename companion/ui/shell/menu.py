"""The main menu."""

from functools import partial

from companion.ui.engine.app import AnyApp
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.lists import list_row
from companion.ui.kit.screen import Screen, later
from companion.ui.shell.campaigns import campaigns
from companion.ui.shell.settings import settings


def menu(app: AnyApp) -> Screen:
    house_rules = app.screens.house_rules
    printed = partial(later("printing.screen", "print_sheet"), character_id=app.who)
    entries = [
        (Icon.HISTORY, _("Journal"), later("journal.screens", "journal")),
        (Icon.BOOK, _("Rules"), later("reference.screens", "search")),
        (Icon.TUNE, _("House rules"), lambda app: house_rules(app, None)),
        (Icon.PRINT, _("Print the sheet"), printed if app.character else None),
        (Icon.SHARE, _("Import, export and backups"), later("data.screens", "data")),
        (Icon.TABLE, _("Campaigns"), campaigns),
        (Icon.SETTINGS, _("Settings"), settings),
    ]
    rows = [
        list_row(label, on_tap=app.opener(view), picture=icon(picture))
        for picture, label, view in entries
        if view
    ]
    return Screen([*app.screens.menu(app), *rows], title=_("Menu"))
