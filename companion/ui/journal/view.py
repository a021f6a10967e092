"""Which part of the journal is being read, and fetching it."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.play import reading
from companion.play.evenings import evening
from companion.play.journal import Journal
from companion.play.reading import Filter, Line
from companion.rules.model import Frozen, Item, find
from companion.ui.engine.app import AnyApp
from companion.ui.journal.story import Tale, tale_of
from companion.ui.kit.i18n import language


class View(Frozen):
    story: bool = True
    edits: bool = False
    character: int | None = None
    episode: int | None = None
    """Of the story. None is the one being played."""
    turns: tuple[int, ...] = ()
    """For each turn to an older page, the number of the last entry before it."""

    @property
    def below(self) -> int | None:
        return self.turns[-1] if self.turns else None


def character_of(app: AnyApp, view: View) -> Item | None:
    if view.character is None:
        return None
    character: Item = find((*app.campaign.characters, *app.campaign.deleted), view.character)
    return character


def lines_of(app: AnyApp, view: View) -> Iterator[Line]:
    chosen = Filter(character_of(app, view), view.edits)
    return chosen.lines(app.session.library.store, app.session.record.journal, view.below)


def title_of(app: AnyApp, episode: int) -> str:
    entry = reading.title_of(app.session.library.store, app.session.record.journal, episode)
    return str(entry.data.get("title", "")) if entry else ""


def read_tale(app: AnyApp, view: View) -> Tale:
    store, journal = app.session.library.store, app.session.record.journal
    episode = view.episode or app.campaign.episode
    lines = evening(store, journal, Filter(character_of(app, view)), episode, view.below)
    return tale_of(app.screens, lines, view.character)


@dataclass
class _Read:
    journal: Journal | None = None
    what: tuple[View, str] | None = None
    tale: Tale | None = None


def tale_in(app: AnyApp, view: View) -> Tale:
    """Kept between redraws, since it words a whole evening."""
    last, journal, what = app.draft(_Read), app.session.record.journal, (view, language())
    if last.tale is None or last.journal is not journal or last.what != what:
        last.journal, last.what, last.tale = journal, what, read_tale(app, view)
    return last.tale
