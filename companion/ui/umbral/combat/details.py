"""The rarer choices of an attack or a defence, which the fight screen folds away."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.combat import Wielding
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.turn import Occasion
from companion.ui.forms.dock import rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.i18n import N_, _, number
from companion.ui.kit.lists import heading
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.choices import edge_sources, overrides
from companion.ui.umbral.rolling.grades import GradeNames
from companion.ui.umbral.rolling.terms import both_sums

BlowT = TypeVar("BlowT", Attack, Defence)

_OCCASIONS = {
    Occasion.CHARGE: N_(
        "Uses action and movement. The charger attacks with advantage, then defends with "
        "disadvantage."
    ),
    Occasion.OPPORTUNITY: N_("Uses the round's one response."),
    Occasion.LONG_WEAPON: N_("A Long weapon strikes out of turn. Uses the round's one response."),
    Occasion.HELD: N_("The action that was held back. Uses the round's one response."),
    Occasion.DISENGAGING: N_("Whoever pulls away gives the other a free attack with advantage."),
    Occasion.FREE: N_("Uses nothing, because the table says so."),
}


def attack_details(app: UmbralApp, attack: Attack, preview: Preview) -> list[Child]:
    hero = app.character
    weapon = attack.but(thrown=False).wielded(hero)
    armed = attack.weapon is not None
    throw = switch(
        _("Throw it"),
        attack.thrown,
        lambda thrown: app.keep(attack.but(thrown=thrown)),
        caption=_("with Dexterity"),
    )
    potency = stepper(
        app,
        _("Potency"),
        attack.potency_in(app.campaign),
        lambda potency: app.keep(attack.but(potency=potency)),
        caption=_("no weapon on the sheet") if hero else "",
    )

    def why_not(occasion: Occasion) -> str:
        short = hero and occasion is Occasion.LONG_WEAPON and not weapon.long
        return _("not this weapon") if short else ""

    return [
        (weapon.wielding not in (Wielding.THROWN, Wielding.FIRED) and throw) if armed else potency,
        *_shared(app, attack, preview, why_not),
    ]


def defence_details(app: UmbralApp, defence: Defence, preview: Preview) -> list[Child]:
    free = note(_("Defending is free. A natural 1 is a critical hit."))
    return [*_shared(app, defence, preview, lambda occasion: ""), free]


def _shared(
    app: UmbralApp, blow: BlowT, preview: Preview, why_not: Callable[[Occasion], str]
) -> list[Child]:
    options = [Option(each, say(each), why_not=why_not(each)) for each in Occasion]
    meaning = _OCCASIONS.get(blow.occasion)
    return [
        *edge_sources(blow, preview, app.keep),
        heading(_("How the attack comes"), rule_link(app, "combat")),
        chips(options, blow.occasion, partial(_come, app, blow), columns=3),
        meaning is not None and note(_(meaning)),
        *overrides(app, blow, preview, app.keep),
        note(both_sums(preview)),
    ]


def _come(app: UmbralApp, blow: Attack | Defence, occasion: Occasion) -> None:
    app.keep(blow.but(occasion=occasion))


def damage_line(preview: Preview, names: GradeNames) -> Child:
    """In the order of the odds bar."""
    if (damage := preview.damage) is None:
        return None
    hits = sorted((Grade.PARTIAL, Grade.SUCCESS, Grade.FULL), reverse=preview.inverted)
    grades = " · ".join(f"{names(grade)}\u00a0{number(damage[grade])}" for grade in hits)
    return note(_("Damage: {grades}").format(grades=grades))
