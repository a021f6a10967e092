"""The rolling backups of each campaign."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial

from companion.play.archive import Archive, Backup
from companion.play.transfer import Campaigns, is_placeholder
from companion.rules.refusal import Refusal
from companion.ui.data.archive import archive_of
from companion.ui.data.preview import Incoming, preview
from companion.ui.data.words import cause_of, when
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import screens_of
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Row, card
from companion.ui.kit.lists import heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Tone
from companion.ui.shell.titles import campaign_title, chapter_title, headcount


@dataclass(frozen=True)
class _Glance:
    title: str
    game: str
    characters: int
    episode: int
    scene: int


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
    rows = [row for copies in by_campaign.values() if copies for row in _campaign(app, copies)]
    unused = _("nothing played yet") if is_placeholder(library, app.session.record) else ""
    return Screen(
        [note(about), *(rows or [card(Text(_("There are no backups yet.")))])],
        title=_("Backups"),
        dock=[Button(_("Back up now"), back_up_now, look=Look.RAISED, why_not=unused)],
    )


def _campaign(app: AnyApp, copies: list[Backup]) -> Iterator[Child]:
    if record := app.session.library.get(copies[0].campaign_id):
        yield heading(campaign_title(record))
    else:
        last = _glance(archive_of(app), copies[0])
        yield heading(_("{name} (no longer here)").format(name=last.title if last else "?"))
    yield from paged(app, ("backups", copies[0].campaign_id), copies, partial(_row, app), size=6)


def _row(app: AnyApp, backup: Backup) -> Widget:
    def restore() -> None:
        parcel = Campaigns((archive_of(app).open_backup(backup),))
        app.open(preview, Incoming(parcel, overwrite=True, is_backup=True))

    if glance := _glance(archive_of(app), backup):
        chapter = chapter_title(screens_of(glance.game), glance.episode, glance.scene)
        about = f"{chapter} · {headcount(glance.characters)}"
        row = list_row(when(backup.at), about, restore, trailing=icon(Icon.RIGHT, Tone.MUTED, 20))
    else:
        row = Button(when(backup.at), why_not=_("This copy cannot be opened"), grow=1)
    return Row([row], key=f"{backup.campaign_id} {backup.file}")


@lru_cache(maxsize=64)
def _glance(archive: Archive, backup: Backup) -> _Glance | None:
    """A backup never changes, so a redraw need not open it again."""
    try:
        record = archive.open_backup(backup)
    except Refusal:
        return None
    campaign = record.campaign
    count = len(campaign.characters)
    return _Glance(campaign_title(record), record.game, count, campaign.episode, campaign.scene)
