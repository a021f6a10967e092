"""Ways in for a player who has no character yet: a new one, the sample party, or another game."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from companion.play.games import GAMES
from companion.play.record import Record
from companion.play.roster import AddCharacter, AddSampleParty
from companion.play.transfer import is_placeholder
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import SHEET_TAB, screens_of
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Grid, card
from companion.ui.kit.lists import list_row
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style
from companion.ui.kit.words import title_of
from companion.ui.shell.titles import campaign_title, who_is_in

Start: TypeAlias = Callable[[AnyApp, str, str | None], None]


def invitation(app: AnyApp) -> Widget:
    """For a screen that needs a character and has none."""
    game = app.session.record.game
    choose = bool(app.campaign.characters)
    roster = later("shell.roster", "roster")
    return card(
        Text(_("No character chosen") if choose else _("No character yet"), Style.TITLE),
        note(_("With a character, every roll fills in its own numbers.")),
        choose and Button(_("Choose a character"), app.opener(roster), look=Look.OUTLINED),
        Button(_("New character"), partial(create, app, game), look=Look.PRIMARY),
        Button(_("Load the sample party"), partial(load_samples, app, game), look=Look.RAISED),
        *_other_games(app),
    )


def welcome(app: AnyApp) -> Child:
    """A short invitation for the top of the first tab, until anything has been played."""
    record = app.session.record
    if record.campaign.characters or record.journal.length:
        return None
    buttons = [
        Button(_("New character"), partial(create, app, record.game), look=Look.OUTLINED),
        Button(_("Sample party"), partial(load_samples, app, record.game), look=Look.RAISED),
        *_other_games(app),
    ]
    return card(note(_("Roll right away, or set up your game:")), Grid(buttons), key="welcome")


def _other_games(app: AnyApp) -> list[Button]:
    label = _("Switch to {game}")
    return [
        Button(
            label.format(game=title_of(game)),
            partial(in_a_campaign, app, game, enter),
            look=Look.RAISED,
        )
        for game in GAMES
        if game != app.session.record.game
    ]


def create(app: AnyApp, game: str, campaign_id: str | None = None) -> None:
    enter(app, game, campaign_id)
    app.do(AddCharacter(game=game))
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
    rows = [
        list_row(campaign_title(it), who_is_in(it, 4), partial(start, app, game, it.id), key=it.id)
        for it in homes(app, game)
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
