"""Impulses, bonds and flaws in words."""

from companion.play.history import Played
from companion.rules.umbral.actions.impulse import (
    BondSpoke,
    FlawRefunded,
    ImpulseReason,
    ImpulseResult,
    Withstand,
)
from companion.rules.umbral.terms import Source
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import N_, _
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named, register
from companion.ui.results.report import Report, report
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.follow_ups import again_button, at_once
from companion.ui.umbral.rolling.wording import roll_report


@report.register
def _impulse(result: ImpulseResult) -> Report:
    terms = result.roll.threshold_terms
    foe = next((each.name for each in terms if each.source is Source.FEAR), "")
    impulse = _("Impulse: {impulse}").format(impulse=say(result.attempt.faced))
    title = _("Fear of {foe}").format(foe=foe) if foe else impulse
    return roll_report(result, title, effects=[_outcome(result)])


def stakes_text(attempt: Withstand) -> str:
    """For its button."""
    stakes = (
        (_("Bond in danger"), attempt.bond_in_danger),
        (_("Flaw touched"), attempt.flaw_touched),
    )
    return " · ".join([say(attempt.faced), *(text for text, on in stakes if on)])


@again_button.register
def _again(result: ImpulseResult, app: UmbralApp, roll: Played) -> Child:
    attempt = result.attempt.again(app.campaign)
    what = stakes_text(attempt)
    return at_once(app, _("Again"), attempt, "again", real_dice=roll.real_dice, what=what)


def _outcome(result: ImpulseResult) -> str:
    if result.state and result.stays:
        wording = _("{graver} stays, as it is graver than {milder}.")
        return wording.format(graver=say(result.stays), milder=say(result.state))
    if result.state:
        return _("It takes hold of you: {state}.").format(state=say(result.state))
    if result.rallies:
        return _("You overcome it, and carry your people with you.")
    return _("You overcome it.")


@report.register
def _bond_spoke(result: BondSpoke) -> Report:
    before = say(result.before)
    eased = f"{before} → {say(result.after)}" if result.after else ""
    return Report(
        _("{name} speaks to you").format(name=named(result.bond)),
        _("Lifted"),
        tone=Tone.GOOD,
        summary=eased or _("State ended: {state}").format(state=before),
    )


@report.register
def _flaw_refunded(result: FlawRefunded) -> Report:
    return Report(
        _("Flaw: {name}").format(name=named(result.flaw)),
        _("+1 breath"),
        tone=Tone.GOOD,
        summary=_("It ruined something, for the first time this episode."),
    )


register(
    {
        ImpulseReason.FACED_THIS_SCENE: N_("Faced already in this scene."),
        ImpulseReason.NOT_FEARSOME: N_("That foe causes no Fear."),
        ImpulseReason.BOND_IS_AWAY: lambda name: _("{name} is away.").format(name=named(name)),
        ImpulseReason.NOTHING_TO_LIFT: N_("There is no state of the head to lift."),
    }
)
