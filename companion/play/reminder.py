"""When to remind the player to export."""

from datetime import datetime, timedelta

from companion.play.library import Library
from companion.play.record import Record

EXPORT_OVERDUE = timedelta(days=30)
REMINDER_PAUSE = timedelta(days=7)
CLOCK_SLACK = timedelta(days=1)


def export_is_overdue(library: Library, record: Record, now: datetime) -> bool:
    """True after a month of play with no export, unless the player was asked this week."""
    # A time that is still to come was set by a wrong clock, and must not silence this for years.
    exported, reminded = (
        moment if moment and moment <= now + CLOCK_SLACK else None
        for moment in (library.settings.last_export, library.settings.last_reminder)
    )
    if reminded and now - reminded < REMINDER_PAUSE:
        return False
    if not record.campaign.characters or not record.journal.recent:
        return False
    if exported:
        played_since = record.journal.recent[-1].at > exported
        return played_since and now - exported >= EXPORT_OVERDUE
    # Never exported: a sealed page already stands for an evening of play.
    return bool(record.journal.pages) or abs(now - record.journal.recent[0].at) >= REMINDER_PAUSE
