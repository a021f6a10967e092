"""The main menu. A feature's code is loaded when it is first opened."""

from companion.ui.data.scan import scanning
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Tap
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.lists import list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.theme import Tone
from companion.ui.shell.campaigns import campaigns
from companion.ui.shell.settings import settings


def menu(app: AnyApp) -> Screen:
    entries: list[tuple[Icon, str, Tap | None]] = [
        (Icon.NOTE, _("Add a note"), app.opener(_new_note)),
        (Icon.HISTORY, _("Journal"), app.opener(_journal)),
        (Icon.BOOK, _("Search and rules"), app.opener(search)),
        (Icon.TUNE, _("House rules"), app.opener(app.screens.house_rules, None)),
        (Icon.PRINT, _("Print the sheet"), app.character and app.opener(_printed, app.who)),
        (Icon.SHARE, _("Import, export and backups"), app.opener(_data)),
        (Icon.PEOPLE, _("Campaigns"), app.opener(campaigns)),
        (Icon.SETTINGS, _("Settings"), app.opener(settings)),
    ]
    rows = [
        list_row(label, on_tap=on_tap, picture=icon(picture, Tone.ACCENT))
        for picture, label, on_tap in entries
        if on_tap
    ]
    label = _("Scan a code") if app.page else _("Paste a code")
    scan = list_row(label, picture=icon(Icon.SCAN, Tone.ACCENT))
    return Screen([*app.screens.menu(app), scanning(app, scan), *rows], title=_("Menu"))


def search(app: AnyApp) -> Screen:
    from companion.ui.search import screen

    return screen.search(app)


def _new_note(app: AnyApp) -> Screen:
    from companion.ui.journal.notes import new_note

    return new_note(app)


def _journal(app: AnyApp) -> Screen:
    from companion.ui.journal.screens import journal

    return journal(app)


def _printed(app: AnyApp, character_id: int) -> Screen:
    from companion.ui.printing.screen import print_sheet

    return print_sheet(app, character_id)


def _data(app: AnyApp) -> Screen:
    from companion.ui.data.screens import data

    return data(app)
