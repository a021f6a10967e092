"""Taking the journal out of the app: an evening's recap as text, or all of it as Markdown."""

from functools import partial

from companion.play.jobs import Job, between
from companion.play.journal import PAGE_SIZE
from companion.ui.data import files
from companion.ui.data.progress import work
from companion.ui.engine.app import AnyApp
from companion.ui.forms.titles import campaign_title
from companion.ui.journal.markdown import journal_markdown, story_markdown
from companion.ui.journal.recap import recap_text
from companion.ui.journal.story import Tale
from companion.ui.journal.view import View, character_of, lines_of, read_tale, tale_in, title_of
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Row, card
from companion.ui.kit.lists import list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.words import named

LONGEST_PREVIEW = 4000
_NAME_IN_A_FILE = 14


def recap(app: AnyApp, view: View) -> Screen:
    tale = tale_in(app, view)
    whose = " · ".join(filter(None, [campaign_title(app.session.record), _only(app, view)]))
    text = recap_text(app.screens, tale, title_of(app, tale.episode), whose)
    shown = text if len(text) <= LONGEST_PREVIEW else f"{text[:LONGEST_PREVIEW]}…"
    buttons = [
        Button(_("Copy"), partial(app.tell, _("Copied.")), gesture=files.Copy(text)),
        Button(_("Share as text"), look=Look.PRIMARY, gesture=files.ShareText(text), grow=1),
    ]
    body = [card(Text(shown, selectable=True))]
    return Screen(body, title=_("Recap"), dock=[Row(buttons, level=True)])


def export(app: AnyApp, character_id: int | None) -> Screen:
    story = View(character=character_id)
    choices = [
        (_("The story"), _("The recap of every evening"), story),
        (_("Every roll"), _("With notes and arithmetic, without edits"), story.but(story=False)),
        (_("Everything"), _("Every roll, note and edit"), story.but(story=False, edits=True)),
    ]
    rows = [list_row(title, about, partial(_save, app, view)) for title, about, view in choices]
    only = _only(app, story)
    return Screen([bool(only) and note(only), *rows], title=_("Save as Markdown"))


def _only(app: AnyApp, view: View, longest: int | None = None) -> str:
    character = character_of(app, view)
    return _("only {name}").format(name=named(character.name)[:longest]) if character else ""


def _save(app: AnyApp, view: View) -> None:
    campaign = campaign_title(app.session.record)
    part = _("story") if view.story else "" if view.edits else _("no edits")
    filters = ", ".join(filter(None, [_only(app, view), part]))
    title = _("Journal of {campaign}").format(campaign=campaign)
    title += f" ({filters})" if filters else ""
    # The filters come first, because a long name is cut at its end.
    parts = _("Journal"), _only(app, view, _NAME_IN_A_FILE), part, campaign
    name = files.file_name(*parts, extension="md")
    job = _story(app, view, title) if view.story else _entries(app, view, title)
    work(app, _("Writing the file"), job, lambda text: files.save_file(app, name, text.encode()))


def _entries(app: AnyApp, view: View, title: str) -> Job[str]:
    entries, length = [], app.session.record.journal.length
    for line in lines_of(app, view):
        entries.append(line.entry)
        if len(entries) % PAGE_SIZE == 0:
            yield (1 - line.number / length) / 2
    writing = journal_markdown(app.screens, title, entries[::-1], partial(title_of, app))
    return (yield from between(0.5, 1, writing))


def _story(app: AnyApp, view: View, title: str) -> Job[str]:
    """It goes from entry to entry, as a table may have skipped any number of episodes."""
    tales: list[Tale] = []
    length, rest = app.session.record.journal.length, view.but(edits=True)
    while line := next(lines_of(app, rest), None):
        tales.append(read_tale(app, rest.but(episode=line.entry.episode)))
        rest = rest.but(turns=(tales[-1].first_number,))
        yield 1 - line.number / length
    return story_markdown(app.screens, title, tales[::-1], partial(title_of, app))
