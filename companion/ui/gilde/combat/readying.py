"""Readying an action, and the reminder that one is readied."""

from functools import partial

from companion.rules.edits import set_fields
from companion.rules.gilde.actions.deeds import Ready
from companion.rules.gilde.actions.sheet import path_of
from companion.rules.gilde.cost import Timing
from companion.rules.gilde.creature import AP_PER_TURN, Creature, Readied, Who
from companion.ui.forms.dock import roll_buttons
from companion.ui.gilde.app import GildeApp, objection, titled
from companion.ui.gilde.phrases import ap_text, joined
from companion.ui.gilde.table_rules import going_by
from companion.ui.gilde.wording import price_parts
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Row
from companion.ui.kit.lists import heading, ruled
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note


def readied_banner(app: GildeApp, actor: Creature) -> Child:
    if actor.readied is None:
        return None
    what = joined(actor.readied.name, ap_text(actor.readied.ap))
    drop = partial(app.do, set_fields(path_of(actor.who), readied=None))
    words = Text(_("Readied, and paid for: {what}").format(what=what), grow=1)
    return ruled(Row([words, Button(_("Drop it"), drop)]), key="readied")


def readying(app: GildeApp, who: Who) -> Screen:
    plan = app.draft(Readied, who)
    command = Ready(who=who, readied=plan)
    costs = [Option(ap, ap_text(ap)) for ap in range(AP_PER_TURN + 1)]
    main = roll_buttons(
        app,
        _("Ready it"),
        command,
        caption=joined(*price_parts(app.campaign, who, plan.ap, Timing.TURN)),
        why_not=objection(app, command),
        then=app.close_all,
        rolls_dice=False,
    )
    return Screen(
        [
            Field(
                _("What, and when"),
                plan.name,
                lambda text: app.keep(plan.but(name=text), who),
                hint=_("I shoot whoever opens the door"),
            ),
            heading(_("What the action costs")),
            chips(costs, plan.ap, lambda ap: app.keep(plan.but(ap=ap), who)),
            note(_("You pay now, and act out of turn when the moment comes.")),
            going_by(app, "readied_lapses"),
        ],
        title=titled(app, _("Ready an action"), who),
        dock=[main],
    )
