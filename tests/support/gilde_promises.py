"""Whether a Gilde roll did what its button said. It reads the result, never the caption's code."""

from companion.rules.gilde.actions.attacks import Attacked
from companion.rules.gilde.actions.checks import Checked
from companion.rules.gilde.actions.contests import Contested
from companion.rules.gilde.actions.deeds import Acted
from companion.rules.gilde.actions.falls import Fell
from companion.rules.gilde.actions.hits import Strike
from companion.rules.gilde.actions.spells import Cast
from companion.rules.gilde.check import Edge, total_of
from companion.rules.gilde.cost import Timing
from companion.rules.gilde.damage import Step
from companion.rules.gilde.spell import Effect
from companion.ui.gilde.names import say
from companion.ui.gilde.phrases import ap_text, die_name, mana_text
from companion.ui.kit.i18n import _, number, signed
from companion.ui.kit.words import named

# Captions clip long names.
START_OF_A_NAME = 12
SITUATION = (Step.FLANKING, Step.PRONE, Step.HALF_COVER, Step.FULL_COVER)


def unsaid(button_name, played):
    """What a new roll used that the button did not name. Call it in the player's language.

    For "My dice", pass the name of the main button beside it.
    """
    said = button_name.replace("\u00a0", " ")
    return [each for each in _used(played) if each.replace("\u00a0", " ") not in said]


def unaccounted(played):
    """Rolled damage that neither landed, nor waits, nor is for someone on another phone."""
    result = played.result
    if not isinstance(result, Strike) or result.effect is not Effect.DAMAGE:
        return 0
    new = [each for each in played.after.waiting if each not in played.before.waiting]
    missing = -sum(each.amount for each in new)
    for hit in result.hits:
        before, after = played.before.lookup(hit.who), played.after.lookup(hit.who)
        if before and before.tracked:
            points = before.guard + before.life
            missing += min(hit.amount, points) - (points - after.guard - after.life)
        elif not hit.aloud:
            missing += hit.amount
    return missing


def _used(played):
    result = played.result
    if isinstance(result, Attacked | Cast | Acted | Contested) and result.cost:
        yield from _cost(result.cost)
    if isinstance(result, Attacked | Cast):
        yield from (named(hit.name)[:START_OF_A_NAME] for hit in result.hits if hit.who)
    if isinstance(result, Attacked):
        steps = [stage.step for stage in result.hits[0].stages]
        yield from (say(step) for step in steps if step in SITUATION)
        if Step.BLIND in steps:
            yield _("Cannot see")
        if result.throws:
            added = total_of(result.terms) + result.weapon_bonus
            yield f"{len(result.throws[0])}{die_name(result.sides)}{signed(added) if added else ''}"
    if isinstance(result, Cast):
        if played.command.who:
            yield from map(number, played.command.typed.values())
        for hit in result.hits:
            yield from _edges(hit.save)
            if hit.save and hit.save.terms and hit.save.terms[0].source is None:
                yield signed(total_of(hit.save.terms))
    if isinstance(result, Fell) and (save := result.hits[0].save):
        yield from (signed(total_of(save.terms)), number(save.target), *_edges(save))
    if isinstance(result, Checked):
        yield from _check(result.check)
        if result.trait:
            yield say(result.trait)
    if isinstance(result, Contested):
        yield from _check(result.mine.check)
        if result.theirs:
            yield from _check(result.theirs.check)
        if result.target:
            yield named(result.target_name)[:START_OF_A_NAME]


def _check(check):
    yield signed(total_of(check.terms))
    if check.target is not None:
        yield number(check.target)
    yield from _edges(check)


def _cost(cost):
    if cost.ap:
        yield ap_text(cost.ap)
    if cost.mana:
        yield mana_text(cost.mana)
    if cost.timing is Timing.OPPORTUNITY:
        yield _("Opportunity attack")
    if cost.timing in (Timing.READIED, Timing.FREE):
        yield say(cost.timing)


def _edges(check):
    if check and check.added:
        yield say(Edge.ADVANTAGE)
    if check and check.subtracted:
        yield say(Edge.DISADVANTAGE)
