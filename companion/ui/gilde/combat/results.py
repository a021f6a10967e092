"""Attacks, falls, called damage and the plain actions in words."""

from collections.abc import Sequence

from companion.play.history import Played
from companion.rules.gilde.actions.attacks import Attack, Attacked
from companion.rules.gilde.actions.deeds import Acted
from companion.rules.gilde.actions.falls import Fell
from companion.rules.gilde.actions.hits import Adjusted
from companion.rules.gilde.damage import DAMAGE_PER_FIELD_FALLEN, SITUATION_DIE, Step, fall_damage
from companion.rules.gilde.spell import Effect
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.combat.quick import again_button
from companion.ui.gilde.combat.retarget import retarget_button
from companion.ui.gilde.follow_ups import after_a_strike
from companion.ui.gilde.names import say
from companion.ui.gilde.phrases import die_name, distance, joined
from companion.ui.gilde.timing import next_turn_after
from companion.ui.gilde.wording import (
    against,
    amount_text,
    check_faces,
    check_sum,
    cost_text,
    fate_text,
    headline_of,
    landed,
    landing_text,
    moment_of,
    natural_text,
    sourced,
    stages_text,
)
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.results.report import Face, Moment, Report, follow_ups, report, sum_of


@report.register
def _attacked(result: Attacked) -> Report:
    (hit,) = result.hits
    weapon = result.weapon or pgettext("gilde", "Attack")
    aimed = f"{weapon} → {named(hit.name)}" if hit.who else weapon
    title = joined(result.actor is None and result.name, aimed, fate_text(result))
    if not result.throws:
        cause = joined(say(hit.stages[0].step), cost_text(result.cost))
        return Report(title, pgettext("gilde", "Miss"), tone=Tone.BAD, summary=cause)
    first, *again = result.throws
    die = die_name(result.sides)
    terms = [
        (sum(first), f"({len(first)}{die})"),
        *((sum(throw), _("critical")) for throw in again),
        *sourced(result.terms),
        *([(result.weapon_bonus, _("Weapon"))] if result.weapon_bonus else []),
    ]
    extra = [stage for stage in hit.stages if stage.step in (Step.FLANKING, Step.PRONE)]
    return Report(
        title,
        amount_text(hit.amount, Effect.DAMAGE),
        tone=Tone.GREAT if result.critical else Tone.TEXT,
        moment=Moment.BEST if result.critical else None,
        summary=joined(result.critical and _("Critical hit"), cost_text(result.cost)),
        faces=[
            *(Face(result.sides, face) for throw in result.throws for face in throw),
            *(Face(SITUATION_DIE, abs(stage.after - stage.before)) for stage in extra),
        ],
        effects=landed(result.hits),
        workings=[
            joined(
                f"{sum_of(terms)} = {number(sum(value for value, _source in terms))}",
                stages_text(hit.stages),
            )
        ],
    )


@follow_ups.register
def _after_an_attack(result: Attacked, app: GildeApp, roll: Played) -> Sequence[Child]:
    last = roll.command
    again = isinstance(last, Attack) and again_button(app, last, real_dice=roll.real_dice)
    return [retarget_button(app, result, roll), *after_a_strike(result, app), again]


@follow_ups.register
def _after_harm(result: Fell | Adjusted, app: GildeApp, roll: Played) -> Sequence[Child]:
    return after_a_strike(result, app)


@report.register
def _fell(result: Fell) -> Report:
    (hit,) = result.hits
    save, damage = hit.save, fall_damage(result.fields)
    summary = ""
    if save and save.target is not None:
        verdict = _("Halved") if save.passed else _("Not halved")
        summary = joined(verdict, against(save.total, save.target), natural_text(save))
    height = f"{DAMAGE_PER_FIELD_FALLEN} × {distance(result.fields)} = {damage}"
    return Report(
        joined(result.actor is None and result.name, pgettext("gilde", "Fall")),
        amount_text(hit.amount, Effect.DAMAGE),
        tone=Tone.BAD,
        summary=summary,
        faces=check_faces(save) if save else (),
        moment=moment_of(save.natural) if save else None,
        effects=landed(result.hits),
        workings=[height, *([check_sum(save)] if save else [])],
    )


@report.register
def _adjusted(result: Adjusted) -> Report:
    (hit,) = result.hits
    return Report(
        joined(result.source, named(result.name), fate_text(result)),
        headline_of(result, hit.amount),
        tone=Tone.GOOD if result.effect.helps and not hit.beyond_help else Tone.BAD,
        summary=landing_text(hit),
    )


@report.register
def _acted(result: Acted) -> Report:
    far = result.fields is not None and _("up to {distance}").format(
        distance=distance(result.fields)
    )
    provokes = _("Foes within 1 field may make an opportunity attack.")
    return Report(
        named(result.name),
        say(result.cover or result.deed),
        summary=joined(result.cover and say(result.deed), cost_text(result.cost), far),
        workings=[provokes] if result.deed.provokes else [],
    )


@follow_ups.register
def _after_a_deed(result: Acted, app: GildeApp, roll: Played) -> Sequence[Child]:
    return [next_turn_after(app, result.cost)]
