"""One foe on the table: its stamina, states and turn, and all that can be rolled against it."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from companion.rules.edits import set_fields
from companion.rules.encounter.foes import RemoveFoe
from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen, find
from companion.rules.umbral.actions.encounter import (
    HoldFoeAction,
    SetFoeStamina,
    ShiftFoeStamina,
    ToggleFoeState,
)
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.states import State
from companion.rules.umbral.turn import Occasion
from companion.ui.encounter.bestiary import kind_section
from companion.ui.encounter.game import foe_name, store
from companion.ui.encounter.seats import people
from companion.ui.forms.fold import fold
from companion.ui.forms.numbers import stepper
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.sweep import foe_sweep
from companion.ui.umbral.combat.turns import turn_notes, turn_toggles
from companion.ui.umbral.impulses.states import state_chips
from companion.ui.umbral.impulses.withstand import face_fear
from companion.ui.umbral.names import say
from companion.ui.umbral.table.foe_form import foe_form
from companion.ui.umbral.table.seat_sweep import seat_sweep
from companion.ui.umbral.table.seats import target

_OCCASIONS = (Occasion.ACTION, Occasion.CHARGE, Occasion.OPPORTUNITY, Occasion.DISENGAGING)


class _Blow(Frozen):
    occasion: Annotated[Occasion, Lasts.ROLL] = Occasion.ACTION


def usual_damage(app: UmbralApp) -> Sequence[int]:
    """A seat's miss is worth a tap, as it counts towards mobbing."""
    return (*range(10), 12) if app.campaign.seats else (*range(1, 11), 12)


def foe_panel(app: UmbralApp, foe_id: int) -> Screen:
    foe = find(app.campaign.foes, foe_id)

    def keep(changed: Foe) -> None:
        store(app, ("foes", foe_id), foe, changed)

    learn = partial(app.do, set_fields(("foes", foe_id), secret=False))
    untold = [note(_("Its numbers were not told")), Button(_("Type them in"), learn)]
    remove = partial(app.do, RemoveFoe(foe=foe_id))
    return Screen(
        [
            foe.tracked and _stamina(app, foe),
            Grid(_rolls(app, foe)),
            *_attacks(app, foe),
            *_round(app, foe),
            *(foe_form(app, foe, keep) if foe.numbers_known else untold),
            *(kind_section(app, foe) if foe.numbers_known else ()),
        ],
        title=foe_name(foe.name),
        actions=[icon_button(icon(Icon.DELETE), _("Remove"), remove)],
    )


def _stamina(app: UmbralApp, foe: Foe) -> Child:
    merge = "foe stamina", foe.id
    return stepper(
        app,
        _("Stamina"),
        foe.stamina,
        lambda stamina: app.do(SetFoeStamina(foe=foe.id, stamina=stamina)),
        on_step=lambda by: app.do(ShiftFoeStamina(foe=foe.id, by=by), merge=merge),
        high=foe.max_stamina,
        shown=f"{foe.stamina}/{foe.max_stamina}",
    )


def _rolls(app: UmbralApp, foe: Foe) -> list[Child]:
    fear, width = foe.fear_threshold(app.campaign.house_rules), foe.size.side
    on_seats = foe.tracked and bool(app.campaign.seats)
    no_sweep = "" if on_seats or app.campaign.characters else _("nobody to hit")
    return [
        Button(
            _("States"),
            app.opener(_states, foe.id),
            caption=", ".join(map(say, foe.states)),
            look=Look.RAISED,
        ),
        Button(
            _("Fear"),
            partial(face_fear, app, foe.id),
            caption=_("roll against {threshold}").format(threshold=fear),
            why_not="" if fear else _("causes none"),
            look=Look.RAISED,
        ),
        Button(
            _("Sweep"),
            app.opener(seat_sweep if on_seats else foe_sweep, foe.id),
            caption=_("{count} squares").format(count=width),
            why_not=no_sweep if width > 1 else _("too small"),
            look=Look.RAISED,
        ),
    ]


def _attacks(app: UmbralApp, foe: Foe) -> list[Child]:
    """The Table has the plain attack on a seat; a charge or a response is made here."""
    if foe.is_down or not foe.tracked or not app.campaign.seats:
        return []
    occasion = app.draft(_Blow, foe.id).occasion
    spent = partial(app.spend, _Blow, foe.id)
    return [
        heading(_("{name} attacks…").format(name=foe_name(foe.name))),
        chips(
            [Option(each, say(each)) for each in _OCCASIONS],
            occasion,
            lambda chosen: app.keep(_Blow(occasion=chosen), foe.id),
        ),
        people([target(app, foe, seat, occasion, spent) for seat in app.campaign.seats]),
    ]


def _round(app: UmbralApp, foe: Foe) -> list[Child]:
    turn, holds = foe.turn, foe.turn.holding is not None

    def marks() -> list[Child]:
        help_it = set_fields(("foes", foe.id, "turn"), helped=not turn.helped)
        charge = set_fields(("foes", foe.id, "turn"), charged=not turn.charged)
        hold = HoldFoeAction(foe=foe.id, on=not holds)
        buttons = [
            Button(_("Helped"), partial(app.do, help_it), selected=turn.helped),
            Button(_("Holding"), partial(app.do, hold), selected=holds),
            Button(_("Charging"), partial(app.do, charge), selected=turn.charged),
        ]
        return [turn_toggles(app, foe), Grid(buttons)]

    summary = " · ".join(turn_notes(turn))
    return fold(app, "foe turn", _("This round"), summary, marks) if app.campaign.in_fight else []


def _states(app: UmbralApp, foe_id: int) -> Screen:
    foe = find(app.campaign.foes, foe_id)

    def toggle(state: State) -> None:
        app.do(ToggleFoeState(foe=foe_id, state=state))

    effect = _("A foe never rolls, so its states show up in your rolls against it.")
    return Screen(
        [*state_chips(foe.states, toggle), note(effect), Assumed(_("States"), "combat", effect)],
        title=foe_name(foe.name),
    )
