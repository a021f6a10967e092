"""The part of a report that every d12 roll has."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

from companion.rules.umbral.actions.attempt import FollowUp, RollResult
from companion.rules.umbral.actions.harm import Harm
from companion.rules.umbral.check import SIDES
from companion.rules.umbral.grades import Edge, Grade
from companion.rules.umbral.roll import Roll
from companion.ui.kit.i18n import _, number, signed
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.results.report import Face, Report
from companion.ui.umbral.names import foe_name, say
from companion.ui.umbral.rolling import follow_ups  # noqa: F401  Each report has its buttons.
from companion.ui.umbral.rolling.terms import edge_lines, formula

GradeNames: TypeAlias = Callable[[Grade], str]

_TONES = (Tone.BAD, Tone.MIXED, Tone.GOOD, Tone.GREAT)


def tone_of(grade: Grade, *, inverted: bool = False) -> Tone:
    """Green is good for the one who rolls, also when the grade is the opponent's."""
    return _TONES[Grade.FULL - grade if inverted else grade - Grade.FAILURE]


def roll_report(
    result: RollResult, title: str, *, names: GradeNames = say, effects: Sequence[str] = ()
) -> Report:
    """`names` words the grades, and `effects` are what this kind of roll brought about."""
    roll = result.roll
    faces = [] if roll.face is None else [Face(SIDES, roll.face)]
    if roll.dropped is not None:
        faces.append(Face(SIDES, roll.dropped, kept=False))
    return Report(
        title,
        names(roll.grade) if roll.grade else _("Total {total}").format(total=number(roll.total)),
        tone=tone_of(roll.grade, inverted=roll.inverted) if roll.grade else Tone.TEXT,
        summary=_summary(roll),
        faces=faces,
        effects=[*_ladder(roll, names), *filter(None, effects), *_consequences(result)],
        workings=list(_workings(roll, names)) if faces else (),
    )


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


def harmed_name(harm: Harm) -> str:
    return foe_name(harm.name) if harm.is_foe else named(harm.name)


def _consequences(result: RollResult) -> Iterator[str]:
    if FollowUp.CANCEL_DAMAGE in result.taken:
        yield _("Breath cancels the damage.")
    for harm in result.harmed:
        yield _("{name}: stamina {before} → {after}").format(
            name=harmed_name(harm), before=harm.before, after=harm.after
        )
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
        yield from [natural] * (roll.natural is not None) + [_("Raised with breath")] * roll.raised
    stages = (
        (natural, roll.band, roll.after_natural),
        (_("It cannot fail"), roll.after_natural, roll.after_floor),
        (_("Breath"), roll.after_floor, roll.grade),
    )
    for cause, before, after in stages:
        if before and after and before is not after:
            yield f"{cause}: {names(before)} → {names(after)}"
