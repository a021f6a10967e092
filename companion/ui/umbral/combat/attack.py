"""Attacking with a weapon, against a Defence."""

from companion.rules.model import lookup
from companion.rules.umbral.actions.attack import Attack, weapon_potency
from companion.rules.umbral.combat import Weapon, Wielding
from companion.rules.umbral.turn import Occasion
from companion.ui.forms.dock import rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.i18n import _, number, pgettext, signed
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat import results  # noqa: F401  The wording of what is rolled here.
from companion.ui.umbral.combat.exchange import (
    damage_figures,
    mobbing_choice,
    next_exchange,
    occasion_choice,
    title_with_occasion,
    workings,
)
from companion.ui.umbral.combat.opponent import foe_choice, foe_number, opponent
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.choices import edge_choice, overrides, typed_bonus
from companion.ui.umbral.rolling.dock import attempt_dock


def current_attack(app: UmbralApp) -> Attack:
    attempt = app.draft(Attack)
    weapons = app.character.weapons if app.character else ()
    weapon = lookup(weapons, attempt.weapon) or next(iter(weapons), None)
    armed = {"weapon": weapon.id, "potency": None} if weapon else {"weapon": None}
    return attempt.but(who=app.who, foe=opponent(app).id, **armed)


def open_attack(app: UmbralApp, **choices: object) -> None:
    """What was chosen for a blow that was never rolled does not carry over."""
    app.keep(next_exchange(current_attack(app)).but(thrown=False, **choices))
    app.open(attack)


def attack(app: UmbralApp) -> Screen:
    attempt, foe = current_attack(app), opponent(app)
    preview = attempt.preview(app.campaign)
    hero = app.character
    weapon = lookup(hero.weapons, attempt.weapon) if hero else None
    label = _("Attack {bonus} against {threshold}").format(
        bonus=signed(preview.bonus), threshold=number(preview.threshold or 0)
    )

    def why_not(occasion: Occasion) -> str:
        if hero and occasion is Occasion.LONG_WEAPON and not (weapon and weapon.long):
            return _("not this weapon")
        return ""

    by_hand = weapon is not None and weapon.wielding not in (Wielding.THROWN, Wielding.FIRED)
    sweep = app.opener(later("umbral.combat.sweep", "own_sweep"))
    return Screen(
        [
            *_weapon_choice(app, attempt),
            *foe_choice(app, foe),
            foe_number(app, foe, "defence", _("Their Defence"), low=-99),
            *edge_choice(attempt, preview, app.keep),
            *occasion_choice(app, attempt, app.keep, why_not),
            by_hand
            and switch(
                _("Throw it"),
                attempt.thrown,
                lambda thrown: app.keep(attempt.but(thrown=thrown)),
                caption=_("with Dexterity"),
            ),
            mobbing_choice(app, attempt, app.keep, foe.turn.earlier_than(app.who), foe.size),
            hero is not None and hero.size.side > 1 and Button(_("Sweep"), sweep, look=Look.RAISED),
            *overrides(app, attempt, preview, app.keep),
            *workings(app, preview),
        ],
        title=title_with_occasion(pgettext("verb", "Attack"), attempt),
        actions=[rule_link(app, "combat")],
        figures=damage_figures(preview, say),
        dock=attempt_dock(
            app,
            attempt,
            preview,
            label,
            then=lambda: app.keep(next_exchange(attempt)),
            anyway=lambda: app.keep(attempt.but(occasion=Occasion.FREE)),
        ),
    )


def _weapon_choice(app: UmbralApp, attempt: Attack) -> list[Child]:
    hero, rules = app.character, app.campaign.house_rules
    if hero is None or not hero.weapons:
        usual = weapon_potency(hero, Weapon(), rules) if hero else Weapon().potency
        potency = stepper(
            app,
            _("Potency"),
            usual if attempt.potency is None else attempt.potency,
            lambda potency: app.keep(attempt.but(potency=potency)),
            caption=_("no weapon on the sheet") if hero else "",
        )
        return [typed_bonus(app, attempt, app.keep), potency]
    options = [
        Option(
            weapon.id,
            named(weapon.name),
            _("potency {potency}").format(potency=weapon_potency(hero, weapon, rules)),
        )
        for weapon in hero.weapons
    ]

    def wield(weapon_id: int) -> None:
        app.keep(attempt.but(weapon=weapon_id, thrown=False, bonus=None))

    return [chips(options, attempt.weapon, wield)]
