"""How a free roll reads. The tray's own main button rolls it again."""

from dataclasses import replace
from fractions import Fraction

from companion.rules.dice.free import FreeRoll
from companion.ui.kit.i18n import _, number, percent, pgettext
from companion.ui.kit.theme import Tone
from companion.ui.results.notation import arithmetic, faces, goal_text
from companion.ui.results.report import Face, Moment, Report, report


@report.register
def _free_report(result: FreeRoll) -> Report:
    rolled = result.rolled
    shown, total, sum_shown = faces(rolled), number(rolled.total), arithmetic(rolled)
    plain = sum_shown == total or (len(rolled.parts) == 1 and len(shown) < 2)
    title = f"{rolled.label} · {rolled.text}" if rolled.label else rolled.text
    told = Report(
        title, total, faces=shown, moment=_moment(shown), workings=() if plain else [sum_shown]
    )
    if rolled.goal is None:
        return told
    summary = _("Total {total}, needed {goal}").format(total=total, goal=goal_text(rolled.goal))
    if result.chance is not None:
        summary += " · " + _("chance {chance}").format(chance=percent(Fraction(result.chance)))
    if rolled.passed:
        return replace(
            told, headline=pgettext("a total", "Passes"), tone=Tone.GOOD, summary=summary
        )
    return replace(told, headline=pgettext("a total", "Fails"), tone=Tone.BAD, summary=summary)


def _moment(shown: list[Face]) -> Moment | None:
    """For a lone d12 or d20, as the games roll them."""
    kept = [face for face in shown if face.kept]
    if len(kept) != 1 or kept[0].sides not in (12, 20):
        return None
    return {1: Moment.WORST, kept[0].sides: Moment.BEST}.get(kept[0].value)
