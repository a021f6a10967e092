"""Ways in for a player who has no character yet: a new one, the sample party, or another game."""

from functools import partial

from companion.play.games import GAMES, rules_of
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import SHEET_TAB
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Grid, card
from companion.ui.kit.screen import later
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style
from companion.ui.kit.words import title_of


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
        Button(label.format(game=title_of(game)), partial(enter, app, game), look=Look.RAISED)
        for game in GAMES
        if game != app.session.record.game
    ]


def create(app: AnyApp, game: str) -> None:
    enter(app, game)
    app.session.add_character(lambda campaign: campaign.with_newcomer(rules_of(game).character()))
    app.go(SHEET_TAB)
    app.open(app.screens.new_character)


def load_samples(app: AnyApp, game: str) -> None:
    from companion.play.roster import with_party  # A first start loads this module.

    enter(app, game)
    app.session.add_character(partial(with_party, add=app.screens.sample_party), first=True)
    app.close_all()


def enter(app: AnyApp, game: str) -> None:
    """The game is chosen with the character, so a lone player never has to pick a campaign."""
    session = app.session
    if session.record.game != game:
        record = next((each for each in session.library.all() if each.game == game), None)
        if record:
            session.open(record.id, record.active)
        else:
            session.open_blank(game)
    app.close_all()
