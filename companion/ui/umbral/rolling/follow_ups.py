"""The buttons under any d12 result: damage, breath, and again."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from functools import partial, singledispatch

from companion.rules.refusal import Refusal, why_not
from companion.rules.umbral.actions import rolling
from companion.rules.umbral.actions.attempt import Attempt, FollowUp, RollResult
from companion.rules.umbral.actions.rolling import FollowUpReason, Offer
from companion.rules.umbral.character import BreathReason
from companion.rules.umbral.turn import Occasion, TurnReason
from companion.ui.kit.base import Child, Tap
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import N_, NP_, _, pgettext
from companion.ui.kit.words import register
from companion.ui.results.report import follow_ups
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say

_BRIEFLY: dict[Enum, str] = {
    BreathReason.NO_BREATH: N_("no breath"),
    BreathReason.BREATH_IS_FULL: N_("breath is full"),
    BreathReason.ALREADY_RAISED: N_("once a scene"),
    BreathReason.ALREADY_WAIVED: N_("once a scene"),
    BreathReason.ALREADY_REFUNDED: N_("once an episode"),
}


@singledispatch
def own_follow_ups(result: RollResult, app: UmbralApp) -> Sequence[Child]:
    """Buttons that one kind of roll adds, before "Again"."""
    return ()


@singledispatch
def again_button(result: RollResult, app: UmbralApp) -> Child:
    attempt = result.attempt
    if "occasion" in type(attempt).model_fields:
        attempt = attempt.but(occasion=Occasion.ACTION)
    return at_once(app, _("Again"), attempt, "again")


def at_once(app: UmbralApp, label: str, attempt: Attempt, key: str) -> Child:
    """One tap rolls it, even when the round's action is spent. The button then says so.

    It is left out where it could only be refused, as for a spell with no essence left.
    """
    refusal = _refusal_of(app, attempt)
    if extra := is_out_of_turn(refusal):
        attempt = attempt.but(occasion=Occasion.FREE)
        refusal = _refusal_of(app, attempt)
    tap = partial(app.repeat, partial(rolling.roll, attempt=attempt))
    return not refusal and Button(label, tap, caption=_("as an extra") if extra else "", key=key)


def is_out_of_turn(refusal: Refusal | None) -> bool:
    return refusal is not None and isinstance(refusal.reason, TurnReason)


def _refusal_of(app: UmbralApp, attempt: Attempt) -> Refusal | None:
    def check() -> None:
        if refusal := attempt.preview(app.campaign).refusal:
            raise refusal

    return why_not(check)


@singledispatch
def damage_buttons(result: RollResult, app: UmbralApp) -> Sequence[Button]:
    """One to apply it, and a choice of foes for a kind that was rolled against none."""
    return [apply_button(result.damage or 0, partial(take, app, result, FollowUp.APPLY_DAMAGE))]


def apply_button(damage: int, on_tap: Tap, caption: str = "") -> Button:
    choice = FollowUp.APPLY_DAMAGE
    caption = caption or _("{damage} damage").format(damage=damage)
    return Button(say(choice), on_tap, caption=caption, look=Look.OUTLINED, key=choice)


def take(app: UmbralApp, result: RollResult, choice: FollowUp, foes: tuple[int, ...] = ()) -> None:
    app.amend(partial(rolling.follow, result=result, choice=choice, foes=foes))


@follow_ups.register(RollResult)
def _roll_follow_ups(result: RollResult, app: UmbralApp) -> Sequence[Child]:
    latest = app.session.latest
    offers = rolling.follow_ups(latest.before, result) if latest else ()  # type: ignore[arg-type]
    return [
        *(
            button
            for offer in filter(_still_matters, offers)
            for button in _buttons(app, result, offer)
        ),
        *own_follow_ups(result, app),
        again_button(result, app),
    ]


def _still_matters(offer: Offer) -> bool:
    pointless = FollowUpReason.DAMAGE_CANCELLED, FollowUpReason.ALREADY_BEST
    return not offer.done and not (offer.refusal and offer.refusal.reason in pointless)


def _buttons(app: UmbralApp, result: RollResult, offer: Offer) -> Sequence[Button]:
    choice, refusal = offer.choice, offer.refusal
    reason = _(_BRIEFLY.get(refusal.reason, N_("not now"))) if refusal else ""
    if choice is FollowUp.APPLY_DAMAGE:
        buttons = damage_buttons(result, app)
        return [replace(buttons[0], why_not=reason)] if refusal else buttons
    lowers = choice is FollowUp.RAISE and result.roll.inverted
    button = Button(
        pgettext("follow-up", "Lower") if lowers else say(choice),
        partial(take, app, result, choice),
        caption=_("1 breath") if choice.costs_breath else _("+1 breath"),
        why_not=reason,
        key=choice,
    )
    return [button]


register(
    {
        FollowUp.APPLY_DAMAGE: NP_("follow-up", "Apply"),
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
