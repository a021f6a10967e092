"""Defending against an Attack. The player rolls, and the grade is the attacker's."""

from dataclasses import dataclass

from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.size import Size
from companion.ui.forms.dock import assumed, rule_link
from companion.ui.kit.base import Child
from companion.ui.kit.choices import switch
from companion.ui.kit.i18n import _, number, pgettext, signed
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.exchange import (
    damage_figures,
    mobbing_choice,
    next_exchange,
    occasion_choice,
    title_with_occasion,
    workings,
)
from companion.ui.umbral.combat.opponent import foe_choice, foe_number, opponent, potency_by_size
from companion.ui.umbral.combat.results import blow_name
from companion.ui.umbral.rolling.choices import edge_choice, overrides, typed_bonus
from companion.ui.umbral.rolling.dock import attempt_dock


@dataclass(frozen=True)
class _Cover:
    accepted: bool = True


def current_defence(app: UmbralApp) -> Defence:
    who = app.who
    if who is not None and app.draft(_Cover).accepted:
        who = app.campaign.defender_of(who).id
    return app.draft(Defence).but(who=who, foe=opponent(app).id)


def open_defence(app: UmbralApp, **choices: object) -> None:
    """What was chosen for a blow that was never rolled does not carry over."""
    app.keep(next_exchange(current_defence(app)).but(**choices))
    app.keep(_Cover())
    app.open(defend)


def defend(app: UmbralApp) -> Screen:
    attempt, foe = current_defence(app), opponent(app)
    preview, hero = attempt.preview(app.campaign), attempt.hero(app.campaign)
    label = _("Defend {bonus} against {threshold}").format(
        bonus=signed(preview.bonus), threshold=number(preview.threshold or 0)
    )
    mob = (hero.turn.earlier_than(foe.id), hero.size) if hero else (0, Size.NORMAL)
    twelve = _("What a natural 12 does")
    return Screen(
        [
            _cover(app),
            typed_bonus(app, attempt, app.keep),
            *foe_choice(app, foe),
            foe_number(app, foe, "attack", _("Their Attack"), low=-99),
            foe_number(app, foe, "potency", _("Their potency"), caption=potency_by_size(foe)),
            *edge_choice(attempt, preview, app.keep),
            *occasion_choice(app, attempt, app.keep),
            mobbing_choice(app, attempt, app.keep, *mob),
            *overrides(app, attempt, preview, app.keep),
            note(_("Defending is free. A natural 1 is a critical hit.")),
            *workings(app, preview),
            heading(twelve, assumed(app, "combat", twelve)),
        ],
        title=title_with_occasion(pgettext("verb", "Defend"), attempt),
        actions=[rule_link(app, "combat")],
        figures=damage_figures(preview, blow_name),
        dock=attempt_dock(
            app,
            attempt,
            preview,
            label,
            names=blow_name,
            then=lambda: app.keep(next_exchange(attempt)),
        ),
    )


def _cover(app: UmbralApp) -> Child:
    guard = None if app.who is None else app.campaign.defender_of(app.who)
    if guard is None or guard.id == app.who:
        return None
    label = _("{name} steps in and takes the blow").format(name=named(guard.name))
    return switch(label, app.draft(_Cover).accepted, lambda on: app.keep(_Cover(on)))
