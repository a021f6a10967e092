"""When to remind the player to export."""

from datetime import datetime, timedelta

from companion.play.library import Library
from companion.play.record import Record

EXPORT_OVERDUE = timedelta(days=30)
REMINDER_PAUSE = timedelta(days=7)


def export_is_overdue(library: Library, record: Record, now: datetime) -> bool:
    """True after a month of play with no export, unless the player was asked this week."""
    settings = library.settings
    if settings.last_reminder and now - settings.last_reminder < REMINDER_PAUSE:
        return False
    if not record.campaign.characters or not record.journal.recent:
        return False
    if settings.last_export:
        played_since = record.journal.recent[-1].at > settings.last_export
        return played_since and now - settings.last_export >= EXPORT_OVERDUE
    # Never exported: a sealed page already stands for an evening of play.
    return bool(record.journal.pages) or now - record.journal.recent[0].at >= REMINDER_PAUSE
