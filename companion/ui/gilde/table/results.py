"""Game nights in words."""

from companion.rules.gilde.actions.guild import NightBegan, NightEnded
from companion.ui.kit.i18n import _
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.results.report import Report, report


@report.register
def _night_began(result: NightBegan) -> Report:
    lucky = ", ".join(named(toss.name) for toss in result.tosses if toss.heads)
    unlucky = ", ".join(named(toss.name) for toss in result.tosses if not toss.heads)
    effects = [
        lucky and _("Heads, and a fate coin: {names}").format(names=lucky),
        unlucky and _("Tails: {names}").format(names=unlucky),
    ]
    title = _("Game night {night}").format(night=result.night)
    return Report(title, _("It begins"), tone=Tone.GOOD, effects=[it for it in effects if it])


@report.register
def _night_ended(result: NightEnded) -> Report:
    names = ", ".join(map(named, result.expired))
    expired = [_("Fate coins expired: {names}").format(names=names)] if names else []
    return Report(_("Game night {night}").format(night=result.night), _("It ends"), effects=expired)
