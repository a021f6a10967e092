"""Assumptions that calculators and the reference both state, each in one sentence."""

from companion.rules.gilde.house_rules import DyingSix, HouseRules, PenaltyEnds
from companion.ui.gilde.app import GildeApp
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Widget
from companion.ui.kit.i18n import _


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


def six_text(rules: HouseRules) -> str:
    return {
        DyingSix.NO_PENALTY: _("With a 6 on the death roll, you fight on and lose no AP."),
        DyingSix.PENALTY: _("A 6 on the death roll counts as a 5."),
        DyingSix.ONE_LIFE: _("With a 6 on the death roll, you are back at 1 life point."),
    }[rules.dying_six]


def penalty_text(rules: HouseRules) -> str:
    return {
        PenaltyEnds.HEALED: _("The lost AP returns when you are healed."),
        PenaltyEnds.FIGHT_OVER: _("The lost AP returns when the fight is over."),
        PenaltyEnds.LONG_REST: _("The lost AP returns after a long rest."),
    }[rules.penalty_ends]


def heads_text(rules: HouseRules) -> str:
    if rules.heads_stabilises:
        return _("Heads leaves you stable.")
    return _("Heads only starts the countdown again.")


def assumption(app: GildeApp, text: str, house_rule: str) -> Widget:
    return Assumed(text, house_rule)


def naturals_note(app: GildeApp, *, opposed: bool = False) -> Widget:
    wording = opposed_naturals_text if opposed else naturals_text
    return assumption(app, wording(app.campaign.house_rules), "naturals_decide")


def rounding_note(app: GildeApp) -> Widget:
    return assumption(app, rounding_text(app.campaign.house_rules), "round_halves_up")


def guard_note(app: GildeApp) -> Widget:
    return assumption(app, guard_text(app.campaign.house_rules), "guard_above_maximum")
