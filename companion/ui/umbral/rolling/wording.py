"""The part of a report that every d12 roll has."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from companion.rules.umbral.actions.attempt import FollowUp, RollResult
from companion.rules.umbral.actions.harm import DamagePlaced, Harm, Landing
from companion.rules.umbral.check import SIDES
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.roll import Roll, Span
from companion.ui.kit.i18n import _, number, pgettext, signed
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.results.report import Face, Moment, Report, report
from companion.ui.umbral.marks import GRADE_MARKS
from companion.ui.umbral.names import foe_name, say
from companion.ui.umbral.rolling import follow_ups  # noqa: F401  Each report has its buttons.
from companion.ui.umbral.rolling.grades import GradeNames, own_grade, tone_of
from companion.ui.umbral.rolling.terms import edge_lines, formula

__all__ = ["GradeNames", "harm_lines", "harmed_name", "roll_report", "tone_of"]

_MOMENTS: dict[int | None, Moment] = {SIDES: Moment.BEST, 1: Moment.WORST}


def roll_report(
    result: RollResult,
    title: str,
    *,
    names: GradeNames = say,
    effects: Sequence[str] = (),
    untold: str = "",
    moment: Moment | None = None,
) -> Report:
    """`names` words the grades, and `effects` are what this kind of roll brought about.

    `untold` names the foe's number, for a roll that may be made without knowing it.
    """
    roll = result.roll
    faces = [] if roll.face is None else [Face(SIDES, roll.face)]
    if roll.dropped is not None:
        faces.append(Face(SIDES, roll.dropped, kept=False))
    spans = [_span(it, names, "" if place else untold) for place, it in enumerate(roll.spans)]
    return Report(
        title,
        names(roll.grade) if roll.grade else _("Total {total}").format(total=number(roll.total)),
        tone=tone_of(roll.grade, inverted=roll.inverted) if roll.grade else Tone.TEXT,
        summary=_summary(roll),
        faces=faces,
        moment=moment or _MOMENTS.get(roll.natural),
        mark=GRADE_MARKS[own_grade(roll.grade, inverted=roll.inverted)] if roll.grade else None,
        figures=spans,
        effects=[
            *_ladder(roll, names),
            *filter(None, effects),
            *_consequences(result),
        ],
        workings=list(_workings(roll, names)) if faces else (),
    )


@report.register
def _placed(result: DamagePlaced) -> Report:
    headline = _("{damage} damage").format(damage=result.damage)
    return Report(result.source or _("Damage"), headline, effects=harm_lines(result.harmed))


def _summary(roll: Roll) -> str:
    if roll.threshold is None or roll.margin is None:
        return ""
    wording = (
        _("{total} against {threshold} · their margin {margin}")
        if roll.inverted
        else _("{total} against {threshold} · margin {margin}")
    )
    total, threshold = number(roll.total), number(roll.threshold)
    return wording.format(total=total, threshold=threshold, margin=signed(roll.margin))


def _ladder(roll: Roll, names: GradeNames) -> list[str]:
    rungs = [
        _("{grade} at {thresholds}").format(
            grade=names(grade), thresholds=", ".join(number(rung.threshold) for rung in same)
        )
        for grade, same in groupby(roll.ladder, lambda rung: rung.grade)
    ]
    return [" · ".join(rungs)] if rungs else []


def _span(span: Span, names: GradeNames, lead: str) -> tuple[str, str]:
    if span.low is None:
        numbers = pgettext("range", "any") if span.high is None else f"≤\u00a0{number(span.high)}"
    elif span.high is None:
        numbers = f"≥\u00a0{number(span.low)}"
    elif span.low == span.high:
        numbers = number(span.low)
    else:
        numbers = _("{low} to {high}").format(low=number(span.low), high=number(span.high))
    return f"{lead} {numbers}".strip(), number(span.damage) if span.damage else names(span.grade)


def harm_lines(harmed: Sequence[Harm]) -> list[str]:
    lost = _("{name}: stamina {before} → {after}")
    return [lost.format(name=harmed_name(it), before=it.before, after=it.after) for it in harmed]


def harmed_name(harm: Harm) -> str:
    return foe_name(harm.name) if harm.is_foe else named(harm.name)


def _consequences(result: RollResult) -> Iterator[str]:
    if FollowUp.CANCEL_DAMAGE in result.taken:
        yield _("Breath cancels the damage.")
    elif result.landing is Landing.WAITS:
        yield _("No target was chosen for the damage.")
    elif result.damage and result.landing is None and not result.harmed:
        yield _("Only rolled: no stamina came off with it.")
    yield from harm_lines(result.harmed)
    for name in result.fed:
        yield _("{name} is hungry: +1 corruption.").format(name=named(name))


def _workings(roll: Roll, names: GradeNames) -> Iterator[str]:
    kept = {Edge.ADVANTAGE: _("(best of two)"), Edge.DISADVANTAGE: _("(worst of two)")}
    yield formula(roll.terms, (roll.face or 0, kept.get(roll.edge, _("(d12)"))))
    yield from _stages(roll, names)
    yield from edge_lines(roll.edges)
    if len(roll.threshold_terms) > 1:
        yield _("Threshold: {sum}").format(sum=formula(roll.threshold_terms))
    if roll.replaced:
        throws = "; ".join(", ".join(map(str, faces)) for faces in roll.replaced)
        yield _("Rerolled with breath, in place of {faces}").format(faces=throws)


def _stages(roll: Roll, names: GradeNames) -> Iterator[str]:
    natural = _("Natural {face}").format(face=roll.natural)
    if roll.band is None:
        yield from [_("Raised with breath")] * roll.raised
    stages = (
        (natural, roll.band, roll.after_natural),
        (_("It cannot fail"), roll.after_natural, roll.after_floor),
        (_("Breath"), roll.after_floor, roll.grade),
    )
    for cause, before, after in stages:
        if before and after and before is not after:
            yield f"{cause}: {names(before)} → {names(after)}"
