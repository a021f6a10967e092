"""Every action of a turn, at its cost."""

from dataclasses import dataclass, replace
from functools import partial

from companion.rules.gilde.actions import sheet, turns
from companion.rules.gilde.actions.checks import Purpose
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import AP_PER_TURN, Cover, Creature, Readied, Status, Who
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.movement import speed
from companion.rules.gilde.reasons import Why
from companion.ui.gilde.app import GildeApp, change, panel
from companion.ui.gilde.choices import (
    back_to_own_turn,
    objection,
    out_of_turn,
    timing_choice,
    timing_of,
    titled,
)
from companion.ui.gilde.combat import results  # noqa: F401  The wording of what is done here.
from companion.ui.gilde.names import ap_text, distance, joined, say
from companion.ui.i18n import _, pgettext
from companion.ui.screen import Screen, later
from companion.ui.widgets.base import Child
from companion.ui.widgets.button import Button, Look
from companion.ui.widgets.dock import assumed, roll_buttons, rule_link
from companion.ui.widgets.field import Field
from companion.ui.widgets.layout import Grid
from companion.ui.widgets.lists import banner, heading, paged
from companion.ui.widgets.numbers import stepper
from companion.ui.widgets.text import note


def deeds(app: GildeApp, who: Who) -> Screen:
    actor, timing = app.campaign.creature(who), timing_of(app, who)

    def simple(deed: Deed, about: str = "", label: str = "", cover: Cover = Cover.HALF) -> Button:
        action = partial(turns.act, who=who, deed=deed, timing=timing, cover=cover)
        return Button(
            label or say(deed),
            partial(app.do, action, then=done),
            caption=joined(ap_text(deed.ap), about),
            why_not=objection(app, action),
        )

    def hold(purpose: Purpose, why_not: str = "") -> Button:
        tap = partial(later("gilde.rolls.opposed", "open_for"), app, who, purpose)
        deed = Deed(purpose)
        return Button(say(deed), tap, caption=ap_text(deed.ap), why_not=why_not)

    def done() -> None:
        back_to_own_turn(app, who)
        app.close()

    fields = speed(actor.movement, actor.statuses, app.campaign.house_rules)
    attack = panel(app, "combat.attack.attack", who)
    buttons = [
        simple(Deed.MOVE, distance(fields)),
        Button(say(Deed.ATTACK), attack, caption=ap_text(Deed.ATTACK.ap)),
        simple(Deed.REPOSITION, _("1 field, provokes nobody")),
        simple(Deed.STAND_UP),
        simple(Deed.TAKE_COVER, _("within 1 field"), say(Cover.HALF)),
        simple(Deed.TAKE_COVER, _("within 1 field"), say(Cover.FULL), Cover.FULL),
        hold(Purpose.GRAPPLE),
        hold(Purpose.SHOVE),
        hold(
            Purpose.BREAK_FREE, "" if Status.GRAPPLED in actor.statuses else say(Why.NOT_GRAPPLED)
        ),
        Button(_("Ready an action"), app.opener(_ready, who), caption=_("paid in advance")),
        simple(Deed.SWAP_WEAPONS, _("stow and draw")),
        simple(Deed.USE, _("item, door, lever")),
        simple(Deed.FREE, _("speak, draw, drop")),
        Button(_("Distances"), panel(app, "combat.distance.movement", who), caption=_("in metres")),
    ]
    fighting = app.campaign.is_fighting(who)
    when, waiting = timing_choice(app, who, None), out_of_turn(app, who)
    left = _("{ap} AP left").format(ap=actor.ap)
    return Screen(
        [
            readied_banner(app, actor),
            *(when if waiting else ()),
            heading(
                left if fighting else _("Outside a fight an AP is 2 seconds, and is not spent.")
            ),
            Grid(buttons, columns=2),
            *_own_actions(app, actor),
            *(() if waiting else when),
        ],
        title=titled(app, pgettext("gilde", "Actions"), who),
        actions=[rule_link(app, "turn")],
    )


def readied_banner(app: GildeApp, actor: Creature) -> Child:
    if actor.readied is None:
        return None
    what = actor.readied.name or ap_text(actor.readied.ap)
    drop = partial(change, app, sheet.edit, who=actor.who, readied=None)
    return banner(
        _("Readied, and paid for: {what}").format(what=what),
        Button(_("Drop it"), drop, look=Look.RAISED),
    )


def _own_actions(app: GildeApp, actor: Creature) -> list[Child]:
    if not isinstance(actor, Character) or not actor.spells:
        return []
    row = partial(later("gilde.spells.book", "spell_row"), app, actor.who)
    title = heading(_("Spells and class actions"))
    return [title, *paged(app, ("own actions", actor.id), actor.spells, row, size=6)]


@dataclass(frozen=True)
class _Plan:
    text: str = ""
    ap: int = Deed.ATTACK.ap


def _ready(app: GildeApp, who: Who) -> Screen:
    plan = app.draft(_Plan, who)
    action = partial(turns.ready, who=who, readied=Readied(name=plan.text, ap=plan.ap))
    return Screen(
        [
            Field(
                _("What, and when"),
                plan.text,
                lambda text: app.keep(replace(plan, text=text), who),
                hint=_("I shoot whoever opens the door"),
            ),
            stepper(
                app,
                pgettext("gilde", "AP"),
                plan.ap,
                lambda ap: app.keep(replace(plan, ap=ap), who),
                high=AP_PER_TURN,
                caption=_("What the action costs"),
            ),
            note(_("You pay now, and act out of turn when the moment comes.")),
        ],
        title=titled(app, _("Ready an action"), who),
        actions=[assumed(app, "turn")],
        dock=[
            roll_buttons(
                app,
                _("Ready it"),
                action,
                why_not=objection(app, action),
                then=app.close_all,
                rolls_dice=False,
            )
        ],
    )
