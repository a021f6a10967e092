"""Checks, costs and hits in words: the parts that many results share."""

from collections.abc import Iterable

from companion.rules.gilde.actions.hits import Hit
from companion.rules.gilde.check import CHECK_DIE, EDGE_DIE, Check, Edge, Term
from companion.rules.gilde.cost import Cost, Timing
from companion.rules.gilde.damage import Stage, Step
from companion.rules.gilde.spell import Effect
from companion.ui.gilde.names import say, short
from companion.ui.gilde.phrases import ap_text, die_name, joined, mana_text, unbroken
from companion.ui.kit.i18n import N_, NP_, _, number, signed
from companion.ui.kit.words import named, register
from companion.ui.results.report import Face, sum_of


def sourced(terms: Iterable[Term]) -> list[tuple[int, str]]:
    return [(term.value, short(term.source) if term.source else _("Bonus")) for term in terms]


def check_sum(check: Check) -> str:
    return sum_of(
        [
            (check.natural, f"({die_name(CHECK_DIE)})"),
            *sourced(check.terms),
            *((face, say(Edge.ADVANTAGE)) for face in check.added),
            *((-face, say(Edge.DISADVANTAGE)) for face in check.subtracted),
        ]
    )


def natural_text(check: Check | None) -> str:
    """For results whose headline is not the check's own outcome."""
    if check is None or not check.critical:
        return ""
    return _("natural {face}").format(face=check.natural)


def check_faces(check: Check) -> list[Face]:
    edges = (Face(EDGE_DIE, face) for face in (*check.added, *check.subtracted))
    return [Face(CHECK_DIE, check.natural), *edges]


def against(total: int, target: int) -> str:
    return _("{total} against {target}").format(total=number(total), target=number(target))


def cost_text(cost: Cost | None) -> str:
    if cost is None:
        return ""
    return joined(
        cost.mana > 0 and mana_text(cost.mana),
        cost.ap > 0 and ap_text(cost.ap),
        cost.timing is Timing.OPPORTUNITY and _("Opportunity attack"),
        cost.timing in (Timing.READIED, Timing.FREE) and say(cost.timing),
    )


def amount_text(amount: int, effect: Effect) -> str:
    wording = {
        Effect.DAMAGE: N_("{amount} damage"),
        Effect.HEALING: N_("+{amount} LP"),
        Effect.GUARD: N_("+{amount} DP"),
    }.get(effect)
    return _(wording).format(amount=amount) if wording else number(amount)


def stages_text(stages: Iterable[Stage]) -> str:
    def told(stage: Stage) -> str:
        rolled = stage.step in (Step.FLANKING, Step.PRONE)
        die = f" {signed(stage.after - stage.before)}" if rolled else ""
        return f"{say(stage.step)}{die} → {number(stage.after)}"

    return joined(*map(told, stages))


def landing_text(hit: Hit) -> str:
    landing = hit.landing
    if landing is None:
        return ""
    guard = _("DP {before} → {after}").format(before=landing.guard_before, after=landing.guard)
    life = _("LP {before} → {after}").format(before=landing.life_before, after=landing.life)
    changes = joined(
        landing.guard != landing.guard_before and unbroken(guard),
        landing.life != landing.life_before and unbroken(life),
    )
    return changes or _("no change")


def landed(hits: Iterable[Hit]) -> list[str]:
    return [f"{named(hit.name)}: {landing_text(hit)}" for hit in hits if hit.landing]


register(
    {
        Step.FLANKING: NP_("gilde", "Flanking"),
        Step.PRONE: NP_("gilde", "Prone"),
        Step.HALF_COVER: N_("Half cover"),
        Step.FULL_COVER: N_("Full cover"),
        Step.SAVED: NP_("gilde stage", "Saved"),
        Step.BLIND: NP_("gilde", "Blind"),
        Step.FLOOR: N_("Never below 0"),
    }
)
