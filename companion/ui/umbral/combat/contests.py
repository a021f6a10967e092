"""The two manoeuvres that are rolled against a foe."""

from companion.rules.umbral.actions.manoeuvres import BreakFree, Shove
from companion.rules.umbral.turn import Occasion
from companion.ui.forms.dock import rule_link
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import _
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat import results  # noqa: F401  The wording of what is rolled here.
from companion.ui.umbral.combat.opponent import foe_choice, foe_number, opponent
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import (
    edge_choice,
    for_next_roll,
    overrides,
    trade_choice,
    typed_bonus,
)
from companion.ui.umbral.rolling.dock import attempt_dock, roll_label
from companion.ui.umbral.rolling.terms import both_sums


def shove(app: UmbralApp) -> Screen:
    how = _("added to their d12")
    theirs = foe_number(app, opponent(app), "vigor", _("Their Vigor"), low=-99, caption=how)
    return _contest(app, app.draft(Shove), _("Shove"), theirs)


def break_free(app: UmbralApp) -> Screen:
    theirs = foe_number(app, opponent(app), "attack", _("Their Attack"), low=-99)
    return _contest(app, app.draft(BreakFree), _("Break free"), theirs)


def _contest(app: UmbralApp, draft: Shove | BreakFree, title: str, theirs: Child) -> Screen:
    foe = opponent(app)
    attempt = draft.but(who=app.who, foe=foe.id)
    preview = attempt.preview(app.campaign)
    return Screen(
        [
            typed_bonus(app, attempt, app.keep),
            *foe_choice(app, foe),
            theirs,
            *trade_choice(app, attempt, app.keep),
            *edge_choice(attempt, preview, app.keep),
            *overrides(app, attempt, preview, app.keep),
            note(both_sums(preview)),
            *assumptions(app, preview),
        ],
        title=title,
        actions=[rule_link(app, "manoeuvres")],
        dock=attempt_dock(
            app,
            attempt,
            preview,
            roll_label(preview),
            then=lambda: app.keep(for_next_roll(attempt).but(occasion=Occasion.ACTION)),
            anyway=lambda: app.keep(attempt.but(occasion=Occasion.FREE)),
        ),
    )
