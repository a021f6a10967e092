"""All that a character can do in a round besides a plain attack."""

from functools import partial
from typing import Annotated

from companion.rules.command import Command
from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen, Name, lookup
from companion.rules.refusal import why_not
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.manoeuvres import (
    Deed,
    HelpAlly,
    Hold,
    Interpose,
    Move,
    Movement,
)
from companion.rules.umbral.character import Character
from companion.rules.umbral.gods import Calling
from companion.rules.umbral.turn import SQUARES_PER_MOVEMENT, Occasion
from companion.ui.forms.dock import rule_link
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import explain, named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.contests import break_free, shove
from companion.ui.umbral.combat.stance import current_attack, prepare
from companion.ui.umbral.combat.sweep import own_sweep
from companion.ui.umbral.combat.turns import turn_toggles
from companion.ui.umbral.names import say


def manoeuvres(app: UmbralApp) -> Screen:
    hero = app.hero
    paladin = hero.faith.calling is Calling.PALADIN

    def strike(occasion: Occasion, caption: str) -> Button:
        return Button(
            say(occasion), partial(_back_with, app, Attack, occasion=occasion), caption=caption
        )

    def ally(deed: Deed, caption: str) -> Button:
        return Button(say(deed), app.opener(_choose_ally, deed), caption=caption)

    squares = _("{count} squares").format(count=hero.size.side)
    actions: list[Child] = [
        Button(_("Shove"), app.opener(shove), caption=_("Vigor against Vigor")),
        ally(Deed.HELP, _("gives advantage")),
        ally(Deed.INTERPOSE, _("uses the response") if paladin else _("take their blows")),
        Button(say(Deed.HOLD), app.opener(_hold), caption=_("act later")),
        strike(Occasion.CHARGE, _("action and movement")),
        Button(_("Break free"), app.opener(break_free), caption=_("leave unharmed")),
        hero.size.side > 1 and Button(_("Sweep"), app.opener(own_sweep), caption=squares),
    ]
    responses = [
        strike(Occasion.OPPORTUNITY, ""),
        _long_weapon(app, hero),
        strike(Occasion.HELD, hero.turn.holding or ""),
    ]
    pull_away = partial(_back_with, app, Defence, occasion=Occasion.DISENGAGING)
    moving = _("Movement · the action can buy a second one")
    return Screen(
        [
            app.campaign.in_fight and turn_toggles(app, hero),
            heading(_("With the action")),
            Grid(actions, columns=3),
            heading(moving),
            Grid(
                [
                    *(_movement(app, hero, each) for each in Movement),
                    Button(_("Pull away"), pull_away, caption=_("they strike for free")),
                ],
                columns=3,
            ),
            heading(_("With the response, once a round")),
            Grid(responses),
        ],
        title=_("Manoeuvres"),
        actions=[rule_link(app, "manoeuvres")],
    )


def _back_with(app: UmbralApp, kind: type[Attack | Defence], **choices: object) -> None:
    """This panel always lies on the fight screen, which rolls the blow."""
    prepare(app, kind, **choices)
    app.close()


def _long_weapon(app: UmbralApp, hero: Character) -> Button:
    label = say(Occasion.LONG_WEAPON)
    long = [weapon for weapon in hero.weapons if weapon.long]
    if not long:
        return Button(label, why_not=_("you have none"))
    weapon = lookup(long, current_attack(app).weapon) or long[0]
    strike = partial(_back_with, app, Attack, occasion=Occasion.LONG_WEAPON, weapon=weapon.id)
    return Button(label, strike, caption=named(weapon.name))


def _movement(app: UmbralApp, hero: Character, movement: Movement) -> Button:
    action = Move(who=hero.id, movement=movement)
    squares = _("{count} squares").format(count=SQUARES_PER_MOVEMENT)
    return Button(
        say(movement),
        partial(app.do, action),
        caption=squares if movement is Movement.WALK else "",
        why_not=_("used") if _refusal(app, action) else "",
    )


def _refusal(app: UmbralApp, command: Command) -> str:
    refusal = why_not(lambda: command.run(app.campaign, app.session.dice))
    return explain(refusal) if refusal else ""


def _choose_ally(app: UmbralApp, deed: Deed) -> Screen:
    hero = app.hero

    def button(ally: Character) -> Button:
        chosen = (HelpAlly if deed is Deed.HELP else Interpose)(who=hero.id, ally=ally.id)
        done = partial(app.do, chosen, then=app.close)
        return Button(named(ally.name), done, why_not=_refusal(app, chosen), key=ally.id)

    allies = [each for each in app.campaign.characters if each.id != hero.id]
    alone = _("No other character is in this campaign. Tell the table, and mark the action.")
    meaning = (
        _("Your ally has advantage on their next roll.")
        if deed is Deed.HELP
        else _("Until the round ends, you defend against the blows meant for your ally.")
    )
    return Screen(
        [
            note(meaning),
            heading(_("For whom?")) if allies else note(alone),
            *paged(app, "allies", allies, button),
            app.campaign.in_fight and turn_toggles(app, hero),
        ],
        title=say(deed),
    )


class _Trigger(Frozen):
    text: Annotated[Name, Lasts.FIGHT] = ""


def _hold(app: UmbralApp) -> Screen:
    trigger = app.draft(_Trigger).text
    action = Hold(who=app.hero.id, trigger=trigger)
    done = partial(app.do, action, then=app.close)
    return Screen(
        [
            note(_("You keep your action, and spend it later in the round as your response.")),
            Field(
                _("What are you waiting for?"), trigger, lambda text: app.keep(_Trigger(text=text))
            ),
        ],
        title=say(Deed.HOLD),
        dock=[Button(_("Hold the action"), done, look=Look.PRIMARY, why_not=_refusal(app, action))],
    )
