"""What a calculator assumes, in a sentence with the mark that opens its house rule."""

from companion.ui.gilde.app import GildeApp
from companion.ui.i18n import _
from companion.ui.widgets.base import Widget
from companion.ui.widgets.dock import assumed
from companion.ui.widgets.lists import heading


def naturals_note(app: GildeApp) -> Widget:
    if app.campaign.house_rules.naturals_decide:
        text = _("A natural 20 always passes, and a natural 1 always fails.")
    else:
        text = _("Even on a critical, the total settles the check.")
    return heading(text, assumed(app, "check", _("Check")))


def rounding_note(app: GildeApp) -> Widget:
    up = app.campaign.house_rules.round_halves_up
    text = _("Halves are rounded up.") if up else _("Halves are rounded down.")
    return heading(text, assumed(app, "damage", _("Damage")))


def guard_note(app: GildeApp) -> Widget:
    if app.campaign.house_rules.guard_above_maximum:
        text = _("Spells can raise defence points above their maximum.")
    else:
        text = _("Spells cannot raise defence points above their maximum.")
    return heading(text, assumed(app, "damage", _("Damage")))
