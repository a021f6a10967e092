"""Readying an action, and the reminder that one is readied."""

from dataclasses import dataclass, replace
from functools import partial

from companion.rules.gilde.actions import sheet
from companion.rules.gilde.actions.deeds import ready
from companion.rules.gilde.creature import AP_PER_TURN, Creature, Readied, Who
from companion.rules.gilde.fight import Deed
from companion.ui.forms.dock import assumed, roll_buttons
from companion.ui.forms.numbers import stepper
from companion.ui.gilde.app import GildeApp, change, objection, titled
from companion.ui.gilde.phrases import ap_text
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.lists import banner
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note


def readied_banner(app: GildeApp, actor: Creature) -> Child:
    if actor.readied is None:
        return None
    what = actor.readied.name or ap_text(actor.readied.ap)
    drop = partial(change, app, sheet.edit, who=actor.who, readied=None)
    return banner(
        _("Readied, and paid for: {what}").format(what=what),
        Button(_("Drop it"), drop, look=Look.RAISED),
    )


@dataclass(frozen=True)
class _Plan:
    text: str = ""
    ap: int = Deed.ATTACK.ap


def readying(app: GildeApp, who: Who) -> Screen:
    plan = app.draft(_Plan, who)
    action = partial(ready, who=who, readied=Readied(name=plan.text, ap=plan.ap))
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
