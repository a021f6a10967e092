"""What may still follow a roll, and what each choice would give."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import TypeVar

from companion.rules.campaign import Result
from companion.rules.refusal import Refusal, why_not
from companion.rules.umbral.actions.attempt import Attempt, RollResult
from companion.rules.umbral.actions.follow_up import (
    FollowUp,
    FollowUpReason,
    paying,
    require_in_order,
)
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.check import SIDES, dice_for
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.roll import Roll

AttemptT = TypeVar("AttemptT", bound=Attempt)


@dataclass(frozen=True)
class Offer:
    choice: FollowUp
    refusal: Refusal | None


def offers(before: Campaign, attempt: Attempt, result: Result) -> tuple[Offer, ...]:
    """What may follow `result`, which `attempt` gave on `before`."""
    if not isinstance(result, RollResult):
        return ()
    return tuple(
        Offer(choice, why_not(partial(follow, before, attempt, result, choice)))
        for choice in _on_offer(before, result)
    )


def follow(before: Campaign, attempt: AttemptT, result: RollResult, choice: FollowUp) -> AttemptT:
    """The command to correct the roll with."""
    if choice not in _on_offer(before, result):
        raise Refusal(FollowUpReason.NOT_ON_OFFER)
    followed = attempt.following(choice)
    require_in_order(followed.taken)
    if choice is FollowUp.RAISE and result.roll.grade is result.roll.best_grade:
        raise Refusal(FollowUpReason.ALREADY_BEST)
    paying(attempt.hero(attempt.begin(before)), followed.taken)
    return followed


def reroll_chance(before: Campaign, attempt: Attempt, roll: Roll) -> Fraction | None:
    """That a reroll ends better than `roll` did. None with no threshold."""
    if roll.grade is None:
        return None
    again = attempt.preview(before).rerolled
    odds = replace(again, threshold_terms=roll.threshold_terms, rival_rolls=False).odds or {}
    up = -1 if roll.inverted else 1
    better = (
        chance
        for grade, chance in odds.items()
        if (grade.shifted(up * roll.raised) - roll.grade) * up > 0
    )
    return sum(better, Fraction(0))


def higher_total_chance(before: Campaign, attempt: Attempt, roll: Roll) -> Fraction:
    """That a reroll keeps a higher die. It has advantage, or one die where that is cancelled."""
    dice = dice_for(attempt.preview(before).rerolled.edge)
    return 1 - Fraction(roll.face or SIDES, SIDES) ** dice


def raised_grade(roll: Roll) -> Grade | None:
    return roll.grade and roll.grade.shifted(-1 if roll.inverted else 1)


def _on_offer(before: Campaign, result: RollResult) -> tuple[FollowUp, ...]:
    breath = (FollowUp.REROLL, FollowUp.RAISE) if result.roll.faces else ()
    wanted = {*breath, *result.own_follow_ups(before), *result.taken}
    return tuple(choice for choice in FollowUp if choice in wanted)
