"""The five states of the body and the ten of the head."""

from collections.abc import Callable, Collection
from functools import partial

from companion.rules.umbral.actions.sheet import SetState
from companion.rules.umbral.states import (
    BLEEDING_PER_ROUND,
    BODY_STATES,
    MILD_AND_GRAVE,
    State,
    head_state,
)
from companion.ui.forms.dock import rule_link
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import N_, _
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.impulses.bonds import lifting_heading, speak_button
from companion.ui.umbral.impulses.withstand import withstand
from companion.ui.umbral.names import say

_COVERS = {
    State.STUNNED: N_("every roll"),
    State.BLEEDING: N_("{damage} a round"),
    State.BROKEN: N_("offensive, social"),
    State.ENTANGLED: N_("moving, defending"),
    State.BLINDED: N_("what needs sight"),
}


def covers(state: State) -> str:
    """In a few words. The rules give no scope for the states of the head."""
    return _(_COVERS.get(state, "")).format(damage=BLEEDING_PER_ROUND)


def state_chips(
    chosen: Collection[State],
    on_tap: Callable[[State], object],
    caption: Callable[[State], str] = covers,
) -> list[Child]:
    """All fifteen, those of the head beside their impulse."""

    def chip(state: State) -> Button:
        return Button(
            say(state), partial(on_tap, state), caption=caption(state), selected=state in chosen
        )

    return [
        heading(_("Of the body")),
        Grid([chip(state) for state in BODY_STATES], columns=3),
        heading(_("Of the head, one at a time: mild, then grave")),
        *(
            Grid([chip(mild), chip(grave)], lead=Text(say(impulse), Style.SMALL, Tone.MUTED))
            for impulse, (mild, grave) in MILD_AND_GRAVE.items()
        ),
    ]


def states(app: UmbralApp) -> Screen:
    hero = app.hero

    def toggle(state: State) -> None:
        app.do(SetState(who=hero.id, state=state, on=state not in hero.states))

    def caption(state: State) -> str:
        return _("cancelled by Nokh") if hero.denier_of(state) else covers(state)

    return Screen(
        [
            *state_chips(hero.states, toggle, caption),
            *_lifting(app),
            note(_("Each gives disadvantage on the rolls it covers, and they never add up.")),
            Assumed(_unwritten_scope(app), "states"),
            Button(_("Face an impulse"), app.opener(withstand), look=Look.RAISED),
        ],
        title=_("States"),
        actions=[rule_link(app, "states")],
    )


def _lifting(app: UmbralApp) -> list[Child]:
    hero = app.hero
    if not (hero.bonds and head_state(hero.states)):
        return []
    speakers = [speak_button(app, bond) for bond in hero.bonds]
    return [lifting_heading(app), Grid(speakers, columns=2)]


def _unwritten_scope(app: UmbralApp) -> str:
    rules = app.campaign.house_rules
    if rules.bleeding_hinders and rules.head_states_hinder:
        return _("Bleeding and the states of the head cover every roll.")
    if rules.bleeding_hinders:
        return _("Bleeding covers every roll; a state of the head, those you choose.")
    if rules.head_states_hinder:
        return _("A state of the head covers every roll; bleeding, those you choose.")
    return _("Bleeding and the states of the head cover the rolls you choose.")
