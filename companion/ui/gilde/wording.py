"""Checks, costs and hits in words: the parts that many results share."""

from collections.abc import Iterable

from companion.rules.gilde.actions.hits import Hit, Strike
from companion.rules.gilde.actions.spells import Resisting
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import CHECK_DIE, EDGE_DIE, AnyEdge, Check, Edge, Term, edge_dice
from companion.rules.gilde.cost import Cost, Timing, cost_of
from companion.rules.gilde.creature import Who
from companion.rules.gilde.damage import Stage, Step
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.spell import Effect
from companion.rules.gilde.weapon import Reroll
from companion.rules.refusal import Refusal
from companion.ui.gilde.names import say, short
from companion.ui.gilde.phrases import ap_text, die_name, joined, mana_text, unbroken
from companion.ui.kit.i18n import N_, NP_, _, number, signed
from companion.ui.kit.words import named, register
from companion.ui.results.report import Face, Moment, sum_of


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


def moment_of(natural: int) -> Moment | None:
    return {1: Moment.WORST, CHECK_DIE: Moment.BEST}.get(natural)


def check_faces(check: Check) -> list[Face]:
    edges = (Face(EDGE_DIE, face) for face in (*check.added, *check.subtracted))
    return [Face(CHECK_DIE, check.natural), *edges]


def edge_text(edge: AnyEdge, rules: HouseRules) -> str:
    counted = zip(edge_dice(edge, rules), (Edge.ADVANTAGE, Edge.DISADVANTAGE), strict=True)
    return joined(*(say(kind) + (f" ×{n}" if n > 1 else "") for n, kind in counted if n))


def against(total: int, target: int) -> str:
    return _("{total} against {target}").format(total=number(total), target=number(target))


def cost_parts(cost: Cost) -> list[str]:
    parts = (
        cost.mana > 0 and mana_text(cost.mana),
        cost.ap > 0 and ap_text(cost.ap),
        cost.timing is Timing.OPPORTUNITY and _("Opportunity attack"),
        cost.timing in (Timing.READIED, Timing.FREE) and say(cost.timing),
    )
    return [part for part in parts if part]


def cost_text(cost: Cost | None) -> str:
    return joined(*cost_parts(cost)) if cost else ""


def price_parts(
    campaign: Campaign, who: Who | None, ap: int, timing: Timing, mana: int = 0
) -> list[str]:
    """What an action would cost now. Nothing, if the rules refuse it."""
    try:
        return cost_parts(cost_of(campaign, who, ap, timing, mana))
    except Refusal:
        return []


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
    if hit.beyond_help:
        return _("beyond healing")
    guard = _("DP {before} → {after}").format(before=landing.guard_before, after=landing.guard)
    life = _("LP {before} → {after}").format(before=landing.life_before, after=landing.life)
    changes = joined(
        landing.guard != landing.guard_before and unbroken(guard),
        landing.life != landing.life_before and unbroken(life),
    )
    return changes or _("no change")


def landed(hits: Iterable[Hit]) -> list[str]:
    return [f"{named(hit.name)}: {landing_text(hit)}" for hit in hits if hit.landing]


def headline_of(result: Strike, amount: int) -> str:
    """Healing that reached nobody in time is not announced as a gain."""
    if all(hit.beyond_help for hit in result.hits):
        return _("No effect")
    return amount_text(amount, result.effect)


def fate_text(result: Strike) -> str:
    """What became of an amount that did not land here."""
    if result.waits:
        return _("no target chosen")
    return _("tell the table") if any(hit.aloud for hit in result.hits) else ""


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
register({Reroll.CRITICAL: N_("Critical hit")})
register({Resisting.SAVE: NP_("gilde", "Spell save")})
