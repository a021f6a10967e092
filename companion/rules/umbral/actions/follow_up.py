"""What may follow a roll, and what it costs."""

from enum import StrEnum, auto

from companion.rules.refusal import Reason, Refusal
from companion.rules.umbral.character import BreathReason, Character
from companion.rules.umbral.names import Keyword


class FollowUp(Keyword):
    APPLY_DAMAGE = auto()
    """Only in old journals, from when damage did not land with the roll."""
    CANCEL_DAMAGE = auto()
    REROLL = auto()
    RAISE = auto()
    SAVE_OBJECT = auto()
    WAIVE_DEBT = auto()
    REFUND_FLAW = auto()

    @property
    def costs_breath(self) -> bool:
        return self not in (FollowUp.APPLY_DAMAGE, FollowUp.REFUND_FLAW)


class FollowUpReason(StrEnum):
    NOT_ON_OFFER = auto()
    ALREADY_DONE = auto()
    ALREADY_BEST = auto()
    DAMAGE_CANCELLED = auto()
    FLAW_SETTLED_IT = auto()


def require_in_order(taken: tuple[FollowUp, ...]) -> None:
    for place, choice in enumerate(taken):
        earlier = taken[:place]
        if choice in earlier and choice is not FollowUp.REROLL:
            raise Refusal(FollowUpReason.ALREADY_DONE)
        if FollowUp.CANCEL_DAMAGE in earlier:
            raise Refusal(FollowUpReason.DAMAGE_CANCELLED)
        if choice in (FollowUp.REROLL, FollowUp.RAISE) and FollowUp.REFUND_FLAW in earlier:
            raise Refusal(FollowUpReason.FLAW_SETTLED_IT)


def paying(hero: Character | None, taken: tuple[FollowUp, ...]) -> Character | None:
    """With no character, the breath is on paper."""
    require_in_order(taken)
    if hero is None:
        if FollowUp.REFUND_FLAW in taken:
            raise Refusal(Reason.NEEDS_CHARACTER)
        return None
    for choice in taken:
        if choice is FollowUp.RAISE:
            if hero.this_scene.raised_grade:
                raise Refusal(BreathReason.ALREADY_RAISED)
            hero = hero.marking(raised_grade=True)
        elif choice is FollowUp.WAIVE_DEBT:
            if hero.this_scene.waived_debt:
                raise Refusal(BreathReason.ALREADY_WAIVED)
            hero = hero.marking(waived_debt=True)
        elif choice is FollowUp.REFUND_FLAW:
            hero = hero.refunding_flaw()
        if choice.costs_breath:
            hero = hero.spending_breath()
    return hero
