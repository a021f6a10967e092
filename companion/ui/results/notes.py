"""How a note and an episode's title read."""

from companion.play.notes import Noted, Titled
from companion.ui.kit.i18n import pgettext
from companion.ui.results.report import Report, report

LONGEST_GIST = 80


def opening(text: str, longest: int = LONGEST_GIST) -> str:
    line = " ".join(text[: 2 * longest].split())
    return line if len(line) <= longest else f"{line[: longest - 1].rstrip()}…"


@report.register
def _note_report(result: Noted) -> Report:
    return Report(
        pgettext("in the journal", "Note"), opening(result.text) or pgettext("note", "Deleted")
    )


@report.register
def _title_report(result: Titled) -> Report:
    return Report(pgettext("of an episode", "Title"), result.title or "–")
