"""What is shown in place of a screen that failed."""

from companion.play.games import GAMES
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import FIRST_TAB
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Column, Narrow
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style


def crash_page(app: AnyApp) -> Widget:
    """It reads nothing from the campaign, which may be what failed."""

    def back() -> None:
        app.crash = None
        app.forget_drafts()
        if app.panels:
            app.close()
        else:
            app.go(FIRST_TAB)

    def undo() -> None:
        app.session.undo()
        back()

    def elsewhere() -> None:
        app.session.open_blank(GAMES[0])
        app.close_all()
        back()

    detail = f"{type(app.crash).__name__}: {app.crash}"[:400]
    content = [
        Text(_("Something went wrong"), Style.HEADLINE),
        Text(_("This screen could not be shown. Your characters are as you left them.")),
        Button(_("Go back"), back, look=Look.PRIMARY, first_stop=True, grow=1),
        app.session.can_undo and Button(_("Undo the last change"), undo, look=Look.RAISED),
        Button(
            _("Open an empty campaign"),
            elsewhere,
            caption=_("The others are kept"),
            look=Look.RAISED,
        ),
        note(detail),
    ]
    return Column([Narrow(content, gap=12, padding=(20, 40))], scrolls=True)
