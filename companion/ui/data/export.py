"""The panels that export whole campaigns, as a file or a text code."""

from collections.abc import Callable
from functools import partial

from companion.play.transfer import (
    Campaigns,
    everything,
    pack,
)
from companion.ui.app import AnyApp
from companion.ui.data import files
from companion.ui.data.archive import archive_of
from companion.ui.data.codes import code_buttons, code_of
from companion.ui.i18n import _, ngettext
from companion.ui.screen import Screen
from companion.ui.shell.titles import campaign_title, headcount
from companion.ui.widgets.button import Button, Look
from companion.ui.widgets.layout import Grid, card
from companion.ui.widgets.lists import heading
from companion.ui.widgets.text import Text, note

JSON = "application/json"


def export_campaign(app: AnyApp) -> Screen:
    packer = partial(pack, app.session.library, app.session.record)
    return _campaigns(app, _("Export this campaign"), packer)


def export_everything(app: AnyApp) -> Screen:
    return _campaigns(app, _("Export everything"), partial(everything, app.session.library))


def _campaigns(app: AnyApp, title: str, packer: Callable[..., Campaigns]) -> Screen:
    """The file is made at the tap, since it takes reading the whole journal."""
    brief = packer(journals=False)
    records, library = brief.records, app.session.library
    if not records:
        return Screen([note(_("There is nothing to export yet."))], title=title)
    label = (records[0].campaign.name or records[0].game) if len(records) == 1 else ""
    name = files.file_name(f"{app.session.clock().astimezone():%Y-%m-%d}", label, extension="json")

    def exported() -> None:
        if len(records) >= len(everything(library, journals=False).records):
            app.configure(last_export=app.session.clock())

    def save() -> None:
        files.save_file(app, name, archive_of(app).to_file(packer()), exported)

    def share() -> None:
        files.share_file(app, name, archive_of(app).to_file(packer()), JSON, exported)

    code = code_of(app, brief)
    contents = [
        Text(f"{campaign_title(record)} · {headcount(len(record.campaign.characters))}")
        for record in records
    ]
    length = ngettext(
        "The code leaves out the journal. It is {count} character long.",
        "The code leaves out the journal. It is {count} characters long.",
        len(code),
    ).format(count=len(code))
    return Screen(
        [
            card(*contents),
            note(_("The file holds characters, house rules, foes and the whole journal.")),
            heading(_("As a text code")),
            note(length if code else _("This is too much for a code. Send the file instead.")),
            Grid(code_buttons(app, "", code)),
        ],
        title=title,
        dock=[
            Grid(
                [
                    Button(_("Share file"), share, look=Look.RAISED),
                    Button(_("Save file"), save, look=Look.PRIMARY),
                ]
            )
        ],
    )
