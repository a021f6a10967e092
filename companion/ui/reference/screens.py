"""The reference's screens: its contents, and one entry."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from companion.play.games import rules_of
from companion.play.record import Record
from companion.rules.model import Frozen
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Column, Grid, card
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import title_of
from companion.ui.reference.book import Entry, Kind, Line, chapters_of, entries_of

IN_SIGHT = 160
"""Characters of an entry after which a small phone with large text has room for one more line."""
LEAST_LINE = 40
"""A shorter line still takes a row."""


def entry(app: AnyApp, game: str, topic: str, marked: int | None = None) -> Screen:
    """`marked` is the place of a line that a search found."""
    entries = entries_of(game)
    shown = entries[topic]
    lines = list(shown.lines(house_rules_of(app, game)))
    body = [
        game != app.session.record.game and note(_foreign(app, game), Tone.ACCENT),
        *_found(app, game, lines, marked),
        Column(list(_blocks(app, game, lines, marked)), gap=10),
        bool(shown.see) and heading(_("See also")),
        bool(shown.see) and _links(app, game, (entries[other] for other in shown.see)),
    ]
    return Screen(body, title=_(shown.title))


def contents(app: AnyApp, game: str) -> Iterator[Child]:
    for chapter in chapters_of(game):
        yield heading(_(chapter.title))
        yield _links(app, game, chapter.entries)


def house_rules_of(app: AnyApp, game: str) -> Frozen:
    record = _campaign_of(app, game)
    return record.campaign.house_rules if record else rules_of(game).house_rules()


def _campaign_of(app: AnyApp, game: str) -> Record | None:
    """The open one, or for another game the one that was played last."""
    if app.session.record.game == game:
        return app.session.record
    records = (record for record in app.session.library.all() if record.game == game)
    return max(records, key=lambda it: [last.at for last in it.journal.recent[-1:]], default=None)


def _foreign(app: AnyApp, game: str) -> str:
    record = _campaign_of(app, game)
    text = _("This is a rule of {game}, not of the game you are playing.")
    if record and record.campaign.name.strip():
        text += " " + _("It follows the house rules of “{name}”.")
    return text.format(game=title_of(game), name=record and record.campaign.name.strip())


def _links(app: AnyApp, game: str, entries: Iterable[Entry]) -> Widget:
    return Grid(
        [
            Button(_(each.title), app.opener(entry, game, each.topic), key=each.topic)
            for each in entries
        ],
        columns=3,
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
    rules = house_rules_of(app, game)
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
