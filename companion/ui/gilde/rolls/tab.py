"""A plain check, and the way to every other kind of roll."""

from functools import partial

from companion.ui.gilde.app import GildeApp, me, panel
from companion.ui.gilde.rolls.check import check_screen
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import list_row
from companion.ui.kit.screen import Screen, later


def tab(app: GildeApp) -> Screen:
    who = me(app)
    button = partial(Button, look=Look.RAISED)
    others = [
        button(pgettext("gilde", "Attack"), panel(app, "combat.attack.attack", who)),
        button(pgettext("gilde short", "Save"), panel(app, "rolls.check.save", who)),
        button(pgettext("gilde short", "Dice"), app.opener(later("tray.screen", "tray"))),
        button(_("More…"), app.opener(_more)),
    ]
    check = check_screen(app, who)
    welcome = who is None and later("shell.welcome", "welcome")(app)
    invitation = who is None and not welcome and later("shell.welcome", "invitation")(app)
    body = [welcome, Grid(others), *check.body, invitation]
    return Screen(body, figures=check.figures, dock=check.dock)


def _more(app: GildeApp) -> Screen:
    who = me(app)
    entries = [
        (_("Opposed check"), _("Also grappling, shoving, breaking free"), "rolls.opposed.opposed"),
        (pgettext("gilde", "Initiative"), _("Who acts first"), "combat.initiative.initiative"),
        (pgettext("gilde", "Fall"), _("Damage by height"), "combat.falling.falling"),
        (_("Distances"), _("Fields, metres and AP"), "combat.distance.movement"),
    ]
    rows = [list_row(title, about, panel(app, path, who)) for title, about, path in entries]
    history = list_row(_("History"), on_tap=app.opener(later("journal.screens", "history")))
    return Screen([*rows, history], title=_("Other rolls"))
