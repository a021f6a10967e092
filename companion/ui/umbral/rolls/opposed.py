"""A roll against someone who rolls too."""

from functools import partial

from companion.rules.umbral.actions.check import Opposed
from companion.rules.umbral.attributes import Attribute
from companion.ui.forms.dock import rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.kit.i18n import _
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import (
    MOST_BONUS,
    attribute_chips,
    rare_choices,
    trade_choice,
    typed_bonus,
)
from companion.ui.umbral.rolling.dock import attempt_dock, roll_label
from companion.ui.umbral.rolls import results  # noqa: F401  The wording of what is rolled here.


def opposed(app: UmbralApp) -> Screen:
    attempt = app.draft(Opposed)
    in_play = attempt.attribute in app.campaign.house_rules.attributes
    attribute = attempt.attribute if in_play else Attribute.VIGOR if app.character else None
    attempt = attempt.but(who=app.who, attribute=attribute)
    preview = attempt.preview(app.campaign)
    return Screen(
        [
            stepper(
                app,
                _("Their bonus"),
                attempt.rival_bonus,
                lambda bonus: app.keep(attempt.but(rival_bonus=bonus, threshold=None)),
                low=-MOST_BONUS,
                high=MOST_BONUS,
                caption=_("added to their d12"),
            ),
            typed_bonus(app, attempt, app.keep)
            or attribute_chips(app, attribute, lambda name: app.keep(attempt.but(attribute=name))),
            *trade_choice(app, attempt, app.keep),
            note(_("If they have rolled already, set their total as the threshold.")),
            *rare_choices(app, attempt, preview, app.keep),
            *assumptions(app, preview),
        ],
        title=_("Opposed roll"),
        actions=[rule_link(app, "manoeuvres")],
        dock=attempt_dock(
            app,
            attempt,
            preview,
            roll_label(preview),
            then=partial(app.spend, Opposed),
        ),
    )
