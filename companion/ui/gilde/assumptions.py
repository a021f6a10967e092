"""Assumptions that calculators and the reference both state, each in one sentence."""

from companion.rules.gilde.house_rules import HouseRules
from companion.ui.gilde.app import GildeApp
from companion.ui.i18n import _
from companion.ui.widgets.base import Widget
from companion.ui.widgets.dock import assumed
from companion.ui.widgets.lists import heading


def naturals_text(rules: HouseRules) -> str:
    if rules.naturals_decide:
        return _("A natural 20 always passes, and a natural 1 always fails.")
    return _("Even on a critical, the total settles the check.")


def opposed_naturals_text(rules: HouseRules) -> str:
    if rules.naturals_decide:
        return _("A natural 1 or 20 counts before the totals.")
    return _("A natural 1 or 20 does not change who wins.")


def rounding_text(rules: HouseRules) -> str:
    return _("Halves are rounded up.") if rules.round_halves_up else _("Halves are rounded down.")


def guard_text(rules: HouseRules) -> str:
    if rules.guard_above_maximum:
        return _("Spells can raise defence points above their maximum.")
    return _("Spells cannot raise defence points above their maximum.")


def naturals_note(app: GildeApp, *, opposed: bool = False) -> Widget:
    wording = opposed_naturals_text if opposed else naturals_text
    return heading(wording(app.campaign.house_rules), assumed(app, "check", _("Check")))


def rounding_note(app: GildeApp) -> Widget:
    return heading(rounding_text(app.campaign.house_rules), assumed(app, "damage", _("Damage")))


def guard_note(app: GildeApp) -> Widget:
    return heading(guard_text(app.campaign.house_rules), assumed(app, "damage", _("Damage")))
