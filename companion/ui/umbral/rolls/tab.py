"""A plain check, and the way to every other kind of roll."""

from functools import partial

from companion.rules.umbral.actions.check import Check
from companion.rules.umbral.attributes import Attribute
from companion.ui.forms.dock import assumed, rule_link
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import Screen, later
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import (
    attribute_chips,
    edge_choice,
    for_next_roll,
    overrides,
    threshold_chips,
    trade_choice,
    typed_bonus,
)
from companion.ui.umbral.rolling.dock import attempt_dock, roll_label
from companion.ui.umbral.rolls import results  # noqa: F401  The wording of what is rolled here.

FIRST_THRESHOLD = 12

_manoeuvres = later("umbral.combat.manoeuvres", "manoeuvres")


def current_check(app: UmbralApp) -> Check:
    attribute = Attribute.VIGOR if app.character else None
    check = app.draft_or(Check(who=app.who, attribute=attribute, threshold=FIRST_THRESHOLD))
    in_play = check.attribute in (None, *app.campaign.house_rules.attributes)
    return check if in_play else check.but(attribute=attribute)


def tab(app: UmbralApp) -> Screen:
    check = current_check(app)
    preview = check.preview(app.campaign)

    def aim(threshold: int | None) -> None:
        app.keep(check.but(threshold=threshold))

    welcome = app.character is None and later("shell.welcome", "welcome")(app)
    return Screen(
        [
            welcome,
            *_bonus(app, check),
            heading(
                _("No target") if check.threshold is None else _("Threshold"),
                check.threshold is not None and link(_("no target"), lambda: aim(None)),
                assumed(app, "grades", _("Threshold")),
            ),
            threshold_chips(app, check.threshold, aim),
            *edge_choice(check, preview, app.keep),
            heading(_("Other rolls")),
            _other_rolls(app),
            *overrides(app, check, preview, app.keep, threshold=False),
            *assumptions(app, preview, bands=False),
            app.character is None and not welcome and later("shell.welcome", "invitation")(app),
        ],
        dock=attempt_dock(
            app,
            check,
            preview,
            roll_label(preview),
            then=lambda: app.keep(for_next_roll(check, keep_threshold=True)),
        ),
    )


def _bonus(app: UmbralApp, check: Check) -> list[Child]:
    if app.character is None:
        title = heading(_("Attribute + trade"), rule_link(app, "check"))
        return [title, typed_bonus(app, check, app.keep)]

    def choose(attribute: str) -> None:
        app.keep(check.but(attribute=attribute, bonus=None))

    return [
        heading(_("Attribute"), rule_link(app, "check")),
        attribute_chips(app, check.attribute, choose),
        *trade_choice(app, check, app.keep),
    ]


def _other_rolls(app: UmbralApp) -> Child:
    exchanges = {
        pgettext("verb", "Attack"): later("umbral.combat.attack", "open_attack"),
        pgettext("verb", "Defend"): later("umbral.combat.defence", "open_defence"),
    }
    panels = {
        _("Manoeuvres"): _manoeuvres,
        _("Impulse"): later("umbral.impulses.withstand", "withstand"),
        pgettext("verb", "Resist"): later("umbral.spells.resist", "resist"),
        _("Opposed"): later("umbral.rolls.opposed", "opposed"),
        _("Dice tray"): later("tray.screen", "tray"),
        _("History"): later("journal.screens", "history"),
    }
    buttons = [
        Button(label, partial(begin, app), look=Look.RAISED) for label, begin in exchanges.items()
    ] + [
        Button(label, app.opener(view), look=Look.RAISED)
        for label, view in panels.items()
        if app.character or view is not _manoeuvres
    ]
    return Grid(buttons, columns=4)
