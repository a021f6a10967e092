"""The one-tap ways from one exchange to the next."""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from companion.rules.model import lookup
from companion.rules.umbral.actions.attack import AttackResult
from companion.rules.umbral.actions.defence import DefenceResult
from companion.rules.umbral.actions.exchange import Exchange
from companion.rules.umbral.actions.time import end_fight
from companion.rules.umbral.campaign import LONE_FOE
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.screen import later
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.exchange import next_exchange
from companion.ui.umbral.combat.opponent import opponent
from companion.ui.umbral.rolling.follow_ups import again_button, at_once, own_follow_ups
from companion.ui.umbral.table import results  # noqa: F401  The wording of a fight's end.

Blow: TypeAlias = AttackResult | DefenceResult


@again_button.register(AttackResult)
@again_button.register(DefenceResult)
def _exchange_again(result: Blow, app: UmbralApp) -> Child:
    if _all_fallen(result, app):
        end = partial(app.do, end_fight, then=app.close_all)
        return app.campaign.in_fight and Button(_("End the fight"), end, key="again")
    attempt = next_exchange(result.attempt)
    foe = lookup(app.campaign.foes, attempt.foe)
    if foe and not foe.stamina:
        attempt = attempt.but(foe=opponent(app).id)
    return at_once(app, _("Again"), attempt, "again")


@own_follow_ups.register(AttackResult)
def _then_defend(result: AttackResult, app: UmbralApp) -> Sequence[Child]:
    attempt = later("umbral.combat.defence", "current_defence")(app)
    return [_in_return(result, app, pgettext("verb", "Defend"), attempt)]


@own_follow_ups.register(DefenceResult)
def _then_attack(result: DefenceResult, app: UmbralApp) -> Sequence[Child]:
    attempt = later("umbral.combat.attack", "current_attack")(app)
    return [_in_return(result, app, pgettext("verb", "Attack"), attempt)]


def _in_return(result: Blow, app: UmbralApp, label: str, attempt: Exchange) -> Child:
    goes_on = result.actor == app.who and not _all_fallen(result, app)
    return goes_on and at_once(app, label, next_exchange(attempt), "turn")


def _all_fallen(result: Blow, app: UmbralApp) -> bool:
    """Another roll would be against the lone foe, whom nobody is fighting."""
    return result.attempt.foe != LONE_FOE and not any(foe.stamina for foe in app.campaign.foes)
