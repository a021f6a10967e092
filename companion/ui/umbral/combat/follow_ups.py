"""The one-tap ways from one exchange to the next."""

from collections.abc import Sequence

from companion.rules.model import lookup
from companion.rules.umbral.actions.attack import AttackResult
from companion.rules.umbral.actions.defence import DefenceResult
from companion.ui.i18n import _, pgettext
from companion.ui.screen import later
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.exchange import next_exchange
from companion.ui.umbral.combat.opponent import opponent
from companion.ui.umbral.rolling.follow_ups import again_button, at_once, own_follow_ups
from companion.ui.widgets.base import Child


@again_button.register(AttackResult)
@again_button.register(DefenceResult)
def _exchange_again(result: AttackResult | DefenceResult, app: UmbralApp) -> Child:
    attempt = next_exchange(result.attempt)
    foe = lookup(app.campaign.foes, attempt.foe)
    if foe and not foe.stamina:
        attempt = attempt.but(foe=opponent(app).id)
    return at_once(app, _("Again"), attempt, "again")


@own_follow_ups.register(AttackResult)
def _then_defend(result: AttackResult, app: UmbralApp) -> Sequence[Child]:
    attempt = later("umbral.combat.defence", "current_defence")(app)
    return [result.actor == app.who and at_once(app, pgettext("verb", "Defend"), attempt, "turn")]


@own_follow_ups.register(DefenceResult)
def _then_attack(result: DefenceResult, app: UmbralApp) -> Sequence[Child]:
    attempt = later("umbral.combat.attack", "current_attack")(app)
    return [result.actor == app.who and at_once(app, pgettext("verb", "Attack"), attempt, "turn")]
