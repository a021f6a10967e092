"""When an action is taken: in turn, as an opportunity, readied or for free."""

from typing import Annotated

from companion.rules.gilde.actions.turns import EndMyTurn, NextTurn
from companion.rules.gilde.cost import Cost, Timing, out_of_turn, timings_for, usual_timing
from companion.rules.gilde.creature import Who
from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen
from companion.ui.engine.games import FIRST_TAB
from companion.ui.gilde.app import GildeApp, doing, me
from companion.ui.gilde.names import say
from companion.ui.gilde.phrases import ap_text
from companion.ui.gilde.table_rules import going_by
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _

_Turn = tuple[int, Who, bool]


class _When(Frozen):
    timing: Annotated[Timing | None, Lasts.ROLL] = None
    turn: _Turn | None = None
    """The turn in which it was chosen. It does not outlast that turn."""


def _this_turn(app: GildeApp) -> _Turn | None:
    fight = app.campaign.fight
    return (fight.round, fight.current, fight.elsewhere) if fight else None


def timing_of(
    app: GildeApp, who: Who | None, ap: int | None = None, *, attack: bool = False
) -> Timing:
    """The one chosen for the next action, or else the usual one for an action of `ap`."""
    chosen, offered = app.draft(_When, who), timings_for(app.campaign, who, attack=attack)
    if chosen.timing and chosen.timing in offered and chosen.turn == _this_turn(app):
        return chosen.timing
    return usual_timing(app.campaign, who, ap)


def back_to_own_turn(app: GildeApp, who: Who | None) -> None:
    app.spend(_When, who)


def back_to_the_fight(app: GildeApp, who: Who | None) -> None:
    """After an action in a fight, the result belongs beside the order and its Next turn."""
    if app.campaign.is_fighting(who):
        app.close_all()


def timing_choice(
    app: GildeApp, who: Who | None, ap: int | None, *, attack: bool = False
) -> list[Child]:
    """Only in a fight, or with an action readied, is there anything to choose."""
    campaign = app.campaign
    timings = timings_for(campaign, who, attack=attack)
    if len(timings) < 2:
        return []
    costs = {Timing.TURN: ap, Timing.OPPORTUNITY: campaign.house_rules.opportunity_ap}
    options = [
        Option(each, say(each), "" if (cost := costs.get(each, 0)) is None else ap_text(cost))
        for each in timings
        if each is not Timing.TURN or not out_of_turn(campaign, who)
    ]
    chosen = timing_of(app, who, ap, attack=attack)

    def choose(timing: Timing) -> None:
        app.keep(_When(timing=timing, turn=_this_turn(app)), who)

    return [
        chips(options, chosen, choose, lead=_("When"), lead_width=44),
        Timing.OPPORTUNITY in timings and going_by(app, "opportunity_ap"),
        Timing.READIED in timings and going_by(app, "readied_lapses"),
    ]


def turn_button(app: GildeApp) -> Button:
    """Alone in the order, a player ends their turn and says when the next one has come."""
    fight = app.campaign.fight
    if fight is None or len(fight.order) > 1 or fight.current != me(app):
        return doing(app, _("Next turn"), NextTurn())
    if fight.elsewhere:
        return doing(app, _("My turn"), NextTurn())
    return doing(app, _("End my turn"), EndMyTurn())


def next_turn_button(app: GildeApp) -> Child:
    """For a result anywhere but on the Table and the fight screen, which have their own."""
    has_one = app.tab == "table" or (app.tab == FIRST_TAB and app.campaign.is_fighting(me(app)))
    return app.campaign.fight is not None and not (has_one or app.panels) and turn_button(app)


def next_turn_after(app: GildeApp, cost: Cost | None) -> Child:
    return cost is not None and app.campaign.is_fighting(cost.who) and next_turn_button(app)
