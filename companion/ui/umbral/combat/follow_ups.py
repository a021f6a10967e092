"""What may follow a blow, besides breath."""

from collections.abc import Sequence
from functools import partial

from companion.play.history import Played
from companion.rules.umbral.actions.attack import AttackResult
from companion.rules.umbral.actions.defence import DefenceResult
from companion.rules.umbral.actions.exchange import Exchange
from companion.rules.umbral.actions.time import EndFight
from companion.rules.umbral.targets import standing
from companion.ui.forms.numbers import NumberQuestion, ask_number
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.stance import is_in_view
from companion.ui.umbral.rolling.follow_ups import (
    again_button,
    at_once,
    attempt_of,
    own_follow_ups,
)

USUAL_DAMAGE = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16)
"""Half, whole and double of the written potencies, nearly all."""


@again_button.register(AttackResult)
@again_button.register(DefenceResult)
def _exchange_again(result: AttackResult | DefenceResult, app: UmbralApp, roll: Played) -> Child:
    """The fight screen's own buttons repeat a blow, and a sweep goes on to its next target."""
    campaign, attempt = app.campaign, attempt_of(roll)
    if attempt.aims and not standing(campaign):
        end = partial(app.do, EndFight(), then=app.close_all)
        return campaign.in_fight and Button(_("End the fight"), end, key="again")
    if is_in_view(app) or (isinstance(attempt, Exchange) and attempt.sweeps):
        return None
    weapon = result.weapon if isinstance(result, AttackResult) else ""
    again = attempt.again(campaign)
    return at_once(app, _("Again"), again, "again", real_dice=roll.real_dice, what=weapon)


@own_follow_ups.register(DefenceResult)
def _named_damage(result: DefenceResult, app: UmbralApp, roll: Played) -> Sequence[Child]:
    def take(damage: int) -> None:
        app.correct(roll.id, roll.command.but(named_damage=damage))

    named = result.attempt.named_damage
    typed = partial(ask_number, app, NumberQuestion(_("Damage"), named, take, 0, 999))
    if named is not None:
        return [Button(_("Other damage"), typed, key="named")]
    if result.actor is None or not result.awaits_damage:
        return ()
    keys = [
        Button(
            signed(-damage),
            partial(take, damage),
            spoken=_("Take {damage} damage").format(damage=damage),
            look=Look.SEGMENT,
        )
        for damage in USUAL_DAMAGE
    ]
    other = Button("…", typed, spoken=_("Other damage"), look=Look.SEGMENT)
    return [Grid([*keys, other], columns=6, lead=note(_("Take what the game master says")))]
