"""The journal and the roll history, a page at a time so that their length costs nothing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from companion.play.journal import Entry
from companion.ui.data import files
from companion.ui.data.words import when
from companion.ui.engine.app import AnyApp
from companion.ui.forms.paging import paged
from companion.ui.journal.lines import byline, chapter
from companion.ui.journal.markdown import journal_markdown
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Grid, card
from companion.ui.kit.lists import heading, link, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named
from companion.ui.results.card import details
from companion.ui.results.changes import change_lines, gist, report_of
from companion.ui.shell.titles import campaign_title

ROWS = 15
# A filter that matches little must not read years of play to fill one page.
FURTHEST_SEARCH = 400


@dataclass(frozen=True)
class _Reading:
    character: int | None = None
    rolls_only: bool = False
    turns: tuple[int, ...] = ()
    """For each turn to an older page, the number of the last entry looked at before it."""

    def wants(self, entry: Entry) -> bool:
        if self.rolls_only and entry.kind is None:
            return False
        return self.character is None or entry.concerns(self.character)


def journal(app: AnyApp) -> Screen:
    return _pages(app, _("Journal"), _Reading())


def history(app: AnyApp) -> Screen:
    return _pages(app, _("History"), _Reading(app.who, rolls_only=True))


def _pages(app: AnyApp, title: str, first: _Reading) -> Screen:
    key, campaign = app.place, app.campaign
    reading = app.draft_or(first, key)
    read = partial(app.keep, key=key)
    entries, last = _page(app, reading)
    more = last > 0

    def turn(label: str, turns: tuple[int, ...]) -> Button:
        return Button(label, lambda: read(replace(reading, turns=turns)), look=Look.RAISED)

    characters = (*campaign.characters, *campaign.deleted)
    chosen = next((named(each.name) for each in characters if each.id == reading.character), "")
    filters = [
        Button(
            chosen or _("Everyone"),
            app.opener(_choose_character, reading, read),
            caption=_("filter by character"),
            selected=bool(chosen),
        ),
        Button(
            _("Results only"),
            lambda: read(_Reading(reading.character, not reading.rolls_only)),
            selected=reading.rolls_only,
            repeats=True,
        ),
    ]
    empty = _("Nothing in these entries. Try the older ones.") if more else _("Nothing here yet.")
    turns: list[Child] = [
        bool(reading.turns) and turn(_("Newer"), reading.turns[:-1]),
        more and turn(_("Older"), (*reading.turns, last)),
    ]
    return Screen(
        [Grid(filters), *_rows(app, entries), not entries and card(Text(empty))],
        title=title,
        actions=[link(_("export"), partial(_export, app, reading), _("Save as Markdown"))],
        dock=[(more or bool(reading.turns)) and Grid(turns)],
        page=len(reading.turns),
    )


def _page(app: AnyApp, reading: _Reading) -> tuple[list[Entry], int]:
    """The entries of the open page, and the number of the last one looked at: 0 at the end."""
    below = reading.turns[-1] if reading.turns else None
    entries = app.session.library.numbered(app.session.record.journal, below)
    found: list[Entry] = []
    for searched, (number, entry) in enumerate(entries, 1):
        if reading.wants(entry):
            found.append(entry)
        if len(found) == ROWS or searched == FURTHEST_SEARCH:
            return found, number
    return found, 0


def _rows(app: AnyApp, entries: list[Entry]) -> Iterator[Child]:
    for title, same_scene in groupby(entries, partial(chapter, app.screens)):
        yield heading(title)
        yield from (_row(app, entry) for entry in same_scene)


def _row(app: AnyApp, entry: Entry) -> Child:
    told = report_of(app.screens, entry)
    if told:
        title = byline(entry, told.title)
        arithmetic = "".join(f"\n{line}" for line in (*told.workings[:1], *told.effects[:1]))
        spans: tuple[Span, ...] = (
            Span(f"\n{told.headline}", Style.STRONG, told.tone),
            Span(f"  {told.summary}", Style.SMALL),
            Span(arithmetic, Style.SMALL, Tone.MUTED),
        )
        face = Text(title, Style.LEGEND, Tone.MUTED, then=spans, max_lines=6)
    elif changes := gist(app.screens, entry):
        face = Text(when(entry.at), Style.LEGEND, Tone.MUTED, then=(Span(f"\n{changes}"),))
    else:
        return None
    return Button(" ".join(face.plain.split()), app.opener(_entry, entry), face=face, grow=1)


def _entry(app: AnyApp, entry: Entry) -> Screen:
    changes: list[Widget] = [Text(line) for line in change_lines(app.screens, entry)]
    origin = note(byline(entry, f"{chapter(app.screens, entry)} · {when(entry.at)}"))
    more = [origin, bool(changes) and card(Text(_("What changed"), Style.STRONG), *changes)]
    told = report_of(app.screens, entry)
    return details(app, told, more) if told else Screen(more, title=_("Journal"))


def _choose_character(app: AnyApp, reading: _Reading, read: Callable[[_Reading], None]) -> Screen:
    def row(character_id: int | None, name: str) -> Widget:
        def choose() -> None:
            app.close()
            read(_Reading(character_id, reading.rolls_only))

        return list_row(name, on_tap=choose, selected=character_id == reading.character)

    characters = (*app.campaign.characters, *app.campaign.deleted)
    rows = paged(app, "journal filter", characters, lambda each: row(each.id, named(each.name)))
    return Screen([row(None, _("Everyone")), *rows], title=_("Whose entries?"))


def _export(app: AnyApp, reading: _Reading) -> None:
    record = app.session.record
    entries = list(filter(reading.wants, app.session.library.newest_first(record.journal)))
    title = _("Journal of {campaign}").format(campaign=campaign_title(record))
    document = journal_markdown(app.screens, title, reversed(entries))
    files.save_file(app, files.file_name(title, extension="md"), document.encode())
