"""Ways in for a player who has no character yet: a new one, the sample party, or another game."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from companion.play.library import is_placeholder
from companion.play.record import Record
from companion.play.roster import AddSampleParty
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import SHEET_TAB, screens_of
from companion.ui.forms.titles import distinct_title, who_is_in
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.emblem import emblem_of
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Column
from companion.ui.kit.lists import list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style
from companion.ui.kit.words import named

Start: TypeAlias = Callable[[AnyApp, str, str | None], None]


def invitation(app: AnyApp) -> Widget:
    """For a screen that needs a character and has none."""
    record, characters = app.session.record, app.campaign.characters
    rows = [
        list_row(
            named(each.name),
            app.screens.summary(each),
            partial(app.session.open, record.id, each.id),
            picture=emblem_of(each, 36),
            key=each.id,
        )
        for each in characters
    ]
    samples = partial(load_samples, app, record.game)
    return Column(
        [
            Text(_("No character chosen") if rows else _("No character yet"), Style.TITLE),
            note(_("With a character, every roll fills in its own numbers.")),
            bool(rows) and Column(rows, gap=0),
            Button(_("New character"), partial(create, app, record.game), look=Look.OUTLINED),
            not rows and Button(_("Load the sample party"), samples),
        ],
        padding=(0, 12),
    )


def create(app: AnyApp, game: str, campaign_id: str | None = None) -> None:
    enter(app, game, campaign_id)
    app.go(SHEET_TAB)
    app.open(app.screens.new_character)


def load_samples(app: AnyApp, game: str, campaign_id: str | None = None) -> None:
    enter(app, game, campaign_id)
    app.do(sample_party(game))


def sample_party(game: str) -> AddSampleParty:
    return AddSampleParty(game=game, words=screens_of(game).sample_words())


def homes(app: AnyApp, game: str) -> list[Record]:
    """Where a newcomer to `game` could go: the open campaign, or else any of that game."""
    here = app.session.record
    if here.game == game:
        return [here]
    library = app.session.library
    records = [each for each in library.all() if each.game == game]
    return [each for each in records if not is_placeholder(library, each)] or records[:1]


def in_a_campaign(app: AnyApp, game: str, start: Start) -> None:
    """With several campaigns of another game, the player says which is meant."""
    if len(homes(app, game)) > 1:
        app.open(_which_campaign, game, start)
    else:
        start(app, game, None)


def _which_campaign(app: AnyApp, game: str, start: Start) -> Screen:
    records = homes(app, game)
    rows = [
        list_row(
            distinct_title(it, records),
            who_is_in(it, 4),
            partial(start, app, game, it.id),
            key=it.id,
        )
        for it in records
    ]
    return Screen(rows, title=_("In which campaign?"))


def enter(app: AnyApp, game: str, campaign_id: str | None = None) -> None:
    """The game is chosen with the character, so a lone player never has to pick a campaign."""
    session = app.session
    record = next((each for each in homes(app, game) if campaign_id in (None, each.id)), None)
    if record is None:
        session.open_blank(game)
    elif record.id != session.record.id:
        session.open(record.id, record.active)
    app.close_all()
