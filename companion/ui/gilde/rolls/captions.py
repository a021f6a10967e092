"""All that a tap on a check's button will use."""

from companion.rules.gilde.actions.checks import RollCheck
from companion.rules.gilde.campaign import Campaign
from companion.ui.gilde.names import say
from companion.ui.gilde.phrases import joined
from companion.ui.gilde.wording import edge_text
from companion.ui.kit.i18n import _, number, signed


def check_label(check: RollCheck, campaign: Campaign) -> str:
    bonus = signed(check.modifier(campaign))
    if check.target is None:
        return _("Roll {bonus}").format(bonus=bonus)
    return _("Roll {bonus} against {threshold}").format(bonus=bonus, threshold=number(check.target))


def check_caption(check: RollCheck, campaign: Campaign) -> str:
    return joined(
        check.trait and say(check.trait),
        check.bonus is not None and _("set by hand"),
        edge_text(check.edge, campaign.house_rules),
    )


def check_in_full(check: RollCheck, campaign: Campaign) -> str:
    """For a button whose label has no numbers."""
    against = (
        "" if check.target is None else _("against {number}").format(number=number(check.target))
    )
    numbers = f"{signed(check.modifier(campaign))} {against}".strip()
    return joined(check_caption(check, campaign), numbers)
