"""When an action is taken: in turn, as an opportunity, readied or for free."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from companion.rules.gilde.cost import Timing
from companion.rules.gilde.creature import Who
from companion.ui.forms.dock import assumed
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.names import say
from companion.ui.gilde.phrases import ap_text
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import heading


@dataclass(frozen=True)
class _When:
    timing: Timing | None = None
    moment: Hashable = None
    """The turn in which it was chosen. It does not outlast that turn."""


def _moment(app: GildeApp) -> Hashable:
    fight = app.campaign.fight
    return fight and (app.campaign.scene, fight.round, fight.current)


def timing_of(app: GildeApp, who: Who | None, *, attack: bool = False) -> Timing:
    """Unless another is chosen: one's own turn, or outside it the readied action."""
    chosen, offered = app.draft(_When, who), _timings(app, who, attack)
    if chosen.timing and chosen.timing in offered and chosen.moment == _moment(app):
        return chosen.timing
    return Timing.READIED if Timing.READIED in offered and out_of_turn(app, who) else Timing.TURN


def out_of_turn(app: GildeApp, who: Who | None) -> bool:
    """Then the timing is the first thing to choose."""
    fight = app.campaign.fight
    return fight is not None and app.campaign.is_fighting(who) and fight.current != who


def back_to_own_turn(app: GildeApp, who: Who | None) -> None:
    app.keep(_When(), who)


def back_to_the_fight(app: GildeApp, who: Who | None) -> None:
    """After an action in a fight, the result belongs beside the order and its Next turn."""
    if app.campaign.is_fighting(who):
        app.close_all()


def timing_choice(
    app: GildeApp, who: Who | None, ap: int | None, *, attack: bool = False
) -> list[Child]:
    """Only in a fight, or with an action readied, is there anything to choose."""
    timings = _timings(app, who, attack)
    if len(timings) < 2:
        return []
    costs = {Timing.TURN: ap, Timing.OPPORTUNITY: app.campaign.house_rules.opportunity_ap}
    options = [
        Option(each, say(each), "" if (cost := costs.get(each, 0)) is None else ap_text(cost))
        for each in timings
    ]
    chosen = timing_of(app, who, attack=attack)
    return [
        heading(_("When"), assumed(app, "turn", _("When"))),
        chips(options, chosen, lambda timing: app.keep(_When(timing, _moment(app)), who)),
    ]


def _timings(app: GildeApp, who: Who | None, attack: bool) -> Sequence[Timing]:
    actor, fighting = app.campaign.lookup(who), app.campaign.is_fighting(who)
    offered = {
        Timing.TURN: True,
        Timing.OPPORTUNITY: fighting and attack,
        Timing.READIED: actor is not None and actor.readied is not None,
        Timing.FREE: fighting,
    }
    return [timing for timing, on in offered.items() if on]
