"""The choices that many kinds of roll share. Each takes an attempt and hands back a changed one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias, TypeVar

from companion.rules.umbral.actions.attempt import Attempt, TradeAttempt
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.terms import Cause, EdgeSource
from companion.rules.umbral.traits import Trade
from companion.ui.forms.numbers import NumberQuestion, ask_number, stepper
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, number, pgettext, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import attribute_name, say
from companion.ui.umbral.rolling.terms import edge_name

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


def number_chips(app: UmbralApp, usual: Sequence[int], question: NumberQuestion) -> Child:
    """A chip for each usual answer, and the pad for any other."""
    chosen = question.value
    typed = "" if chosen is None or chosen in usual else number(chosen)
    other = Button(
        typed or "…",
        partial(ask_number, app, question),
        selected=bool(typed),
        spoken=_("Another number") + (typed and f": {typed}"),
    )
    options = [Option(each, number(each)) for each in usual]
    return chips(options, chosen, question.on_answer, extra=[other])


def threshold_chips(
    app: UmbralApp, chosen: int | None, on_choose: Callable[[int], object]
) -> Child:
    question = NumberQuestion(_("Threshold"), chosen, on_choose, -99, 999)
    return number_chips(app, app.campaign.house_rules.thresholds, question)


def edge_choice(attempt: AttemptT, preview: Preview, keep: Keep[AttemptT]) -> list[Child]:
    """The player's own choice, then every other source, each of which can be switched."""
    sources = [source for source in preview.edges if source.cause is not Cause.CHOSEN]
    active = {source.edge for source in preview.edges if source.on}
    options = [Option(edge, say(edge)) for edge in Edge]
    return [
        chips(options, attempt.edge, lambda edge: keep(attempt.but(edge=edge))),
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
    return attempt.who is None and stepper(
        app,
        _("Bonus"),
        attempt.bonus or 0,
        lambda bonus: keep(attempt.but(bonus=bonus)),
        low=-MOST_BONUS,
        high=MOST_BONUS,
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


def for_next_roll(attempt: AttemptT, *, keep_threshold: bool = False) -> AttemptT:
    """Without what held for one roll only. With no character, the typed bonus stays."""
    return attempt.but(
        bonus=attempt.bonus if attempt.who is None else None,
        threshold=attempt.threshold if keep_threshold else None,
        switched_on=(),
        switched_off=(),
    )
