"""Checks and declared details in words."""

from companion.rules.umbral.actions.check import CheckResult, OpposedResult
from companion.ui.kit.i18n import _
from companion.ui.results.report import Report, report
from companion.ui.umbral.names import attribute_name
from companion.ui.umbral.rolling.wording import roll_report


@report.register
def _check(result: CheckResult) -> Report:
    attribute = result.attempt.attribute
    if attribute is None:
        return roll_report(result, _("Check"))
    return roll_report(result, _("{attribute} check").format(attribute=attribute_name(attribute)))


@report.register
def _opposed(result: OpposedResult) -> Report:
    return roll_report(result, _("Opposed roll"))
