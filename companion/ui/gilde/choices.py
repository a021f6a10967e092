"""The choices that most rolls share: target number, edge, bonus and cover."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from companion.rules.gilde.check import EDGE_DIE, AnyEdge, Edge, Sources, edge_dice
from companion.rules.gilde.creature import Cover
from companion.rules.gilde.house_rules import Edges
from companion.ui.forms.bonus import bonus_chips
from companion.ui.forms.numbers import NumberQuestion, ask_number, stepper
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.names import say
from companion.ui.gilde.phrases import die_name
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, number, percent, pgettext, signed
from companion.ui.kit.layout import Column
from companion.ui.kit.text import note

# Shortcuts, not rules: the game master may name any number.
USUAL_TARGETS = (8, 10, 12, 15, 18, 20)
MOST_EDGES = 5


def target_chips(
    app: GildeApp,
    chosen: int | None,
    on_choose: Callable[[int], object],
    chance: Callable[[int], Fraction] | None = None,
) -> Widget:
    """With `chance`, each shows that of passing it."""

    def caption(target: int) -> str:
        return percent(chance(target)) if chance else ""

    typed = None if chosen in USUAL_TARGETS else chosen
    question = NumberQuestion(pgettext("gilde", "Target number"), chosen, on_choose, -99, 999)
    other = Button(
        "…" if typed is None else number(typed),
        partial(ask_number, app, question),
        caption="" if typed is None else caption(typed),
        selected=typed is not None,
        spoken=_("Another number") + ("" if typed is None else f": {typed}"),
    )
    options = [Option(each, str(each), caption(each)) for each in USUAL_TARGETS]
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
    """Chips where there is no sheet; otherwise the table's last word, for one roll."""
    if from_sheet is None:
        return Column([note(label), bonus_chips(app, typed or 0, on_type)], gap=2, key=label)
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
