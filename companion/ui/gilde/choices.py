"""The choices that many of Gilde's calculators share."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from companion.rules.campaign import Action
from companion.rules.dice.source import FaceNeeded, ScriptedDice
from companion.rules.gilde.check import EDGE_DIE, AnyEdge, Edge, Sources, edge_dice
from companion.rules.gilde.cost import Timing
from companion.rules.gilde.creature import Cover, Creature, Side, Who
from companion.rules.gilde.house_rules import Edges
from companion.rules.gilde.traits import MAX_MODIFIER
from companion.rules.refusal import Refusal
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.names import ap_text, die_name, points_text, say
from companion.ui.i18n import _, number, pgettext, signed
from companion.ui.widgets.base import Child, Widget
from companion.ui.widgets.button import Button
from companion.ui.widgets.choices import Option, chips
from companion.ui.widgets.dock import assumed
from companion.ui.widgets.lists import heading
from companion.ui.widgets.numbers import NumberQuestion, ask_number, stepper
from companion.ui.words import explain, named

# Shortcuts, not rules: the game master may name any number.
USUAL_TARGETS = (8, 10, 12, 15, 18, 20)
MOST_EDGES = 5
_FEW = 8


def objection(app: GildeApp, action: Action[Any]) -> str:
    """Why the rules would refuse `action` now. Actions refuse before they ask for a die."""
    try:
        action(app.campaign, ScriptedDice(()))
    except Refusal as refusal:
        return explain(refusal)
    except FaceNeeded:
        pass
    return ""


def doing(app: GildeApp, label: str, action: Action[Any], **look: Any) -> Button:
    """A button that performs `action`, or says why it cannot."""
    return Button(label, partial(app.do, action), why_not=objection(app, action), **look)


def target_chips(app: GildeApp, chosen: int | None, on_choose: Callable[[int], object]) -> Widget:
    typed = chosen is not None and chosen not in USUAL_TARGETS
    question = NumberQuestion(pgettext("gilde", "Target number"), chosen, on_choose, -99, 999)
    other = Button(
        number(chosen) if chosen is not None and typed else "…",
        partial(ask_number, app, question),
        selected=typed,
        spoken=_("Another number") + (f": {chosen}" if typed else ""),
    )
    options = [Option(each, str(each)) for each in USUAL_TARGETS]
    return chips(options, chosen, on_choose, extra=[other])


def edge_choice(
    app: GildeApp, edge: AnyEdge, on_choose: Callable[[AnyEdge], object]
) -> list[Child]:
    """Three chips, or two counters at a table where the number of sources matters."""
    rules = app.campaign.house_rules
    up, down = edge_dice(edge, rules)
    if rules.edges is Edges.CANCEL:
        chosen = Edge.ADVANTAGE if up else Edge.DISADVANTAGE if down else Edge.NONE
        die = die_name(EDGE_DIE)
        captions = {Edge.DISADVANTAGE: f"−1{die}", Edge.ADVANTAGE: f"+1{die}"}
        options = [Option(each, say(each), captions.get(each, "")) for each in Edge]
        return [chips(options, chosen, on_choose)]
    now = edge if isinstance(edge, Sources) else Sources(up, down)
    counter = partial(stepper, app, high=MOST_EDGES)
    return [
        counter(say(Edge.ADVANTAGE), now[0], lambda count: on_choose(Sources(count, now[1]))),
        counter(say(Edge.DISADVANTAGE), now[1], lambda count: on_choose(Sources(now[0], count))),
    ]


def bonus_choice(
    app: GildeApp,
    label: str,
    from_sheet: int | None,
    typed: int | None,
    on_type: Callable[[int | None], object],
) -> Widget:
    """A stepper where there is no sheet; otherwise the table's last word, for one roll."""
    if from_sheet is None:
        return stepper(app, label, typed or 0, on_type, low=-MAX_MODIFIER, high=MAX_MODIFIER)
    value = from_sheet if typed is None else typed
    reset = _("As computed"), partial(on_type, None)
    question = NumberQuestion(label, value, on_type, -999, 999, reset)
    return Button(
        f"{label} {signed(value)}",
        partial(ask_number, app, question),
        caption=_("set it for one roll") if typed is None else _("set by hand"),
        selected=typed is not None,
    )


def cover_chips(chosen: Cover, on_choose: Callable[[Cover], object], **look: Any) -> Widget:
    labels = pgettext("cover", "None"), pgettext("cover", "Half"), pgettext("cover", "Full")
    options = [Option(cover, label) for cover, label in zip(Cover, labels, strict=True)]
    return chips(options, chosen, on_choose, lead=pgettext("gilde", "Cover"), **look)


def rivals(app: GildeApp, who: Who | None) -> list[Creature]:
    """Everyone else who is still there, the other side first."""
    side = who.side if who else Side.PARTY
    others = (each for each in app.campaign.creatures if each.who != who and not each.is_gone)
    return sorted(others, key=lambda each: each.who.side is side)


def creature_options(creatures: Iterable[Creature]) -> list[Option[Who | None]]:
    return [Option(each.who, named(each.name), points_text(each)) for each in creatures]


@dataclass(frozen=True)
class _Chosen:
    who: Who | None = None
    nobody: bool = False


def opponent_of(app: GildeApp, who: Who | None) -> Creature | None:
    """Whom `who` went for last; once they are gone, the first of the other side."""
    chosen, others = app.draft(_Chosen, who), rivals(app, who)
    if chosen.nobody:
        return None
    last = next((each for each in others if each.who == chosen.who), None)
    opposing = (each for each in others if who and each.who.side is not who.side)
    return last or next(opposing, None)


def opponent_choice(
    app: GildeApp, who: Who | None, title: str, then: Callable[[], object] = lambda: None
) -> list[Child]:
    """The other side as chips. Allies, who are seldom meant, fold away behind one."""
    others, current = rivals(app, who), opponent_of(app, who)
    if not others:
        return []

    def choose(chosen: Who | None) -> None:
        app.keep(_Chosen(chosen, chosen is None), who)
        then()

    chosen = current.who if current else None
    likely = [each for each in others if who is None or each.who.side is not who.side]
    shown, more = folded(app, who, others, likely, [chosen])
    options = creature_options(shown)
    options.append(Option(None, pgettext("gilde", "Nobody")))
    return [heading(title), chips(options, chosen, choose, columns=3, extra=[more])]


@dataclass(frozen=True)
class _Everyone:
    shown: bool = False


def folded(
    app: GildeApp,
    who: Who | None,
    everyone: Sequence[Creature],
    likely: Sequence[Creature],
    chosen: Sequence[Who | None],
) -> tuple[Sequence[Creature], Child]:
    """The first of the likely and all who are chosen, with a button that shows the rest."""
    if app.draft(_Everyone, who).shown:
        return everyone, None
    wanted = {*chosen, *(each.who for each in likely[:_FEW])}
    shown = [each for each in everyone if each.who in wanted]
    unfold = partial(app.keep, _Everyone(shown=True), who)
    return shown, len(shown) < len(everyone) and Button(_("Others…"), unfold)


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


def titled(app: GildeApp, title: str, who: Who | None) -> str:
    """With the actor's name, unless it is the character in the top bar."""
    actor = app.campaign.maybe(who)
    return title if actor is None or actor is app.character else f"{named(actor.name)} · {title}"
