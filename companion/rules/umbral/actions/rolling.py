"""Making any roll, following it up, and making it again.

A follow-up starts over from the campaign before the roll and settles the whole list of
follow-ups anew. So a consequence is recomputed, and never applied twice.
"""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import partial

from companion.rules.campaign import Result
from companion.rules.dice.source import DiceSource
from companion.rules.refusal import Reason, Refusal, why_not
from companion.rules.umbral.actions.attempt import Attempt, FollowUp, Outcome, RollResult
from companion.rules.umbral.actions.harm import Harm, harm
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.carving import CORRUPTION_PER_USE
from companion.rules.umbral.character import BreathReason, Character
from companion.rules.umbral.check import SIDES, dice_for
from companion.rules.umbral.edges import advantage
from companion.rules.umbral.roll import Preview, Roll
from companion.rules.umbral.terms import Cause


class FollowUpReason(StrEnum):
    NOT_ON_OFFER = auto()
    ALREADY_DONE = auto()
    ALREADY_BEST = auto()
    DAMAGE_CANCELLED = auto()
    FLAW_SETTLED_IT = auto()


@dataclass(frozen=True)
class Offer:
    choice: FollowUp
    refusal: Refusal | None
    done: bool
    """Taken already, and it cannot be taken twice."""


def roll(campaign: Campaign, dice: DiceSource, *, attempt: Attempt) -> tuple[Campaign, RollResult]:
    preview = attempt.preview(campaign)
    if preview.refusal:
        raise preview.refusal
    faces = () if preview.certain else dice.roll(SIDES, dice_for(preview.edge))
    rival_face = dice.roll(SIDES)[0] if preview.rival_rolls else None
    return _settle(campaign, attempt, preview, preview.rolled(faces, rival_face), (), ())


def follow_ups(before: Campaign, result: Result) -> tuple[Offer, ...]:
    """What may follow `result`, which was rolled on `before`."""
    if not isinstance(result, RollResult):
        return ()
    return tuple(
        Offer(
            choice,
            why_not(partial(_require_allowed, before, result, choice)),
            done=choice in result.taken and choice is not FollowUp.REROLL,
        )
        for choice in _on_offer(before, result)
    )


def follow(
    before: Campaign,
    dice: DiceSource,
    *,
    result: RollResult,
    choice: FollowUp,
    foes: tuple[int, ...] = (),
) -> tuple[Campaign, RollResult]:
    """An action for `Session.amend`. `foes` take the damage, if not the one being faced."""
    _require_allowed(before, result, choice)
    taken, last = (*result.taken, choice), result.roll
    preview = result.attempt.preview(before)
    if FollowUp.REROLL in taken:
        preview = replace(preview, edges=(*preview.edges, advantage(Cause.REROLL)))
    faces, replaced = last.faces, last.replaced
    if choice is FollowUp.REROLL:
        faces, replaced = dice.roll(SIDES, dice_for(preview.edge)), (*replaced, faces)
    rolled = preview.rolled(faces, last.rival_face, raised=FollowUp.RAISE in taken)
    foes = foes or tuple(each.id for each in result.harmed if each.is_foe)
    return _settle(before, result.attempt, preview, rolled.but(replaced=replaced), taken, foes)


def _on_offer(before: Campaign, result: RollResult) -> tuple[FollowUp, ...]:
    damage = (FollowUp.APPLY_DAMAGE,) if result.damage else ()
    breath = (FollowUp.REROLL, FollowUp.RAISE) if result.roll.faces else ()
    wanted = {*damage, *breath, *result.own_follow_ups(before)}
    return tuple(choice for choice in FollowUp if choice in wanted or choice in result.taken)


def _require_allowed(before: Campaign, result: RollResult, choice: FollowUp) -> None:
    attempt, taken = result.attempt, result.taken
    if choice not in _on_offer(before, result):
        raise Refusal(FollowUpReason.NOT_ON_OFFER)
    if choice in taken and choice is not FollowUp.REROLL:
        raise Refusal(FollowUpReason.ALREADY_DONE)
    if choice in (FollowUp.REROLL, FollowUp.RAISE) and FollowUp.REFUND_FLAW in taken:
        raise Refusal(FollowUpReason.FLAW_SETTLED_IT)
    if choice is FollowUp.RAISE and result.roll.grade is result.roll.best_grade:
        raise Refusal(FollowUpReason.ALREADY_BEST)
    if choice is FollowUp.APPLY_DAMAGE:
        if FollowUp.CANCEL_DAMAGE in taken:
            raise Refusal(FollowUpReason.DAMAGE_CANCELLED)
        attempt.victims(before, ())
    if attempt.who is not None:
        _paying(attempt.begin(before).character(attempt.who), (*taken, choice))
    elif choice is FollowUp.REFUND_FLAW:
        raise Refusal(Reason.NEEDS_CHARACTER)


def _paying(hero: Character, taken: tuple[FollowUp, ...]) -> Character:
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


def _settle(
    before: Campaign,
    attempt: Attempt,
    preview: Preview,
    rolled: Roll,
    taken: tuple[FollowUp, ...],
    foes: tuple[int, ...],
) -> tuple[Campaign, RollResult]:
    campaign = attempt.begin(before)
    if hero := attempt.hero(campaign):
        hero = _paying(hero, taken).corrupted(CORRUPTION_PER_USE * len(preview.hungry))
        if rolled.faces and any(each.cause is Cause.HELP and each.on for each in rolled.edges):
            hero = hero.but(turn=hero.turn.but(helped=False))
        campaign = campaign.with_character(hero)
    damage = preview.damage[rolled.grade] if preview.damage and rolled.grade else None
    harmed: list[Harm] = []
    if FollowUp.APPLY_DAMAGE in taken and FollowUp.CANCEL_DAMAGE not in taken:
        for victim in attempt.victims(campaign, foes):
            campaign, done = harm(campaign, victim, damage or 0)
            harmed.append(done)
    fed = tuple(each.name for each in preview.hungry)
    return attempt.settle(campaign, Outcome(attempt, rolled, taken, damage, tuple(harmed), fed))
