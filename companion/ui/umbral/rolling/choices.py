"""The choices that many kinds of roll share. Each takes an attempt and hands back a changed one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias, TypeVar

from companion.rules.umbral.actions.attempt import Attempt, TradeAttempt
from companion.rules.umbral.advice.outlook import Outlook
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.targets import possible_targets, still_standing
from companion.rules.umbral.terms import Cause, EdgeSource
from companion.rules.umbral.traits import Trade
from companion.ui.forms.bonus import bonus_chips
from companion.ui.forms.fold import fold
from companion.ui.forms.numbers import NumberQuestion, ask_number
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.choices import Option, chips, toggles
from companion.ui.kit.i18n import _, number, percent, pgettext, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import attribute_name, foe_name, say
from companion.ui.umbral.rolling.terms import both_sums, edge_name

MOST_BONUS = 99

AttemptT = TypeVar("AttemptT", bound=Attempt)
TradeAttemptT = TypeVar("TradeAttemptT", bound=TradeAttempt)
Keep: TypeAlias = Callable[[AttemptT], object]


def attribute_chips(
    app: UmbralApp, chosen: str | None, on_choose: Callable[[str], object]
) -> Child:
    options = [
        Option(name, f"{attribute_name(name)} {number(app.hero.attribute(name))}")
        for name in app.campaign.house_rules.attributes
    ]
    return chips(options, chosen, on_choose)


def trade_choice(app: UmbralApp, attempt: TradeAttemptT, keep: Keep[TradeAttemptT]) -> list[Child]:
    """A second tap on the chosen trade makes it only graze the roll."""
    hero = attempt.hero(app.campaign)
    trades = hero.trades if hero else ()
    if not trades:
        return []
    chosen = attempt.trade if any(trade.id == attempt.trade for trade in trades) else 0

    def option(trade: Trade) -> Option[int]:
        half = _("grazes: {bonus}").format(bonus=signed(trade.term(grazes=True).value))
        caption = "" if trade.id != chosen else half if attempt.grazes else _("covers fully")
        return Option(trade.id, f"{named(trade.name)} {trade.grade}", caption)

    def choose(trade_id: int) -> None:
        grazes = bool(trade_id) and trade_id == chosen and not attempt.grazes
        keep(attempt.but(trade=trade_id or None, grazes=grazes, bonus=None))

    options = [Option(0, pgettext("trade", "None")), *map(option, trades)]
    title = _("Trade · tap again if it only grazes") if chosen else _("Trade")
    return [heading(title), chips(options, chosen, choose)]


def number_chips(
    app: UmbralApp,
    usual: Sequence[int],
    question: NumberQuestion,
    caption: Callable[[int], str] = lambda number: "",
    *,
    lead: str = "",
) -> Child:
    """A chip for each usual answer, and the pad for any other. `lead` is only spoken."""
    chosen = question.value
    typed = None if chosen in usual else chosen
    other = Button(
        "…" if typed is None else number(typed),
        partial(ask_number, app, question),
        caption="" if typed is None else caption(typed),
        selected=typed is not None,
        spoken=_("Another number") + ("" if typed is None else f": {number(typed)}"),
    )
    options = [Option(each, number(each), caption(each)) for each in usual]
    row = chips(options, chosen, question.on_answer, lead=lead, extra=[other])
    return replace(row, lead=None)


def threshold_chips(
    app: UmbralApp,
    chosen: int | None,
    on_choose: Callable[[int], object],
    preview: Preview | None = None,
) -> Child:
    """With a `preview`, each shows its chance, counting what the roll adds to the `chosen` one."""

    def chance(threshold: int) -> str:
        if preview is None:
            return ""
        added = 0 if chosen is None or preview.threshold is None else preview.threshold - chosen
        return percent(preview.success_at(threshold + added))

    question = NumberQuestion(_("Threshold"), chosen, on_choose, -99, 999)
    return number_chips(app, app.campaign.house_rules.thresholds, question, chance)


def edge_choice(attempt: AttemptT, preview: Preview, keep: Keep[AttemptT]) -> list[Child]:
    """The player's own choice, then every other source, each of which can be switched."""
    options = [Option(edge, say(edge)) for edge in Edge]
    own = chips(options, attempt.edge, lambda edge: keep(attempt.but(edge=edge)))
    return [own, *edge_sources(attempt, preview, keep)]


def edge_sources(attempt: AttemptT, preview: Preview, keep: Keep[AttemptT]) -> list[Child]:
    sources = [source for source in preview.edges if source.cause is not Cause.CHOSEN]
    active = {source.edge for source in preview.edges if source.on}
    return [
        bool(sources) and Grid([_source(attempt, source, keep) for source in sources]),
        len(active) > 1 and note(_("Advantage and disadvantage cancel out: one die.")),
    ]


def _source(attempt: AttemptT, source: EdgeSource, keep: Keep[AttemptT]) -> Button:
    off = _("cancelled by Nokh") if source.denied else _("does not apply")
    return Button(
        edge_name(source),
        lambda: keep(attempt.toggling(source)),
        caption=say(source.edge) if source.on else off,
        selected=source.on,
        repeats=True,
    )


def typed_bonus(app: UmbralApp, attempt: AttemptT, keep: Keep[AttemptT]) -> Child:
    """Stands in for the sheet when there is no character."""
    return attempt.who is None and bonus_chips(
        app, attempt.usual_bonus, lambda bonus: keep(attempt.but(usual_bonus=bonus, bonus=None))
    )


def overrides(
    app: UmbralApp,
    attempt: AttemptT,
    preview: Preview,
    keep: Keep[AttemptT],
    *,
    threshold: bool = True,
) -> Sequence[Child]:
    """The table's last word on the computed numbers."""

    def override(field: str, label: str, value: int | None) -> Button:
        question = NumberQuestion(
            label,
            value,
            lambda typed: keep(attempt.but(**{field: typed})),
            -MOST_BONUS,
            999,
            reset=(_("As computed"), lambda: keep(attempt.but(**{field: None}))),
        )
        by_hand = getattr(attempt, field) is not None
        caption = _("set by hand") if by_hand else _("set it for one roll")
        return Button(label, partial(ask_number, app, question), caption=caption, selected=by_hand)

    buttons = [
        attempt.who is not None and override("bonus", _("Bonus"), preview.bonus - preview.extra),
        threshold and override("threshold", _("Threshold"), preview.threshold),
    ]
    return [any(buttons) and Grid(buttons)]


def rare_choices(
    app: UmbralApp,
    attempt: AttemptT,
    preview: Preview,
    keep: Keep[AttemptT],
    *,
    threshold: bool = True,
) -> list[Child]:
    """Edges and overrides, folded to a line that says which are on."""

    def content() -> list[Child]:
        by_hand = overrides(app, attempt, preview, keep, threshold=threshold)
        return [*edge_choice(attempt, preview, keep), *by_hand, note(both_sums(preview))]

    return fold(app, ("rare", type(attempt).__name__), _("More"), edges_on(preview), content)


def edges_on(preview: Preview) -> str:
    named_edges = (
        say(each.edge) if each.cause is Cause.CHOSEN else edge_name(each)
        for each in preview.edges
        if each.on
    )
    return ", ".join(dict.fromkeys(named_edges))


def target_choice(app: UmbralApp, attempt: AttemptT, keep: Keep[AttemptT]) -> Child:
    """Who takes the damage. It is left out where this phone keeps nobody's stamina."""
    foes = possible_targets(app.campaign)
    chosen = still_standing(app.campaign, attempt.targets)

    def toggle(foe: int) -> None:
        others = tuple(each for each in chosen if each != foe and attempt.hits_several)
        keep(attempt.but(targets=others if foe in chosen else (*others, foe)))

    options = [Option(it.id, foe_name(it.name), f"{it.stamina}/{it.max_stamina}") for it in foes]
    return bool(foes) and toggles(options, chosen, toggle)


def chip_chance(preview: Preview, threshold: int, is_chosen: bool) -> str:
    """The chosen chip goes by the roll's own threshold, which may be set by hand."""
    own = preview.threshold if is_chosen else None
    return percent(Outlook.of(preview).success(threshold if own is None else own))
