"""The panels that export whole campaigns, as a file or a text code."""

from collections.abc import Callable
from functools import partial

from companion.play.jobs import Job
from companion.play.transfer import Campaigns, everything, pack
from companion.ui.data import files
from companion.ui.data.archive import archive_of
from companion.ui.data.codes import code_buttons, code_of
from companion.ui.engine.app import AnyApp
from companion.ui.forms.titles import distinct_title, who_is_in
from companion.ui.kit.base import Widget
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading, ruled
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style


def export_campaign(app: AnyApp) -> Screen:
    packer = partial(pack, app.session.library, app.session.record)
    return _campaigns(app, _("Export this campaign"), packer)


def export_everything(app: AnyApp) -> Screen:
    return _campaigns(app, _("Export everything"), partial(everything, app.session.library))


def _campaigns(app: AnyApp, title: str, packer: Callable[..., Campaigns]) -> Screen:
    brief = packer(journals=False)
    records, library = brief.records, app.session.library
    if not records:
        return Screen([note(_("There is nothing to export yet."))], title=title)
    label = (records[0].campaign.name or records[0].game) if len(records) == 1 else ""
    name = files.file_name(f"{app.session.clock().astimezone():%Y-%m-%d}", label, extension="json")

    def exported() -> None:
        app.configure(last_export=app.session.clock())

    def content() -> Job[bytes]:
        return archive_of(app).writing(packer())

    is_all = len(records) >= len(everything(library, journals=False).records)
    file = files.Outgoing(name, content, (title, *library.all()), exported if is_all else None)
    tables = [
        ruled(Text(distinct_title(record, records), Style.STRONG), note(who_is_in(record, 4)))
        for record in records
    ]
    holds = note(_("With characters, house rules, foes and the whole journal."))
    return Screen(
        [heading(_("As a file")), *tables, holds, *_as_code(app, brief)],
        title=title,
        dock=[files.file_buttons(app, file)],
    )


def _as_code(app: AnyApp, brief: Campaigns) -> list[Widget]:
    code = code_of(app, brief)
    about = _("To paste into a message: {count} letters and digits, without the journal.")
    too_much = _("This is too much for a code. Send the file instead.")
    return [
        heading(_("As a text code")),
        note(about.format(count=len(code)) if code else too_much),
        Grid(code_buttons(app, "", code)),
    ]
