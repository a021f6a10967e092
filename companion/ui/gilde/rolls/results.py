"""Checks and opposed checks in words."""

from collections.abc import Sequence
from functools import partial

from companion.play.history import Played
from companion.rules.gilde.actions.checks import Checked, RollCheck
from companion.rules.gilde.actions.contests import Contested, Effort, Purpose
from companion.rules.gilde.check import CHECK_DIE, Check, Outcome, Winner, outcome_of
from companion.rules.lifetime import Lasts, after
from companion.ui.gilde.app import GildeApp, objection
from companion.ui.gilde.phrases import joined
from companion.ui.gilde.rolls.captions import check_in_full
from companion.ui.gilde.rolls.words import say
from companion.ui.gilde.timing import next_turn_after
from companion.ui.gilde.wording import (
    against,
    check_faces,
    check_sum,
    cost_text,
    moment_of,
    natural_text,
)
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import N_, _, number, pgettext
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.results.report import Face, Report, follow_ups, report

_TONES = {
    Outcome.CRITICAL_FAILURE: Tone.BAD,
    Outcome.FAILURE: Tone.BAD,
    Outcome.SUCCESS: Tone.GOOD,
    Outcome.CRITICAL_SUCCESS: Tone.GREAT,
}
_WON = {
    Purpose.GRAPPLE: N_("The target is grappled."),
    Purpose.SHOVE: N_("The target is pushed 2 fields away."),
    Purpose.BREAK_FREE: N_("Free again."),
}


@report.register
def _checked(result: Checked) -> Report:
    rolled = result.check
    if rolled.target is not None:
        outcome = outcome_of(rolled.natural, bool(rolled.passed))
        headline, tone = say(outcome), _TONES[outcome]
        summary = against(rolled.total, rolled.target)
    elif rolled.critical:
        outcome = outcome_of(rolled.natural, passed=rolled.natural == CHECK_DIE)
        headline, tone, summary = number(rolled.total), _TONES[outcome], say(outcome)
    else:
        headline, tone = number(rolled.total), Tone.TEXT
        summary = _("Passes any target up to {total}").format(total=headline)
    kind = pgettext("gilde", "Spell save") if result.is_save else ""
    trait = say(result.trait) if result.trait else "" if kind else _("Check")
    return Report(
        joined(result.actor is None and result.name, kind, trait),
        headline,
        tone=tone,
        summary=summary,
        faces=check_faces(rolled),
        moment=moment_of(rolled.natural),
        effects=_critical(rolled),
        workings=[check_sum(rolled)],
    )


@follow_ups.register
def _check_again(result: Checked, app: GildeApp, roll: Played) -> Sequence[Child]:
    again = after(Lasts.ROLL, roll.command)
    if not isinstance(again, RollCheck) or objection(app, again):
        return []
    caption = joined(check_in_full(again, app.campaign), roll.real_dice and _("My dice"))
    return [Button(_("Again"), partial(app.do, again, real_dice=roll.real_dice), caption=caption)]


def _critical(rolled: Check) -> list[str]:
    if not rolled.critical:
        return []
    line = _("A natural {face} is critical: the game master says what comes of it.")
    return [line.format(face=rolled.natural)]


@report.register
def _contested(result: Contested) -> Report:
    mine, theirs, winner = result.mine, result.theirs, result.winner
    title = _("Opposed check") if result.purpose is Purpose.PLAIN else say(result.purpose)
    faces = check_faces(mine.check)
    if theirs:
        faces = [Face(CHECK_DIE, mine.check.natural), Face(CHECK_DIE, theirs.check.natural, False)]
    tones = {Winner.ACTOR: Tone.GOOD, Winner.OPPONENT: Tone.BAD, Winner.TIE: Tone.MIXED}
    effects = [
        winner is Winner.ACTOR and result.purpose in _WON and _(_WON[result.purpose]),
        _against_the_totals(result) and _("A natural 1 or 20 counts before the totals."),
        winner is Winner.TIE and _("The game master decides a tie."),
        result.ruled and _("As the game master ruled."),
    ]
    return Report(
        joined(title, _parties(result), cost_text(result.cost)),
        say(winner) if winner else number(mine.check.total),
        tone=tones[winner] if winner else Tone.TEXT,
        summary=against(mine.check.total, theirs.check.total) if theirs else "",
        faces=faces,
        moment=moment_of(mine.check.natural),
        effects=[line for line in effects if line],
        workings=[_effort(mine), *([_effort(theirs, _("The other side"))] if theirs else [])],
    )


def _parties(result: Contested) -> str:
    """Older results have the second name only if they rolled for it."""
    second = result.target_name or (result.theirs.name if result.theirs else "")
    if result.target is None or not second:
        return ""
    first = named(result.mine.name) if result.mine.who else _("This side")
    return _("{first} against {second}").format(first=first, second=second)


def _against_the_totals(result: Contested) -> bool:
    if result.theirs is None or result.ruled:
        return False
    lead = result.mine.check.total - result.theirs.check.total
    by_totals = Winner.ACTOR if lead > 0 else Winner.OPPONENT if lead else Winner.TIE
    return result.winner is not by_totals


@follow_ups.register
def _ruling(result: Contested, app: GildeApp, roll: Played) -> Sequence[Child]:
    if not result.is_open:
        return [next_turn_after(app, result.cost)]
    return [
        Button(say(winner), partial(app.correct, roll.id, roll.command.but(ruling=winner)))
        for winner in (Winner.ACTOR, Winner.OPPONENT)
    ]


def _effort(effort: Effort, nameless: str = "") -> str:
    whose = joined(effort.name or nameless, effort.trait and say(effort.trait))
    line = f"{whose}: {check_sum(effort.check)}" if whose else check_sum(effort.check)
    return joined(line, natural_text(effort.check))
