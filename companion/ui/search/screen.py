"""The search panel. With nothing typed, it shows the contents of the rules."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

from companion.play.games import GAMES
from companion.play.reading import Line
from companion.rules.model import Frozen, Name
from companion.ui.engine.app import AnyApp
from companion.ui.forms.paging import paged
from companion.ui.journal.entries import entry_row, opener
from companion.ui.journal.lines import chapter, note_in
from companion.ui.kit.base import Child, Widget, present
from companion.ui.kit.button import icon_button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, language, pgettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.lists import heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named, title_of
from companion.ui.reference.screens import contents, entry, house_rules_of
from companion.ui.search.entries import Entries
from companion.ui.search.matching import excerpt, words_of
from companion.ui.search.rules import Hit, find
from companion.ui.search.things import Thing, Things

HITS_AT_ONCE = 4

T = TypeVar("T")


class Looking(Frozen):
    query: Name = ""
    game: str | None = None
    """Whose contents are shown. None is the open game."""


def search(app: AnyApp) -> Screen:
    looking = app.draft(Looking)

    def ask(query: str) -> None:
        app.keep(looking.but(query=query))

    field = Field(
        _("Rules, notes…"),
        looking.query,
        ask,
        autofocus=True,
        exact=True,
        grow=1,
        key="query",
    )
    clear = icon_button(icon(Icon.CLOSE, Tone.MUTED), _("Clear the search"), partial(ask, ""))
    found = _found(app, looking.query) if looking.query.strip() else _contents(app, looking)
    return Screen(
        [Row([field, bool(looking.query) and clear], gap=0, key="search"), *found],
        title=_("Search"),
    )


def _games(app: AnyApp) -> list[str]:
    return sorted(GAMES, key=lambda game: game != app.session.record.game)


def _contents(app: AnyApp, looking: Looking) -> Iterator[Child]:
    games = _games(app)
    game = looking.game if looking.game in games else games[0]
    options = [Option(each, title_of(each)) for each in games]
    yield chips(options, game, lambda chosen: app.keep(looking.but(game=chosen)))
    yield from contents(app, game)


def _found(app: AnyApp, query: str) -> list[Child]:
    words, session = words_of(query), app.session

    def section(key: str, title: str, hits: Iterable[T], row: Callable[[T], Child]) -> Child:
        rows = present(paged(app, ("search", key), hits, row, HITS_AT_ONCE))
        return bool(rows) and Column([heading(title), *rows], gap=0, key=key)

    def rules(game: str) -> Child:
        title = _("Rules of {game}").format(game=title_of(game))
        hits = find(game, house_rules_of(app, game), query)
        return section(game, title, hits, partial(_rule, app, game, query))

    things = app.draft(Things).find(app.campaign, app.who, words)
    lines = app.draft(Entries, language()).find(
        app.screens, session.library.store, session.record.journal, words
    )
    own_game, *other_games = _games(app)
    sections = [
        section("things", _("At this table"), things, partial(_thing, app, query)),
        rules(own_game),
        section("journal", _("Journal"), lines, partial(_entry, app, query)),
        *map(rules, other_games),
    ]
    nothing = note(_("Nothing mentions that. Try a shorter word, or fewer words."))
    return sections if any(sections) else [nothing]


def _rule(app: AnyApp, game: str, query: str, hit: Hit) -> Widget:
    line = list(hit.entry.lines(house_rules_of(app, game)))[hit.line]
    read = app.opener(entry, game, hit.entry.topic, hit.line or None)
    about = excerpt(line.text, query, line.term)
    return list_row(_(hit.entry.title), about, read, key=hit.entry.topic)


def _thing(app: AnyApp, query: str, thing: Thing) -> Widget:
    def show() -> None:
        if thing.owner:
            app.session.open(app.session.record.id, thing.owner.id)
        app.screens.show(app, thing.field, thing.item.id)

    owner = named(thing.owner.name) if thing.owner and thing.field else ""
    place = app.screens.field_name(thing.field) if thing.field else _("Sheet")
    where = " · ".join(filter(None, [owner, place]))
    about = f"{where}\n{excerpt(thing.text, query)}" if thing.text else where
    key = f"{thing.owner and thing.owner.id} {thing.field} {thing.item.id}"
    return list_row(named(thing.item.name), about, show, key=key)


def _entry(app: AnyApp, query: str, line: Line) -> Child:
    where = chapter(app.screens, line.entry)
    if (text := note_in(line.entry)) is None:
        return entry_row(app, line, where)
    about = f"{pgettext('in the journal', 'Note')} · {where}"
    return list_row(excerpt(text, query), about, opener(app, line), key=line.number)
