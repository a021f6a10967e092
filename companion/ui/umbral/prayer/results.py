"""Prayers and changes of debt in words, and what may follow them."""

from collections.abc import Iterator, Sequence

from companion.play.history import Played
from companion.rules.model import lookup
from companion.rules.umbral.actions.attempt import FollowUp
from companion.rules.umbral.actions.prayer import DebtChanged, PrayerResult
from companion.rules.umbral.gods import Rank
from companion.rules.umbral.prayer import DEAF_PENALTY, Answer
from companion.rules.umbral.spell import Magic
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _
from companion.ui.kit.theme import Tone
from companion.ui.results.report import Report, report
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.prayer.errands import errand
from companion.ui.umbral.prayer.words import prayer_name
from companion.ui.umbral.rolling.follow_ups import own_follow_ups
from companion.ui.umbral.rolling.wording import roll_report
from companion.ui.umbral.spells.common import damage_dealt
from companion.ui.umbral.spells.results import resist_button


@report.register
def _prayer(result: PrayerResult) -> Report:
    title = " · ".join(filter(None, [prayer_name(result.attempt.prayer), result.god.strip()]))
    return roll_report(result, title, effects=[*_effects(result)])


def _effects(result: PrayerResult) -> Iterator[str]:
    yield _("Silence.") if result.answer is Answer.SILENCE else say(result.answer)
    yield " · ".join(filter(None, [damage_dealt(result.damage), _debt(result)]))
    if result.voice:
        yield _("The Voice: the game master narrates it.")
    if result.deaf:
        yield _("The Deaf: threshold +{penalty} for this scene's next prayer.").format(
            penalty=DEAF_PENALTY
        )
    if result.rank is Rank.SLEEPING:
        yield _("Nucro sleeps here: the table says what that changes.")


def _debt(result: PrayerResult) -> str:
    if not result.roll.faces:
        return _("No roll and no debt")
    if not result.debt_added:
        return _("Breath waives the debt") if FollowUp.WAIVE_DEBT in result.taken else _("No debt")
    if result.debt is None:
        return _("Debt +{added}").format(added=result.debt_added)
    wording = (
        _("Debt +{added}, more than the cap allows: {debt} of {cap}")
        if result.passed_cap
        else _("Debt +{added}: {debt} of {cap}")
    )
    return wording.format(added=result.debt_added, debt=result.debt, cap=result.debt_cap)


@own_follow_ups.register(PrayerResult)
def _after_prayer(result: PrayerResult, app: UmbralApp, roll: Played) -> Sequence[Child]:
    hero = app.character
    brought = lookup(hero.errands, result.errand) if hero and hero.id == result.actor else None
    return [
        brought is not None
        and Button(_("Errand"), app.opener(errand, brought.id), caption=_("note it")),
        result.can_be_resisted and resist_button(app, roll, result, Magic.PRAYER),
    ]


@report.register
def _debt_changed(result: DebtChanged) -> Report:
    return Report(
        say(result.observance),
        _("Debt {before} → {after}").format(before=result.before, after=result.after),
        tone=Tone.GOOD if result.after < result.before else Tone.BAD,
    )
