"""Rolling against an impulse, or against a foe's Fear."""

from functools import partial

from companion.rules.model import find, lookup
from companion.rules.umbral.actions.impulse import ImpulseReason, Withstand
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.impulse import BOND_IN_DANGER, BREATH_BONUS, FLAW_TOUCHED
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.states import MILD_AND_GRAVE, Impulse
from companion.rules.umbral.targets import standing
from companion.ui.forms.dock import rule_link
from companion.ui.forms.numbers import NumberQuestion
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips, toggles
from companion.ui.kit.i18n import NP_, _, percent, signed
from companion.ui.kit.layout import Row
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.impulses.results import stakes_text
from companion.ui.umbral.names import foe_name, say
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import (
    edge_choice,
    number_chips,
    overrides,
    trade_choice,
    typed_bonus,
)
from companion.ui.umbral.rolling.dock import attempt_dock, roll_label
from companion.ui.umbral.rolling.terms import both_sums

_URGES = {
    Impulse.FEAR: NP_("impulse", "repels"),
    Impulse.FURY: NP_("impulse", "hurls"),
    Impulse.HORROR: NP_("impulse", "pins"),
    Impulse.DESIRE: NP_("impulse", "lures"),
    Impulse.GRIEF: NP_("impulse", "dims"),
}


def face_fear(app: UmbralApp, foe_id: int) -> None:
    app.keep(_current(app).but(impulse=Impulse.FEAR, foe=foe_id, threshold=None, anyway=False))
    app.open(withstand)


def withstand(app: UmbralApp) -> Screen:
    attempt = _current(app)
    preview = attempt.preview(app.campaign)

    faced = preview.refusal is not None and preview.refusal.reason is ImpulseReason.FACED_THIS_SCENE
    return Screen(
        [
            _impulse_chips(app, attempt),
            heading(_("Threshold")),
            _strength_chips(app, attempt),
            *_fearsome_foes(app, attempt),
            heading(_("Before the roll")),
            _stakes(app, attempt),
            typed_bonus(app, attempt, app.keep),
            *trade_choice(app, attempt, app.keep),
            *edge_choice(attempt, preview, app.keep),
            *overrides(app, attempt, preview, app.keep),
            *assumptions(app, preview, more={_limit(app): "impulses"}),
        ],
        title=_("Impulse"),
        actions=[rule_link(app, "impulses" if attempt.foe is None else "fear")],
        figures=[note(_workings(attempt, preview))],
        dock=[_faced_already(app, attempt)]
        if faced
        else attempt_dock(
            app,
            attempt,
            preview,
            roll_label(preview),
            what=stakes_text(attempt),
            then=partial(app.spend, Withstand),
        ),
    )


def _current(app: UmbralApp) -> Withstand:
    """The draft, without a foe who has left or breath that has since been spent."""
    attempt, hero = app.draft(Withstand), app.character
    return attempt.but(
        who=app.who,
        foe=attempt.foe if lookup(app.campaign.foes, attempt.foe) else None,
        breath=attempt.breath and (hero is None or hero.breath > 0),
    )


def _impulse_chips(app: UmbralApp, attempt: Withstand) -> Child:
    faced = app.character.this_scene.impulses if app.character else ()
    options = [
        Option(impulse, say(impulse), _("faced") if impulse in faced else _(urge))
        for impulse, urge in _URGES.items()
    ]

    def choose(impulse: Impulse) -> None:
        foe = attempt.foe if impulse is Impulse.FEAR else None
        app.keep(attempt.but(impulse=impulse, foe=foe, anyway=False))

    return chips(options, attempt.faced, choose)


def _strength_chips(app: UmbralApp, attempt: Withstand) -> Child:
    def choose(strength: int) -> None:
        app.keep(attempt.but(strength=strength, foe=None, threshold=None))

    def chance(strength: int) -> str:
        odds = attempt.but(strength=strength, foe=None, threshold=None).chance(app.campaign)
        return "" if odds is None else percent(odds)

    chosen = attempt.strength if attempt.foe is None else None
    question = NumberQuestion(_("Threshold"), chosen, choose, -99, 999)
    return number_chips(app, app.campaign.house_rules.thresholds, question, chance)


def _fearsome_foes(app: UmbralApp, attempt: Withstand) -> list[Child]:
    """One foe for each Fear on the table, since a crowd of trolls is one threshold."""
    campaign = app.campaign
    if attempt.faced is not Impulse.FEAR:
        return []
    chosen = () if attempt.foe is None else (find(campaign.foes, attempt.foe),)
    by_fear: dict[int, Foe] = {
        fear: foe
        for foe in (*reversed(standing(campaign)), *chosen)
        if (fear := foe.fear_threshold(campaign.house_rules))
    }
    if not by_fear:
        return []
    options = [
        Option(foe.id, foe_name(foe.name), _("Fear {number}").format(number=fear))
        for fear, foe in sorted(by_fear.items())
    ]
    inherited = any(foe.fear is None for foe in by_fear.values())
    return [
        heading(
            _("Or a foe's Fear"), inherited and Assumed(_("Fear that comes from size"), "fear")
        ),
        chips(options, attempt.foe, lambda foe: app.keep(attempt.but(foe=foe, threshold=None))),
    ]


def _stakes(app: UmbralApp, attempt: Withstand) -> Child:
    harder = _("threshold {more}")
    breathless = app.character is not None and not app.character.breath
    options = [
        Option(
            "breath",
            _("Spend breath"),
            _("roll {more}").format(more=signed(BREATH_BONUS)),
            why_not=_("no breath") if breathless else "",
        ),
        Option("bond_in_danger", _("Bond in danger"), harder.format(more=signed(BOND_IN_DANGER))),
        Option("flaw_touched", _("Flaw touched"), harder.format(more=signed(FLAW_TOUCHED))),
    ]
    on = [option.value for option in options if getattr(attempt, option.value)]
    return toggles(options, on, lambda field: app.keep(attempt.but(**{field: field not in on})))


def _faced_already(app: UmbralApp, attempt: Withstand) -> Child:
    """Stands in for the main button. The table may still call for the roll."""
    allow = Button(_("Allow it"), lambda: app.keep(attempt.but(anyway=True)), look=Look.RAISED)
    return Row([Text(say(ImpulseReason.FACED_THIS_SCENE), grow=1), allow])


def _limit(app: UmbralApp) -> str:
    if app.campaign.house_rules.once_per_impulse:
        return _("Each impulse is faced once a scene.")
    return _("Only one impulse is faced in a scene.")


def _workings(attempt: Withstand, preview: Preview) -> str:
    mild, grave = MILD_AND_GRAVE[attempt.faced]
    risks = _("Partial: {mild} · Failure: {grave}").format(mild=say(mild), grave=say(grave))
    return f"{both_sums(preview)}\n{risks}"
