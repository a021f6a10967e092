"""Hands the player their sheet as a file to print."""

from companion.ui.data import files
from companion.ui.engine.app import AnyApp
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import card
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style
from companion.ui.printing.page import sheet_html


def print_sheet(app: AnyApp, character_id: int) -> Screen:
    sheet = app.screens.printable(app.campaign, app.campaign.character(character_id))
    name = files.file_name(sheet.name, extension="html")

    def page() -> bytes:
        return sheet_html(sheet, app.language).encode()

    contents = " · ".join(each.title for each in sheet.sections if each.lines or each.text)
    how = _("Save the file, open it in any browser and print it there, on A4 or Letter paper.")
    return Screen(
        [card(Text(sheet.name, Style.TITLE), Text(sheet.subtitle), note(contents)), Text(how)],
        title=_("Print the sheet"),
        dock=[files.file_buttons(app, files.Outgoing(name, page, (sheet, app.language)))],
    )
