"""A journal entry as a row of a list, and in full."""

from companion.play.reading import Line, line_at
from companion.rules.refusal import Reason, Refusal
from companion.ui.data.words import when
from companion.ui.engine.app import AnyApp
from companion.ui.engine.story import Highlight
from companion.ui.journal.lines import byline, chapter, headline, note_in, told
from companion.ui.journal.notes import edited_note
from companion.ui.kit.base import Child, Tap, Widget
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Column
from companion.ui.kit.lists import heading, list_row
from companion.ui.kit.marks import Mark, mark
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Tone
from companion.ui.results.card import details
from companion.ui.results.changes import change_lines, gist
from companion.ui.results.dice import die
from companion.ui.results.notes import opening
from companion.ui.results.report import Report

LONGEST_NOTE_ROW = 200
_PICTURE = 32
_MARKS = {
    Highlight.MILESTONE: Mark.STAR,
    Highlight.EVENT: Mark.KNOT,
    Highlight.BRUSH_WITH_DEATH: Mark.SKULL,
}


def entry_row(app: AnyApp, line: Line, where: str = "") -> Child:
    """None for an edit of nothing but bookkeeping. `where` stands in for the arithmetic."""
    entry, read = line.entry, opener(app, line)
    if (text := note_in(entry)) is not None:
        about = f"{pgettext('in the journal', 'Note')} · {where or when(entry.at)}"
        return list_row(opening(text, LONGEST_NOTE_ROW), about, read, key=line.number)
    if report := told(app.screens, entry):
        more = [where] if where else [*report.workings[:1], *report.effects[:1]]
        about = "\n".join(filter(None, [report.summary, *more]))
        title = headline(entry, report)
        return list_row(title, about, read, picture=picture(report), key=line.number)
    changes = gist(app.screens, entry)
    return bool(changes) and list_row(changes, when(entry.at), read, strong=False, key=line.number)


def picture(report: Report, highlight: Highlight | None = None) -> Widget | None:
    face = next((each for each in report.faces if each.kept), None)
    if highlight and not report.moment:
        return mark(_MARKS[highlight], Tone.ACCENT, _PICTURE)
    return die(face, _PICTURE, moment=report.moment) if face and report.moment else None


def opener(app: AnyApp, line: Line) -> Tap:
    return app.opener(whole_entry, line.number, line.entry.id)


def whole_entry(app: AnyApp, number: int, entry_id: int | None) -> Screen:
    line = line_at(app.session.library.store, app.session.record.journal, number)
    if line is None or line.entry.id != entry_id:
        raise Refusal(Reason.GONE)
    entry = line.entry
    if (text := note_in(entry)) is not None:
        return edited_note(app, entry, text)
    changes = [Text(each) for each in change_lines(app.screens, entry)]
    reports = (told(app.screens, each) for each in line.earlier)
    report = told(app.screens, entry)
    earlier = dict.fromkeys(_in_brief(each) for each in reports if each and each != report)
    more: list[Child] = [
        note(byline(entry, f"{chapter(app.screens, entry)} · {when(entry.at)}")),
        bool(changes) and Column([heading(_("What changed")), *changes], gap=2),
        bool(earlier) and Column([heading(_("Before it was corrected")), *map(note, earlier)]),
    ]
    return details(app, report, more) if report else Screen(more, title=_("Journal"))


def _in_brief(report: Report) -> str:
    parts = [report.headline, report.summary, *report.workings, *report.effects]
    return " · ".join(filter(None, parts))
