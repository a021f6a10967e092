"""One foe on the table: its stamina, states and turn, and all that can be rolled against it."""

from functools import partial

from companion.rules.umbral.actions.encounter import keep_in_bestiary, remove_foe, toggle_foe_state
from companion.rules.umbral.campaign import LONE_FOE
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.states import State
from companion.ui.forms.dock import assumed
from companion.ui.forms.numbers import stepper
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.theme import Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.opponent import store_foe
from companion.ui.umbral.combat.turns import set_turn, turn_toggles
from companion.ui.umbral.impulses.states import state_chips
from companion.ui.umbral.names import foe_name, say
from companion.ui.umbral.table.foe_form import foe_form


def foe_panel(app: UmbralApp, foe_id: int) -> Screen:
    foe = app.campaign.foe(foe_id)
    on_table = foe.id != LONE_FOE

    def kept() -> None:
        app.tell(_("{name} is in the bestiary.").format(name=foe_name(foe.name)))

    keep = partial(app.do, partial(keep_in_bestiary, foe=foe), then=kept)
    remove = partial(app.do, partial(remove_foe, foe=foe.id))
    return Screen(
        [
            stepper(
                app,
                _("Stamina"),
                foe.stamina,
                lambda stamina: store_foe(app, foe.with_stamina(stamina), "stamina"),
                high=foe.max_stamina,
                shown=f"{foe.stamina}/{foe.max_stamina}",
            ),
            Grid(_rolls(app, foe)),
            *(_round(app, foe) if on_table and app.campaign.in_fight else ()),
            *foe_form(app, foe, partial(store_foe, app)),
            Grid(
                [
                    Button(_("Keep in the bestiary"), keep, look=Look.RAISED),
                    on_table and Button(_("Remove"), remove, look=Look.RAISED, tone=Tone.BAD),
                ]
            ),
        ],
        title=foe_name(foe.name),
    )


def _rolls(app: UmbralApp, foe: Foe) -> list[Child]:
    fear, width = foe.fear_threshold(app.campaign.house_rules), foe.size.side
    return [
        Button(
            _("States"),
            app.opener(_states, foe.id),
            caption=", ".join(map(say, foe.states)),
            look=Look.RAISED,
        ),
        Button(
            _("Fear"),
            partial(later("umbral.impulses.withstand", "face_fear"), app, foe.id),
            caption=_("roll against {threshold}").format(threshold=fear),
            why_not="" if fear else _("causes none"),
            look=Look.RAISED,
        ),
        Button(
            _("Sweep"),
            app.opener(later("umbral.combat.sweep", "foe_sweep"), foe.id),
            caption=_("{count} squares").format(count=width),
            why_not="" if width > 1 else _("too small"),
            look=Look.RAISED,
        ),
    ]


def _round(app: UmbralApp, foe: Foe) -> list[Child]:
    turn, holds = foe.turn, foe.turn.holding is not None
    marks = [
        Button(
            _("Helped"), partial(set_turn, app, foe, helped=not turn.helped), selected=turn.helped
        ),
        Button(
            _("Holding"),
            partial(set_turn, app, foe, holding=None if holds else "", acted=not holds),
            selected=holds,
        ),
        Button(
            _("Charging"),
            partial(set_turn, app, foe, charged=not turn.charged),
            selected=turn.charged,
        ),
    ]
    return [heading(_("This round")), turn_toggles(app, foe), Grid(marks)]


def _states(app: UmbralApp, foe_id: int) -> Screen:
    foe = app.campaign.foe(foe_id)

    def toggle(state: State) -> None:
        app.session.perform(partial(toggle_foe_state, foe=foe_id, state=state))

    effect = _("A foe never rolls, so its states show up in your rolls against it.")
    return Screen(
        [*state_chips(foe.states, toggle), heading(effect, assumed(app, "combat", _("States")))],
        title=foe_name(foe.name),
    )
