"""The way from the Rolls tab to rolls that live elsewhere. Each is loaded when it is opened."""

from functools import partial

from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Grid
from companion.ui.umbral.app import UmbralApp


def other_rolls(app: UmbralApp) -> Child:
    ways = {
        _("Impulse"): _impulse,
        pgettext("verb", "Resist"): _resist,
        _("Opposed"): _opposed,
        _("Dice tray"): _tray,
        _("History"): _history,
    }
    return Grid([Button(label, partial(way, app)) for label, way in ways.items()], columns=3)


def _impulse(app: UmbralApp) -> None:
    from companion.ui.umbral.impulses.withstand import withstand

    app.open(withstand)


def _resist(app: UmbralApp) -> None:
    from companion.ui.umbral.spells.resist import resist

    app.open(resist)


def _opposed(app: UmbralApp) -> None:
    from companion.ui.umbral.rolls.opposed import opposed

    app.open(opposed)


def _tray(app: UmbralApp) -> None:
    from companion.ui.tray.screen import tray

    app.open(tray)


def _history(app: UmbralApp) -> None:
    from companion.ui.journal.screens import history

    app.open(history)
