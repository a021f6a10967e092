"""Writing in the journal: a note, and the title of an episode."""

from companion.play import reading
from companion.play.journal import Entry
from companion.play.notes import TitleEpisode, WriteNote
from companion.rules.model import Frozen, Name, Text
from companion.ui.data.words import when
from companion.ui.engine.app import AnyApp
from companion.ui.engine.drafts import Common
from companion.ui.journal.lines import byline, chapter, episode_name
from companion.ui.kit.button import Button, Look
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note

_NEW = Common()


class NoteDraft(Frozen):
    text: Text | None = None
    """None until a key is typed."""


class TitleDraft(Frozen):
    title: Name | None = None


def new_note(app: AnyApp) -> Screen:
    text = app.draft(NoteDraft, _NEW).text or ""

    def done() -> None:
        app.keep(NoteDraft(), _NEW)
        app.close()
        if app.place == "menu":
            app.close()
        app.tell(_("Noted in the journal."))

    add = Button(
        _("Add to the journal"),
        lambda: app.do(WriteNote(text=text, who=app.who), then=done),
        look=Look.PRIMARY,
        why_not="" if text.strip() else _("nothing written yet"),
    )
    return Screen([_field(app, text, _NEW)], title=_("Add a note"), dock=[add])


def edited_note(app: AnyApp, entry: Entry, written: str) -> Screen:
    """The draft belongs to this text, so that undo shows the text it brought back."""
    key = Common((entry.id, len(written), written[:40]))
    typed = app.draft(NoteDraft, key).text
    text = written if typed is None else typed

    def done() -> None:
        app.keep(NoteDraft(), key)
        app.close()

    def write(new: str) -> None:
        if new.strip() == written:
            done()
        else:
            app.do(WriteNote(text=new, who=entry.actor, of=entry.id), then=done)

    origin = note(byline(entry, f"{chapter(app.screens, entry)} · {when(entry.at)}"))
    buttons = [
        Button(_("Delete"), lambda: write("")),
        Button(_("Done"), lambda: write(text), look=Look.PRIMARY, grow=1),
    ]
    title = pgettext("in the journal", "Note")
    return Screen([_field(app, text, key), origin], title=title, dock=[Row(buttons, level=True)])


def episode_title(app: AnyApp, episode: int) -> Screen:
    entry = reading.title_of(app.session.library.store, app.session.record.journal, episode)
    written = str(entry.data.get("title", "")) if entry else ""
    typed = app.draft(TitleDraft, Common(episode)).title
    title = written if typed is None else typed

    def done() -> None:
        app.keep(TitleDraft(), Common(episode))
        app.close()

    def write() -> None:
        if title.strip() == written:
            done()
        else:
            of = entry.id if entry else None
            app.do(TitleEpisode(episode=episode, title=title, of=of), then=done)

    field = Field(
        pgettext("of an episode", "Title"),
        title,
        lambda new: app.keep(TitleDraft(title=new), Common(episode)),
        autofocus=True,
        on_submit=write,
        key="title",
    )
    button = Button(_("Done"), write, look=Look.PRIMARY)
    return Screen([field], title=episode_name(app.screens, episode), dock=[button])


def _field(app: AnyApp, text: str, key: Common) -> Field:
    return Field(
        pgettext("in the journal", "Note"),
        text,
        lambda new: app.keep(NoteDraft(text=new), key),
        hint=_("Who said what, what was found…"),
        lines=4,
        autofocus=key is _NEW,
        key="note",
    )
