"""What a player has chosen for their next attack and their next defence."""

from typing import Annotated

from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen, lookup
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.defence import Defence, DefenceResult
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.targets import Aim
from companion.ui.engine.games import FIRST_TAB
from companion.ui.umbral.app import UmbralApp

FIGHT_PANEL = "fight"


class Stance(Frozen):
    on_tab: bool = False
    """The Rolls tab shows the fight and not a check."""
    real_dice: Annotated[bool, Lasts.FIGHT] = False
    defending: Annotated[bool | None, Lasts.ROLL] = None
    """Which of the two rolls has the odds and the accent. None follows the result on show."""
    covered: Annotated[bool, Lasts.ROLL] = True
    """An ally who has stepped in takes the blow."""


def take_stance(app: UmbralApp, **changes: object) -> None:
    app.keep(app.draft(Stance).but(**changes))


def is_on_tab(app: UmbralApp) -> bool:
    return app.draft(Stance).on_tab


def is_in_view(app: UmbralApp) -> bool:
    return app.place == FIGHT_PANEL or (app.place == FIRST_TAB and is_on_tab(app))


def is_defending(app: UmbralApp) -> bool:
    chosen, shown = app.draft(Stance).defending, app.result_at(app.place)
    return bool(shown and isinstance(shown.result, DefenceResult)) if chosen is None else chosen


def opponent(app: UmbralApp) -> Foe | None:
    return app.draft(Aim).foe_in(app.campaign)


def choose_foe(app: UmbralApp, foe_id: int) -> None:
    """Mobbing that was set by hand was for the foe before."""
    app.keep(Aim(foe=foe_id, facing=app.campaign.facing))
    for kind in (Attack, Defence):
        app.keep(app.draft(kind).but(earlier=None))


def current_attack(app: UmbralApp) -> Attack:
    attempt, foe = app.draft(Attack), opponent(app)
    weapons = app.character.weapons if app.character else ()
    weapon = lookup(weapons, attempt.weapon) or next(iter(weapons), None)
    armed = {"weapon": weapon.id, "potency": None} if weapon else {"weapon": None}
    return attempt.but(who=app.who, foe=foe and foe.id, **armed)


def current_defence(app: UmbralApp) -> Defence:
    who, foe = app.who, opponent(app)
    if who is not None and app.draft(Stance).covered:
        who = app.campaign.defender_of(who).id
    return app.draft(Defence).but(who=who, foe=foe and foe.id)


def spend_stance(app: UmbralApp) -> None:
    """The two rolls share their choices on screen, so either one uses them up."""
    for kind in (Attack, Defence, Stance):
        app.spend(kind)


def prepare(app: UmbralApp, kind: type[Attack | Defence], **choices: object) -> None:
    """What was chosen for a blow that was never rolled does not carry over."""
    spend_stance(app)
    take_stance(app, defending=kind is Defence)
    app.keep(app.draft(kind).but(**choices))
