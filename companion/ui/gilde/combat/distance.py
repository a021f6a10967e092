"""Fields into metres and AP."""

from typing import Any

from companion.rules.gilde.creature import AP_PER_TURN, Status, Who
from companion.rules.gilde.fight import SECONDS_PER_AP
from companion.rules.gilde.movement import ap_to_cover, fields_covered, metres, speed
from companion.rules.model import Frozen
from companion.ui.forms.dock import figures, rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.gilde.app import GildeApp, titled
from companion.ui.gilde.assumptions import rounding_note
from companion.ui.gilde.names import say
from companion.ui.gilde.phrases import distance, joined
from companion.ui.kit.choices import switch
from companion.ui.kit.i18n import _, decimal, pgettext
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note


class _Draft(Frozen):
    fields: int = 6
    rate: int | None = None
    difficult: bool = False


def movement(app: GildeApp, who: Who | None) -> Screen:
    draft, mover = app.draft(_Draft, who), app.campaign.maybe(who)

    def keep(**changes: Any) -> None:
        app.keep(draft.but(**changes), who)

    statuses = mover.statuses if mover else ()
    slowing = [say(each) for each in statuses if each in (Status.PRONE, Status.GRAPPLED)]
    rate = mover.movement if mover else 4 if draft.rate is None else draft.rate
    per_ap = speed(rate, statuses, app.campaign.house_rules)
    ap = ap_to_cover(draft.fields, per_ap, difficult=draft.difficult)

    def within(ap: int) -> str:
        return distance(fields_covered(per_ap, ap, difficult=draft.difficult))

    a_turn = mover.ap_per_turn if mover else AP_PER_TURN
    reach = _("1 AP covers {one}; a whole turn, {all}.")
    return Screen(
        [
            stepper(app, _("Distance in fields"), draft.fields, lambda it: keep(fields=it)),
            mover is None and stepper(app, _("Fields per AP"), rate, lambda it: keep(rate=it)),
            switch(
                _("Difficult ground"),
                draft.difficult,
                lambda on: keep(difficult=on),
                caption=_("Costs double, as do climbing and swimming"),
            ),
            note(joined(*slowing, reach.format(one=within(1), all=within(a_turn)))),
            note(_("Nobody moves diagonally.")),
            Status.PRONE in statuses and rounding_note(app),
        ],
        title=titled(app, _("Distances"), who),
        actions=[rule_link(app, "movement")],
        dock=[
            figures(
                (_("Metres"), decimal(metres(draft.fields))),
                (pgettext("gilde", "AP"), "–" if ap is None else str(ap)),
                (_("Seconds"), "–" if ap is None else str(ap * SECONDS_PER_AP)),
            )
        ],
    )
