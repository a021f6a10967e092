"""Blows and manoeuvres in words."""

from companion.rules.umbral.actions.attack import AttackResult
from companion.rules.umbral.actions.defence import DefenceResult
from companion.rules.umbral.actions.end_turn import TurnEnded
from companion.rules.umbral.actions.exchange import CombatReason
from companion.rules.umbral.actions.manoeuvres import (
    BreakFreeResult,
    Deed,
    Manoeuvred,
    ManoeuvreReason,
    Moved,
    Movement,
    ShoveResult,
)
from companion.rules.umbral.grades import Grade
from companion.ui.kit.i18n import N_, NP_, _, pgettext
from companion.ui.kit.words import named, register
from companion.ui.results.report import Report, report
from companion.ui.umbral.combat import follow_ups  # noqa: F401  Each report has its buttons.
from companion.ui.umbral.names import foe_name, say
from companion.ui.umbral.rolling.grades import GradeNames, grade_names
from companion.ui.umbral.rolling.wording import harm_lines, roll_report

_BLOWS = {
    Grade.FAILURE: NP_("blow", "Miss"),
    Grade.PARTIAL: NP_("blow", "Graze"),
    Grade.SUCCESS: NP_("blow", "Hit"),
    Grade.FULL: NP_("blow", "Full hit"),
}


def blow_name(grade: Grade) -> str:
    """The attacker's grade, as the defender feels it."""
    return _(_BLOWS[grade])


@grade_names.register
def _blow_names(result: DefenceResult) -> GradeNames:
    return blow_name


def _title(what: str, foe: str) -> str:
    return f"{what} · {foe}" if foe.strip() else what


def _damage(result: AttackResult | DefenceResult) -> str:
    if result.damage and getattr(result.attempt, "named_damage", None):
        return _("{damage} damage, as the game master said").format(damage=result.damage)
    wording = _("{damage} damage, from potency {potency}")
    return wording.format(damage=result.damage, potency=result.potency) if result.damage else ""


@report.register
def _attack(result: AttackResult) -> Report:
    title = _title(result.weapon or pgettext("umbral number", "Attack"), result.foe)
    bite = _("Drakh makes it {family} damage, which armour does not stop.")
    family = (
        result.bite.capitalize() if result.bite and (result.damage or result.roll.spans) else ""
    )
    effects = [_damage(result), family and bite.format(family=family)]
    names = blow_name if result.roll.spans else say
    return roll_report(result, title, names=names, effects=effects, untold=_("Defence"))


@report.register
def _defence(result: DefenceResult) -> Report:
    title = _("{foe} attacks").format(foe=foe_name(result.foe))
    critical = _("A natural 1: critical hit.") if result.critical else ""
    effects = [critical, _damage(result)]
    return roll_report(result, title, names=blow_name, effects=effects, untold=_their_attack())


def _their_attack() -> str:
    return pgettext("umbral number", "Attack")


@report.register
def _turn_ended(result: TurnEnded) -> Report:
    bleeds = [_("Bleeding") + " · " + line for line in harm_lines(result.bled)]
    charge = [_("The charge is over.")] * result.ended_charge
    return Report(_("Fight"), _("Turn ended"), effects=[*bleeds, *charge])


@report.register
def _shove(result: ShoveResult) -> Report:
    return roll_report(result, _title(_("Shove"), result.foe))


@report.register
def _break_free(result: BreakFreeResult) -> Report:
    return roll_report(result, _title(_("Break free"), result.foe), untold=_their_attack())


@report.register
def _manoeuvre(result: Manoeuvred) -> Report:
    effect = {
        Deed.HELP: _("{ally} has advantage on their next roll."),
        Deed.INTERPOSE: _("You take the blows meant for {ally} this round."),
        Deed.HOLD: _("You act later in the round, as your response."),
    }[result.deed].format(ally=named(result.ally))
    cost = _("A paladin pays with the response.") if result.as_response else ""
    effects = [line for line in (effect, result.trigger, cost) if line]
    return Report(_("Manoeuvre"), say(result.deed), effects=effects)


@report.register
def _moved(result: Moved) -> Report:
    traded = [_("The action was traded for this second movement.")] * result.traded_action
    return Report(pgettext("turn", "Movement"), say(result.movement), effects=traded)


register(
    {
        Deed.HELP: NP_("manoeuvre", "Help"),
        Deed.INTERPOSE: NP_("manoeuvre", "Interpose"),
        Deed.HOLD: NP_("manoeuvre", "Hold"),
    }
)
register(
    {
        Movement.WALK: NP_("movement", "Move"),
        Movement.AIM: NP_("movement", "Aim"),
        Movement.RELOAD: NP_("movement", "Reload"),
        Movement.DRAW: NP_("movement", "Draw"),
        Movement.STAND_UP: NP_("movement", "Stand up"),
    }
)
register(
    {
        CombatReason.NOT_A_LONG_WEAPON: N_("That is not a Long weapon."),
        CombatReason.TOO_SMALL_TO_SWEEP: N_("Only something large or larger can sweep."),
        CombatReason.SWEEP_TOO_WIDE: N_("This sweep reaches {most} at most."),
    }
)
register({ManoeuvreReason.NEEDS_AN_ALLY: N_("That needs an ally other than yourself.")})
