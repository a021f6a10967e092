"""Leads a player from a Safari tab, whose data does not last, to the home screen's icon."""

from functools import partial

from companion.ui.data.banners import open_export
from companion.ui.engine.app import AnyApp
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note


def home_screen(app: AnyApp) -> Screen:
    steps = [
        _("Tap the browser’s Share button, the square with an arrow. It may be behind “…”."),
        _("Tap “Add to Home Screen”, then “Add”."),
        _("Open the new icon, a gold die, while you are still online."),
        _("To bring along what you made here, export it here and import it there."),
    ]
    why = _(
        "The icon has storage of its own, which lasts. What you keep in this tab never reaches it, "
        "and Safari may clear the tab’s after 7 days without a visit."
    )
    return Screen(
        [note(why), *(Text(f"{number}. {step}") for number, step in enumerate(steps, 1))],
        title=_("Add to the home screen"),
        dock=[Button(_("Export"), partial(open_export, app))],
    )
