"""Checks, costs and hits in words: the parts that many results share."""

from collections.abc import Iterable, Sequence
from functools import partial

from companion.rules.gilde.actions.hits import Hit, Strike, apply
from companion.rules.gilde.character import Character, Dying
from companion.rules.gilde.check import CHECK_DIE, EDGE_DIE, Check, Edge, Term
from companion.rules.gilde.cost import Cost, Timing
from companion.rules.gilde.damage import Stage, Step
from companion.rules.gilde.spell import Effect
from companion.ui.gilde.app import GildeApp, panel
from companion.ui.gilde.names import ap_text, die_name, joined, say, short, unbroken
from companion.ui.i18n import N_, NP_, _, number, signed
from companion.ui.results.report import Face, follow_ups, sum_of
from companion.ui.widgets.base import Child
from companion.ui.widgets.button import Button, Look
from companion.ui.words import named, register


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
        cost.mana > 0 and _("{mana} mana").format(mana=cost.mana),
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


@follow_ups.register
def strike_follow_ups(result: Strike, app: GildeApp) -> Sequence[Child]:
    """Applying it, and then the choice that faces anyone it brought to 0 LP."""
    if result.can_apply:
        label = _("Apply damage") if result.effect is Effect.DAMAGE else _("Apply")
        names = [named(hit.name) for hit in result.hits if hit.who]
        caption = names[0] if len(names) == 1 else _("{count} targets").format(count=len(names))
        tap = partial(app.amend, partial(apply, result=result))
        return [Button(label, tap, caption=caption, look=Look.OUTLINED)]
    struck = (app.campaign.lookup(hit.who) for hit in result.hits)
    return [
        Button(
            _("{name} is dying").format(name=named(hero.name)),
            panel(app, "sheet.dying.dying", hero.who),
            caption=_("tap to decide"),
            look=Look.OUTLINED,
        )
        for hero in struck
        if isinstance(hero, Character) and hero.dying is Dying.CHOOSING
    ][:3]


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
