"""The journal: the story of an evening, or every entry, a page at a time."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby, islice

from companion.play.reading import Line
from companion.rules.refusal import Reason, Refusal
from companion.ui.engine.app import AnyApp
from companion.ui.forms.paging import paged
from companion.ui.journal.entries import LONGEST_NOTE_ROW, entry_row, opener, picture
from companion.ui.journal.lines import chapter, episode_name
from companion.ui.journal.notes import episode_title, new_note
from companion.ui.journal.recap import fight_detail, fight_title, tale_heading, tally_line, wording
from companion.ui.journal.sharing import export, recap
from companion.ui.journal.story import Fight, Passage
from companion.ui.journal.view import View, character_of, lines_of, tale_in, title_of
from companion.ui.kit.base import Child, Tap, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.emblem import emblem_of
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Grid, Row
from companion.ui.kit.lists import chevron, heading, link, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named
from companion.ui.results.notes import opening

ROWS = 15
EPISODES_AT_ONCE = 4


def journal(app: AnyApp, view: View | None = None) -> Screen:
    view = view or View()
    character = character_of(app, view)
    whose = Button(
        opening(named(character.name), 14) if character else _("Everyone"),
        app.opener(_choose_character, view),
        look=Look.RAISED,
        spoken=_("Whose entries: {name}").format(
            name=named(character.name) if character else _("Everyone")
        ),
    )
    forms = chips(
        [Option(True, _("Story")), Option(False, _("Every roll"))],
        view.story,
        lambda story: _show(app, view.but(story=story, episode=None, turns=()))(),
        extra=[bool(app.campaign.characters or app.campaign.deleted) and whose],
    )
    add = Button(_("Add a note"), app.opener(new_note), look=Look.PRIMARY, grow=1)
    share = view.story and Button(_("Share recap"), app.opener(recap, view))
    return Screen(
        [forms, *(_story(app, view) if view.story else _every_entry(app, view))],
        title=_("Journal"),
        actions=[link(_("export"), app.opener(export, view.character), _("Save as Markdown"))],
        dock=[Row([share, add], level=True)],
        page=f"{view.story} {view.episode} {len(view.turns)}",
    )


def history(app: AnyApp) -> Screen:
    return journal(app, View(story=False, character=app.who))


def _show(app: AnyApp, view: View) -> Tap:
    return partial(app.replace_panel, journal, view)


def _story(app: AnyApp, view: View) -> Iterator[Child]:
    tale = tale_in(app, view)
    title, rename = title_of(app, tale.episode), app.opener(episode_title, tale.episode)
    words = Text(
        tale_heading(app.screens, tale),
        Style.SMALL,
        Tone.MUTED,
        then=(Span(f"\n{title}", Style.TITLE) if title else _invitation(),),
        grow=1,
    )
    face = Row([words, bool(title) and icon(Icon.EDIT, Tone.MUTED, 18)])
    label = title or _("Give it a title")
    yield Button(label, rename, caption=words.text, look=Look.PLAIN, face=face, padding=(0, 2))
    yield bool(counts := tally_line(tale.tally)) and note(counts)
    yield from paged(app, view, reversed(tale.passages), partial(_passage, app, view), ROWS)
    if not tale.passages:
        yield note(_("Notes, fights, milestones and the dice that everyone saw will stand here."))
    if view.turns or tale.goes_on_below is not None:
        yield _turns(app, view, tale.goes_on_below)
    yield from _other_episodes(app, view, tale.episode)


def _invitation() -> Span:
    return Span(f"\n{_('Give it a title')}", Style.BODY, Tone.ACCENT)


def _other_episodes(app: AnyApp, view: View, shown: int) -> Iterator[Child]:
    def row(episode: int) -> Widget:
        name, title = episode_name(app.screens, episode), title_of(app, episode)
        chosen = view.but(episode=None if episode == app.campaign.episode else episode, turns=())
        return list_row(title or name, title and name, _show(app, chosen), trailing=chevron())

    if shown < app.campaign.episode:
        yield heading(pgettext("in the story", "Later"))
        yield from map(row, dict.fromkeys((app.campaign.episode, shown + 1)))
    if shown > 1:
        yield heading(pgettext("in the story", "Earlier"))
        yield from paged(app, ("episodes", shown), range(shown - 1, 0, -1), row, EPISODES_AT_ONCE)


def _passage(app: AnyApp, view: View, passage: Passage) -> Widget:
    title, detail = wording(app.screens, passage)
    if isinstance(passage, Fight):
        start = passage.happenings[0].line.number
        unfold = app.opener(_fight, view, start)
        return list_row(title, detail, unfold, trailing=chevron(), key=f"fight {start}")
    line, report = passage.line, passage.report
    shown = picture(report, passage.beat.highlight) if report else None
    title = opening(title, LONGEST_NOTE_ROW)
    return list_row(title, detail, opener(app, line), picture=shown, key=line.number)


def _fight(app: AnyApp, view: View, start: int) -> Screen:
    fights = (each for each in tale_in(app, view).passages if isinstance(each, Fight))
    fight = next((each for each in fights if each.happenings[0].line.number == start), None)
    if fight is None:
        raise Refusal(Reason.GONE)
    lines = (it.line for it in fight.happenings if it.report or it.beat.dealt or it.beat.taken)
    rows = paged(app, ("fight", start), lines, partial(entry_row, app), ROWS)
    detail = note(fight_detail(app.screens, fight))
    return Screen([detail, *rows], title=opening(fight_title(fight), 40))


def _every_entry(app: AnyApp, view: View) -> Iterator[Child]:
    def show_edits(on: bool) -> None:
        _show(app, view.but(edits=on, turns=()))()

    yield switch(_("Show edits"), view.edits, show_edits)
    found = list(islice(_with_rows(app, lines_of(app, view)), ROWS + 1))
    page = found[:ROWS]
    for title, rows in groupby(page, lambda each: chapter(app.screens, each[0].entry)):
        yield heading(title)
        yield from (row for _line, row in rows)
    if not page:
        yield note(_("Nothing here yet."))
    if view.turns or len(found) > ROWS:
        yield _turns(app, view, page[-1][0].first_number if len(found) > ROWS else None)


def _with_rows(app: AnyApp, lines: Iterable[Line]) -> Iterator[tuple[Line, Child]]:
    return ((line, row) for line in lines if (row := entry_row(app, line)))


def _turns(app: AnyApp, view: View, older: int | None) -> Widget:
    newer = Button(_("Newer"), _show(app, view.but(turns=view.turns[:-1])))
    return Grid(
        [
            bool(view.turns) and newer,
            older is not None
            and Button(_("Older"), _show(app, view.but(turns=(*view.turns, older)))),
        ],
        key="turns",
    )


def _choose_character(app: AnyApp, view: View) -> Screen:
    def row(character_id: int | None, name: str, emblem: Widget | None = None) -> Widget:
        def choose() -> None:
            app.close()
            # Few of one character's entries make the story, so theirs open as a list.
            story = view.story and character_id is None
            _show(app, View(story=story, edits=view.edits, character=character_id))()

        chosen = character_id == view.character
        return list_row(name, on_tap=choose, picture=emblem, selected=chosen)

    characters = (*app.campaign.characters, *app.campaign.deleted)
    rows = paged(app, "whose", characters, lambda it: row(it.id, named(it.name), emblem_of(it)))
    return Screen([row(None, _("Everyone")), *rows], title=_("Whose entries?"))
