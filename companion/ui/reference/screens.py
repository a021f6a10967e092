"""The reference's screens: contents and search, and one entry."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from companion.play.games import GAMES, rules_of
from companion.rules.model import Frozen
from companion.ui.engine.app import AnyApp
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Grid, Row, card
from companion.ui.kit.lists import heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import title_of
from companion.ui.reference.book import Entry, Kind, Line, chapters_of, entries_of
from companion.ui.search.matching import excerpt
from companion.ui.search.rules import Hit, find

HITS_AT_ONCE = 6
IN_SIGHT = 160
"""Characters of an entry after which a small phone with large text has room for one more line."""
LEAST_LINE = 40
"""A shorter line still takes a row."""


@dataclass(frozen=True)
class Looking:
    query: str = ""
    game: str | None = None
    """Whose contents are shown. None is the open game."""


def search(app: AnyApp) -> Screen:
    looking = app.draft(Looking)

    def ask(query: str) -> None:
        app.keep(replace(looking, query=query))

    field = Field(
        _("Search in any language"),
        looking.query,
        ask,
        autofocus=True,
        exact=True,
        grow=1,
        key="query",
    )
    clear = icon_button(icon(Icon.CLOSE, Tone.MUTED), _("Clear the search"), partial(ask, ""))
    found = _hits(app, looking.query) if looking.query.strip() else _contents(app, looking)
    return Screen(
        [Row([field, bool(looking.query) and clear], gap=0, key="search"), *found],
        title=_("Rules at hand"),
    )


def entry(app: AnyApp, game: str, topic: str, marked: int | None = None) -> Screen:
    """`marked` is the place of a line that a search found."""
    entries = entries_of(game)
    shown = entries[topic]
    lines = list(shown.lines(_house_rules(app, game)))
    body = [
        game != app.session.record.game
        and note(
            _("This is a rule of {game}, not of the game you are playing.").format(
                game=title_of(game)
            ),
            Tone.ACCENT,
        ),
        *_found(app, game, lines, marked),
        Column(list(_blocks(app, game, lines, marked)), gap=10),
        bool(shown.see) and heading(_("See also")),
        bool(shown.see) and _links(app, game, (entries[other] for other in shown.see)),
    ]
    return Screen(body, title=_(shown.title))


def _games(app: AnyApp) -> list[str]:
    return sorted(GAMES, key=lambda game: game != app.session.record.game)


def _house_rules(app: AnyApp, game: str) -> Frozen:
    """A game that is not open is shown with our assumptions."""
    rules: Frozen = app.campaign.house_rules
    return rules if game == app.session.record.game else rules_of(game).house_rules()


def _contents(app: AnyApp, looking: Looking) -> Iterator[Child]:
    games = _games(app)
    game = looking.game or games[0]
    options = [Option(each, title_of(each)) for each in games]
    yield chips(options, game, lambda chosen: app.keep(replace(looking, game=chosen)))
    for chapter in chapters_of(game):
        yield heading(_(chapter.title))
        yield _links(app, game, chapter.entries)


def _links(app: AnyApp, game: str, entries: Iterable[Entry]) -> Widget:
    return Grid(
        [
            Button(_(each.title), app.opener(entry, game, each.topic), key=each.topic)
            for each in entries
        ],
        columns=3,
    )


def _hits(app: AnyApp, query: str) -> Iterator[Child]:
    by_game = {game: find(game, _house_rules(app, game), query) for game in _games(app)}
    for game, hits in by_game.items():
        if hits:
            rows = paged(app, (Looking, game), hits, partial(_hit, app, game, query), HITS_AT_ONCE)
            yield Column([heading(title_of(game)), *rows], key=game)
    if not any(by_game.values()):
        yield note(_("No rule mentions that. Try a shorter word, or fewer words."))


def _hit(app: AnyApp, game: str, query: str, hit: Hit) -> Widget:
    line = list(hit.entry.lines(_house_rules(app, game)))[hit.line]
    read = app.opener(entry, game, hit.entry.topic, hit.line or None)
    return list_row(
        _(hit.entry.title), excerpt(line.text, query, line.term), read, key=hit.entry.topic
    )


def _found(app: AnyApp, game: str, lines: list[Line], marked: int | None) -> Iterator[Widget]:
    """A line that was searched for comes first as well, if its own place takes scrolling."""
    if marked is None or marked >= len(lines):
        return
    if sum(max(len(line.plain), LEAST_LINE) for line in lines[:marked]) > IN_SIGHT:
        yield _line(app, game, lines[marked], marked=True)
        yield heading(_("The whole rule"))


def _blocks(app: AnyApp, game: str, lines: list[Line], marked: int | None) -> Iterator[Widget]:
    """Prose stands on the page; formulas and lists stand on cards."""
    for kind, run in groupby(enumerate(lines), lambda numbered: numbered[1].kind):
        widgets = [_line(app, game, line, place == marked) for place, line in run]
        if kind is Kind.TEXT:
            yield from widgets
        elif kind is Kind.UNKNOWN:
            yield Column([heading(_("Left to the table")), *widgets], gap=2)
        else:
            yield card(*widgets)


def _line(app: AnyApp, game: str, line: Line, marked: bool) -> Widget:
    if line.term:
        text = Text(f"{line.term}: ", Style.STRONG, then=(Span(line.text),))
    else:
        text = Text(line.text, Style.STRONG if line.kind is Kind.FORMULA else Style.BODY)
    words = _assumed(app, game, line, text) if line.settings else text
    return Column([words], fill=Tone.CHOSEN, padding=(8, 6)) if marked else words


def _assumed(app: AnyApp, game: str, line: Line, text: Text) -> Widget:
    """The mark ends the paragraph, all of which opens the setting: beside it, it would crowd it."""
    rules = _house_rules(app, game)
    usual = type(rules)()
    changed = any(getattr(rules, name) != getattr(usual, name) for name in line.settings)
    label = _("house rule") if changed else _("assumed")
    is_open = game == app.session.record.game
    mark = Span(f"  {label}", Style.SMALL, Tone.ACCENT if is_open else Tone.MUTED)
    face = replace(text, then=(*text.then, mark))
    if not is_open:
        return face
    setting = app.opener(app.screens.house_rules, line.settings[0])
    spoken = f"{line.plain} ({label})"
    return Button(label, setting, look=Look.PLAIN, face=face, padding=(0, 0), spoken=spoken, grow=1)
