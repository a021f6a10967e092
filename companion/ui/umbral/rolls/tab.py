"""A plain check or a fight, and the way to every other kind of roll."""

from functools import partial

from companion.rules.umbral.actions.check import Check
from companion.rules.umbral.attributes import Attribute
from companion.ui.engine.games import FIRST_TAB
from companion.ui.forms.dock import rule_link
from companion.ui.forms.fold import fold
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.stance import is_on_tab, take_stance
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import (
    attribute_chips,
    edge_choice,
    overrides,
    threshold_chips,
    trade_choice,
    typed_bonus,
)
from companion.ui.umbral.rolling.dock import attempt_dock, roll_label
from companion.ui.umbral.rolling.terms import sum_with_die
from companion.ui.umbral.rolls import results  # noqa: F401  The wording of what is rolled here.
from companion.ui.umbral.rolls.others import other_rolls

FIRST_THRESHOLD = 12


def current_check(app: UmbralApp) -> Check:
    attribute = Attribute.VIGOR if app.character else None
    check = app.draft_or(Check(who=app.who, attribute=attribute, threshold=FIRST_THRESHOLD))
    in_play = check.attribute in (None, *app.campaign.house_rules.attributes)
    return check if in_play else check.but(attribute=attribute)


def open_check(app: UmbralApp, **choices: object) -> None:
    app.keep(current_check(app).but(**choices))
    take_stance(app, on_tab=False)
    app.go(FIRST_TAB)


def tab(app: UmbralApp) -> Screen:
    if not is_on_tab(app):
        return _check(app)
    from companion.ui.umbral.combat.fight import fight

    return fight(app, [_kinds(app)])


def _kinds(app: UmbralApp) -> Child:
    def choose(fights: bool) -> None:
        if fights != is_on_tab(app):
            app.dismiss_result()
            take_stance(app, on_tab=fights)

    options = [Option(False, _("Check")), Option(True, _("Fight"))]
    return chips(options, is_on_tab(app), choose)


def _check(app: UmbralApp) -> Screen:
    check = current_check(app)
    preview = check.preview(app.campaign)

    def aim(threshold: int | None) -> None:
        app.keep(check.but(threshold=threshold))

    def rare() -> list[Child]:
        untargeted = switch(
            _("No target"),
            check.threshold is None,
            lambda on: aim(None if on else FIRST_THRESHOLD),
            caption=_("gives the grade at each threshold"),
        )
        by_hand = overrides(app, check, preview, app.keep, threshold=False)
        return [untargeted, *by_hand, heading(sum_with_die(preview), rule_link(app, "check"))]

    return Screen(
        [
            _kinds(app),
            *_bonus(app, check),
            heading(_("No target") if check.threshold is None else _("Threshold")),
            threshold_chips(app, check.threshold, aim, preview),
            *edge_choice(check, preview, app.keep),
            heading(_("Other rolls")),
            other_rolls(app),
            *fold(app, "check", _("More"), "", rare),
            *assumptions(app, preview, more={_("The usual thresholds"): "grades"}),
        ],
        dock=attempt_dock(app, check, preview, roll_label(preview), then=partial(app.spend, Check)),
    )


def _bonus(app: UmbralApp, check: Check) -> list[Child]:
    if app.character is None:
        return [heading(_("Attribute + trade")), typed_bonus(app, check, app.keep)]

    def choose(attribute: str) -> None:
        app.keep(check.but(attribute=attribute, bonus=None))

    return [attribute_chips(app, check.attribute, choose), *trade_choice(app, check, app.keep)]
