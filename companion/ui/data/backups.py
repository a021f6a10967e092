"""The backups of each campaign."""

from collections.abc import Iterator
from functools import partial

from companion.play.archive import Backup
from companion.play.library import is_placeholder
from companion.ui.data.archive import archive_of
from companion.ui.data.glance import glance, open_restore
from companion.ui.data.words import cause_of, occasion_text, when
from companion.ui.engine.app import AnyApp
from companion.ui.forms.paging import paged
from companion.ui.forms.titles import distinct_title
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import chevron, heading, list_row, ruled
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note


def backups(app: AnyApp) -> Screen:
    archive, library = archive_of(app), app.session.library
    by_campaign: dict[str, list[Backup]] = {app.session.record.id: []}
    for backup in archive.backups():
        by_campaign.setdefault(backup.campaign_id, []).append(backup)

    def back_up_now() -> None:
        library.flush()
        try:
            archive.back_up(app.session.record.id)
        except OSError as error:
            app.tell(cause_of(error))
        else:
            failed = library.save_error
            app.tell(cause_of(failed) if failed else _("Backed up."))

    about = _("Companion keeps copies as you play, but only on this device. Export now and then.")
    newest = [copies[0] for copies in by_campaign.values() if copies]
    rows = [row for it in newest for row in _campaign(app, by_campaign[it.campaign_id], newest)]
    unused = _("nothing played yet") if is_placeholder(library, app.session.record) else ""
    return Screen(
        [note(about), *(rows or [Text(_("There are no backups yet."))])],
        title=_("Backups"),
        dock=[Button(_("Back up now"), back_up_now, why_not=unused)],
    )


def _campaign(app: AnyApp, copies: list[Backup], newest: list[Backup]) -> Iterator[Child]:
    library, archive = app.session.library, archive_of(app)
    if record := library.get(copies[0].campaign_id):
        yield heading(distinct_title(record, library.all()))
    else:
        last = glance(archive, copies[0])
        name = last.title(app, *(glance(archive, each) for each in newest)) if last else "?"
        yield heading(_("{name} (no longer here)").format(name=name))
    yield from paged(app, ("backups", copies[0].campaign_id), copies, partial(_row, app), size=6)


def _row(app: AnyApp, backup: Backup) -> Widget:
    title = " · ".join(
        filter(None, [when(backup.at, seconds=True), occasion_text(backup.occasion)])
    )
    key = f"{backup.campaign_id} {backup.file}"
    if seen := glance(archive_of(app), backup):
        restore = partial(open_restore, app, backup)
        return list_row(title, seen.about(), restore, trailing=chevron(), key=key)
    return ruled(Text(title), note(_("This copy cannot be opened")), key=key)
