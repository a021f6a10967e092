"""A house rule that a screen goes by, for the list behind its "assumed" mark."""

from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.house_rules.topics import SETTINGS
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.i18n import _


def going_by(app: GildeApp, house_rule: str) -> Assumed:
    setting, value = SETTINGS[house_rule], getattr(app.campaign.house_rules, house_rule)
    return Assumed(_(setting.title), house_rule, setting.answer(value))
