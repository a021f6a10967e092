"""The biggest spell within a risk of backlash, above every size that can be paid for."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import Annotated

from companion.rules.lifetime import Lasts
from companion.rules.model import Count, Frozen
from companion.rules.refusal import why_not
from companion.rules.umbral.actions.spell import Cast, require_castable
from companion.rules.umbral.advice.outlook import Outlook
from companion.rules.umbral.advice.spells import SpellOption, biggest, options_with
from companion.rules.umbral.spell import DRAIN_FLOOR, most_drain_for
from companion.ui.forms.numbers import stepper
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, ngettext, number, percent
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.umbral import comparing
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.moving_on import move_on
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.spells.builder import forget_drain
from companion.ui.umbral.spells.drafts import current_cast

MOST_COLUMNS = 4


class _Question(Frozen):
    risk: Count = 25
    picked: Annotated[tuple[int, int] | None, Lasts.ROLL] = None
    """Steps and drain, if not the answer's."""
    grade: Count = 2
    essence: Count = 8
    """These two stand in for the sheet when there is no character."""


def compare_link(app: UmbralApp) -> Child:
    return comparing.opener(app, compare, _Question)


def compare(app: UmbralApp) -> Screen:
    asked, hero = app.draft(_Question), app.character
    cast = current_cast(app).but(threshold=None)
    preview = cast.preview(app.campaign)
    grade, essence = asked.grade, asked.essence
    if hero:
        if refusal := why_not(partial(require_castable, hero, cast.spell.but(drain=0))):
            return comparing.impossible(refusal)
        thread = hero.thread_of(cast.spell)
        grade, essence = thread.grade if thread else 0, hero.essence(app.campaign.house_rules)
    options = options_with(Outlook.of(preview), grade, essence)
    best = biggest(options, Fraction(asked.risk, 100))
    chosen = next((it for it in options if (it.steps, it.drain) == asked.picked), best)

    def ask(**changes: object) -> None:
        app.keep(asked.but(**{"picked": None, **changes}))

    def sized(option: SpellOption) -> Cast:
        return cast.but(spell=cast.spell.sized(option.steps, option.drain))

    def build() -> None:
        if chosen:
            app.keep(sized(chosen))
            forget_drain(app)
            move_on(app)
            app.close()

    answer = comparing.answer_card(
        _("With backlash of at most"),
        comparing.RISKS,
        asked.risk,
        lambda risk: ask(risk=risk),
        _size(best) if best else _("No spell is that safe"),
        _price(best, sized(best).preview(app.campaign).with_breath) if best else "",
    )
    label = ngettext(
        "Build with {count} step", "Build with {count} steps", chosen.steps if chosen else 0
    )
    return Screen(
        [
            answer,
            *comparing.bonus_row(app, cast),
            *(() if hero else _caster(app, asked, ask)),
            heading(_("Success. Below it: backlash · essence")),
            _table(options, chosen, lambda it: ask(picked=(it.steps, it.drain))),
            *assumptions(app, preview),
        ],
        title=_("Compare"),
        dock=[
            comparing.build_button(
                label.format(count=chosen.steps) if chosen else _("Build it"),
                build,
                caption=_("draining {drain}").format(drain=chosen.drain)
                if chosen and chosen.drain
                else "",
                why_not="" if chosen else _("choose one from the table"),
            )
        ],
    )


def _size(option: SpellOption) -> str:
    steps = ngettext("{count} step", "{count} steps", option.steps).format(count=option.steps)
    drain = _("draining {drain}").format(drain=option.drain) if option.drain else _("no drain")
    return f"{steps}, {drain}"


def _price(option: SpellOption, with_breath: Fraction | None) -> str:
    wording = (
        _("{essence} essence · succeeds {chance}")
        if with_breath is None
        else _("{essence} essence · succeeds {chance}, or {better} with a breath")
    )
    return wording.format(
        essence=option.cost,
        chance=percent(option.success),
        better=percent(with_breath or Fraction()),
    )


def _caster(app: UmbralApp, asked: _Question, ask: Callable[..., None]) -> list[Child]:
    grades = [
        Option(each, number(each)) for each in range(1, app.campaign.house_rules.top_grade + 1)
    ]
    return [
        chips(grades[:8], asked.grade, lambda it: ask(grade=it), lead=_("Thread grade")),
        stepper(app, _("Essence"), asked.essence, lambda it: ask(essence=it), high=99),
    ]


def _table(
    options: Sequence[SpellOption], chosen: SpellOption | None, pick: Callable[[SpellOption], None]
) -> Child:
    """It ends where nothing succeeds any more. Of many drains, it leaves out the middle ones."""
    found = {(it.steps, it.drain): it for it in options}
    last = max((it.steps for it in options if it.success or it is chosen), default=0)
    drains = sorted({it.drain for it in options})
    if len(drains) > MOST_COLUMNS:
        kept = chosen.drain if chosen and 1 < chosen.drain < drains[-1] else 2
        drains = [0, 1, kept, drains[-1]]

    def head(drain: int) -> str:
        return _("Drain {drain}").format(drain=drain) if drain else _("No drain")

    def cell(steps: int, drain: int) -> Child:
        if option := found.get((steps, drain)):
            caption = f"{percent(option.backlash)} · {option.cost}"
            return comparing.cell(
                _size(option),
                option.success,
                caption,
                partial(pick, option),
                chosen=option is chosen,
            )
        floor = _("floor {floor}").format(floor=DRAIN_FLOOR)
        costs = _("{essence} essence").format(essence=steps + drain)
        why = floor if drain > most_drain_for(steps) else costs
        return comparing.closed_cell(f"{steps}, {head(drain)}", why)

    first = min(1, last, chosen.steps if chosen else 1)
    rows = [(number(at), [cell(at, it) for it in drains]) for at in range(first, last + 1)]
    return comparing.table(_("Steps"), [*map(head, drains)], rows, 48)
