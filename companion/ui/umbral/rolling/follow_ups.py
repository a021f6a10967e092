"""The buttons under any d12 result: breath, another target, and again."""

from collections.abc import Sequence
from enum import Enum
from functools import partial, singledispatch

from companion.play.history import Played
from companion.rules.refusal import Refusal
from companion.rules.umbral.actions import rolling
from companion.rules.umbral.actions.attempt import Attempt, RollResult, ThrownFor
from companion.rules.umbral.actions.follow_up import FollowUp, FollowUpReason
from companion.rules.umbral.actions.rolling import AttemptT, Offer
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import BreathReason
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.turn import Occasion, TurnReason
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import N_, NP_, _, percent, pgettext
from companion.ui.kit.words import register
from companion.ui.results.report import follow_ups
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.captions import caption, numbers
from companion.ui.umbral.rolling.grades import grade_names
from companion.ui.umbral.rolling.placing import target_button

_BRIEFLY: dict[Enum, str] = {
    BreathReason.NO_BREATH: N_("no breath"),
    BreathReason.BREATH_IS_FULL: N_("breath is full"),
    BreathReason.ALREADY_RAISED: N_("once a scene"),
    BreathReason.ALREADY_WAIVED: N_("once a scene"),
    BreathReason.ALREADY_REFUNDED: N_("once an episode"),
}
_POINTLESS = (
    FollowUpReason.ALREADY_DONE,
    FollowUpReason.DAMAGE_CANCELLED,
    FollowUpReason.ALREADY_BEST,
)


@singledispatch
def own_follow_ups(result: RollResult, app: UmbralApp, roll: Played) -> Sequence[Child]:
    """Buttons that one kind of roll adds, before "Again"."""
    return ()


@singledispatch
def again_button(result: RollResult, app: UmbralApp, roll: Played) -> Child:
    attempt = attempt_of(roll).again(app.campaign)
    return at_once(app, _("Again"), attempt, "again", real_dice=roll.real_dice)


def attempt_of(roll: Played) -> Attempt:
    assert isinstance(roll.command, Attempt)
    return roll.command


def at_once(
    app: UmbralApp,
    label: str,
    attempt: Attempt,
    key: str,
    *,
    real_dice: bool = False,
    what: str = "",
) -> Child:
    """One tap rolls it. It is left out where it could only be refused, as with no essence left."""
    attempt, preview = even_out_of_turn(attempt, app.campaign)
    said = caption(attempt, preview, app.campaign, numbers(preview), what, my_dice(real_dice))
    tap = partial(app.do, attempt, real_dice=real_dice)
    return not preview.refusal and Button(label, tap, caption=said, key=key)


def my_dice(real_dice: bool) -> str:
    return _("my dice") if real_dice else ""


def even_out_of_turn(attempt: AttemptT, campaign: Campaign) -> tuple[AttemptT, Preview]:
    """As an extra, if the round's action is spent. Its caption then says so."""
    preview = attempt.preview(campaign)
    if is_out_of_turn(preview.refusal) and getattr(attempt, "occasion", None) is Occasion.ACTION:
        attempt = attempt.but(occasion=Occasion.FREE)
        preview = attempt.preview(campaign)
    return attempt, preview


def is_out_of_turn(refusal: Refusal | None) -> bool:
    return refusal is not None and isinstance(refusal.reason, TurnReason)


def campaign_before(roll: Played) -> Campaign:
    assert isinstance(roll.before, Campaign)
    return roll.before


@follow_ups.register(RollResult)
def _roll_follow_ups(result: RollResult, app: UmbralApp, roll: Played) -> Sequence[Child]:
    offers = rolling.offers(campaign_before(roll), attempt_of(roll), result)
    worthwhile = (it for it in offers if not (it.refusal and it.refusal.reason in _POINTLESS))
    return [
        *(_button(app, roll, result, offer) for offer in worthwhile),
        target_button(app, roll),
        *own_follow_ups(result, app, roll),
        again_button(result, app, roll),
    ]


def _button(app: UmbralApp, roll: Played, result: RollResult, offer: Offer) -> Child:
    choice, refusal = offer.choice, offer.refusal
    if (gives := _gives(roll, result, choice)) is None:
        return None
    lowers = choice is FollowUp.RAISE and result.roll.inverted
    cost = _("1 breath") if choice.costs_breath else _("+1 breath")
    return Button(
        pgettext("follow-up", "Lower") if lowers else say(choice),
        partial(app.correct, roll.id, attempt_of(roll).following(choice)),
        caption=" · ".join(filter(None, [cost, "" if refusal else gives])),
        why_not=_(_BRIEFLY.get(refusal.reason, N_("not now"))) if refusal else "",
        key=choice,
    )


def _gives(roll: Played, result: RollResult, choice: FollowUp) -> str | None:
    """None where the breath could buy nothing."""
    if choice is FollowUp.RAISE and (grade := rolling.raised_grade(result.roll)):
        return grade_names(result)(grade)
    if choice is FollowUp.REROLL:
        return _reroll_gives(roll, result)
    return ""


def _reroll_gives(roll: Played, result: RollResult) -> str | None:
    rolled = campaign_before(roll), attempt_of(roll), result.roll
    better = rolling.reroll_chance(*rolled)
    if better:
        return _("better: {chance}").format(chance=percent(better))
    # With no better grade in reach, the total still counts where the table goes by it.
    if (better is None or result.can_be_resisted) and (
        higher := rolling.higher_total_chance(*rolled)
    ):
        return _("higher: {chance}").format(chance=percent(higher))
    return None


register({ThrownFor.RIVAL: N_("The rival's die"), ThrownFor.REROLL: N_("Reroll")})
register(
    {
        FollowUp.CANCEL_DAMAGE: NP_("follow-up", "No damage"),
        FollowUp.REROLL: N_("Reroll"),
        FollowUp.RAISE: NP_("follow-up", "Raise"),
        FollowUp.SAVE_OBJECT: NP_("follow-up", "Save it"),
        FollowUp.WAIVE_DEBT: NP_("follow-up", "No debt"),
        FollowUp.REFUND_FLAW: NP_("follow-up", "My flaw"),
    }
)
register(
    {
        FollowUpReason.NOT_ON_OFFER: N_("That cannot follow this roll."),
        FollowUpReason.ALREADY_DONE: N_("That has been done for this roll."),
        FollowUpReason.ALREADY_BEST: N_("There is no better grade."),
        FollowUpReason.DAMAGE_CANCELLED: N_("The damage was cancelled."),
        FollowUpReason.FLAW_SETTLED_IT: N_("The flaw gave breath for this outcome, so it stands."),
    }
)
