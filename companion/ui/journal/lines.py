"""One journal entry in words, for the screen, search, the recap and the export alike."""

import logging

from companion.play.journal import Entry
from companion.play.notes import Noted
from companion.play.plain_text import without_controls
from companion.ui.engine.games import GameScreens
from companion.ui.kit.i18n import _
from companion.ui.kit.theme import Tone
from companion.ui.results.changes import report_of
from companion.ui.results.report import Moment, Report, with_actor

log = logging.getLogger(__name__)


def told(screens: GameScreens, entry: Entry) -> Report | None:
    """None for a plain edit. What cannot be read says so."""
    if entry.kind is None:
        return None
    try:
        if report := report_of(screens, entry):
            return report
    except (LookupError, ValueError, NotImplementedError):
        # A file edited by hand can hold data that is valid, but that no roll could have given.
        log.exception("a %s entry cannot be worded", entry.kind)
    why = _("It is damaged, or from a newer version. It is kept as it is.")
    return Report(entry.kind, unreadable(), tone=Tone.BAD, summary=why)


def unreadable() -> str:
    return _("This entry cannot be read")


def note_in(entry: Entry) -> str | None:
    result = entry.result() if entry.kind == Noted.kind else None
    return result.text if isinstance(result, Noted) else None


def headline(entry: Entry, report: Report) -> str:
    return f"{byline(entry, report.title)}: {report.headline}"


def natural_face(report: Report) -> int | None:
    kept = (face.value for face in report.faces if face.kept)
    return next(kept, None) if report.moment in (Moment.BEST, Moment.WORST) else None


def scene_of(entry: Entry) -> str:
    return _("scene {number}").format(number=entry.scene)


def chapter(screens: GameScreens, entry: Entry) -> str:
    return f"{episode_name(screens, entry.episode)} · {_('Scene')} {entry.scene}"


def episode_name(screens: GameScreens, episode: int) -> str:
    return f"{_(screens.episode)} {episode}"


def byline(entry: Entry, title: str) -> str:
    return with_actor(entry.actor_name, title)


def one_line(text: str) -> str:
    """For text that leaves the app: nothing in it can steer a terminal or hide what follows."""
    return " ".join(without_controls(text).split())
