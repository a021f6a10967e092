"""A backup in a few words, and the way to restore it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from companion.play.archive import Archive, Backup
from companion.play.journal import Journal
from companion.play.record import Record
from companion.play.transfer import Campaigns
from companion.rules.refusal import Refusal
from companion.ui.data.archive import archive_of
from companion.ui.data.preview import Incoming, preview
from companion.ui.data.words import entries
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import screens_of
from companion.ui.forms.titles import chapter_title, distinct_title, headcount
from companion.ui.kit.i18n import _
from companion.ui.results.changes import gist


@dataclass(frozen=True)
class Glance:
    outline: Record
    """With its characters' names only, and the last of its journal's entries."""
    length: int

    def title(self, app: AnyApp, *others: "Glance | None") -> str:
        among = (*app.session.library.all(), *(each.outline for each in others if each))
        return distinct_title(self.outline, among)

    def about(self) -> str:
        screens, campaign = screens_of(self.outline.game), self.outline.campaign
        chapter = chapter_title(screens, campaign.episode, campaign.scene)
        line = f"{chapter} · {headcount(len(campaign.characters))} · {entries(self.length)}"
        last = "".join(gist(screens, entry) for entry in self.outline.journal.recent)
        return line + "\n" + _("Last: {entry}").format(entry=last) if last else line


@lru_cache(maxsize=64)
def glance(archive: Archive, backup: Backup) -> Glance | None:
    """A backup never changes, so a redraw need not open it again."""
    try:
        record = archive.open_backup(backup)
    except Refusal:
        return None
    whole, rules = record.campaign, record.rules
    names = tuple(rules.character(id=each.id, name=each.name) for each in whole.characters)
    campaign = Record.blank(record.game).campaign.but(
        name=whole.name, episode=whole.episode, scene=whole.scene, characters=names
    )
    last = Journal(recent=record.journal.recent[-1:])
    return Glance(replace(record, campaign=campaign, journal=last), record.journal.length)


def open_restore(app: AnyApp, backup: Backup) -> None:
    parcel = Campaigns((archive_of(app).open_backup(backup),), app.session.library.store.read_page)
    app.open(preview, Incoming(parcel, overwrite=True, is_backup=True))
