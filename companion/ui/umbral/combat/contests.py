"""The two manoeuvres that are rolled against a foe."""

from functools import partial

from companion.rules.umbral.actions.manoeuvres import BreakFree, Shove
from companion.rules.umbral.turn import Occasion
from companion.ui.forms.dock import rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import _
from companion.ui.kit.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat import results  # noqa: F401  The wording of what is rolled here.
from companion.ui.umbral.combat.opponent import foe_choice
from companion.ui.umbral.combat.stance import opponent
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import rare_choices, trade_choice, typed_bonus
from companion.ui.umbral.rolling.dock import attempt_dock, roll_label


def shove(app: UmbralApp) -> Screen:
    foe = opponent(app)
    attempt = app.draft(Shove).but(who=app.who, foe=foe and foe.id)
    theirs = stepper(
        app,
        _("Their Vigor"),
        attempt.vigor_faced(app.campaign),
        lambda vigor: app.keep(attempt.but(their_vigor=vigor)),
        low=-99,
        high=999,
        caption=_("added to their d12"),
    )
    return _contest(app, attempt, _("Shove"), theirs)


def break_free(app: UmbralApp) -> Screen:
    foe = opponent(app)
    attempt = app.draft(BreakFree).but(who=app.who, foe=foe and foe.id)
    return _contest(app, attempt, _("Break free"), None)


def _contest(app: UmbralApp, attempt: Shove | BreakFree, title: str, theirs: Child) -> Screen:
    preview = attempt.preview(app.campaign)
    return Screen(
        [
            typed_bonus(app, attempt, app.keep),
            foe_choice(app),
            theirs,
            *trade_choice(app, attempt, app.keep),
            *rare_choices(app, attempt, preview, app.keep),
            *assumptions(app, preview),
        ],
        title=title,
        actions=[rule_link(app, "manoeuvres")],
        dock=attempt_dock(
            app,
            attempt,
            preview,
            roll_label(preview),
            then=partial(app.spend, type(attempt)),
            anyway=lambda: app.keep(attempt.but(occasion=Occasion.FREE)),
        ),
    )
