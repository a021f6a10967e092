"""The odds and the main button of any d12 roll."""

from functools import partial

from companion.rules.umbral.actions.attempt import Attempt
from companion.rules.umbral.actions.rolling import roll
from companion.rules.umbral.check import Odds, success_or_better
from companion.rules.umbral.grades import Edge, Grade
from companion.rules.umbral.roll import Preview
from companion.ui.forms.dock import roll_buttons
from companion.ui.kit.base import Child, Tap, Widget
from companion.ui.kit.i18n import _, number, percent, signed
from companion.ui.kit.odds import Chance, OddsBar
from companion.ui.kit.screen import later
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import explain, named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.follow_ups import is_out_of_turn
from companion.ui.umbral.rolling.wording import GradeNames, tone_of


def roll_label(preview: Preview) -> str:
    bonus = signed(preview.bonus)
    if preview.threshold is None or preview.rival_rolls:
        return _("Roll {bonus}").format(bonus=bonus)
    against = _("Roll {bonus} against {threshold}")
    return against.format(bonus=bonus, threshold=number(preview.threshold))


def attempt_dock(
    app: UmbralApp,
    attempt: Attempt,
    preview: Preview,
    label: str,
    *,
    names: GradeNames = say,
    then: Tap | None = None,
    anyway: Tap | None = None,
) -> list[Child]:
    """Where only the turn stands in the way, the next round and `anyway` replace the button."""
    odds = preview.odds
    hungry = ", ".join(named(each.name) for each in preview.hungry)
    chances = [
        bool(hungry) and note(_("Costs corruption: {names}").format(names=hungry), Tone.BAD),
        not preview.certain
        and (odds_bar(odds, names, inverted=preview.inverted) if odds else _ladder(preview)),
    ]
    if anyway and preview.refusal and is_out_of_turn(preview.refusal):
        way_on = later("umbral.combat.turns", "way_on")
        return [*chances, note(explain(preview.refusal)), way_on(app, anyway)]
    return [
        *chances,
        roll_buttons(
            app,
            label,
            partial(roll, attempt=attempt),
            caption="" if preview.certain or preview.edge is Edge.NONE else say(preview.edge),
            why_not=explain(preview.refusal) if preview.refusal else "",
            then=then,
            rolls_dice=not preview.certain,
        ),
    ]


def odds_bar(odds: Odds, names: GradeNames = say, *, inverted: bool = False) -> OddsBar:
    """Always from the roller's worst to their best."""
    grades = sorted(Grade, reverse=inverted)
    return OddsBar([Chance(names(it), odds[it], tone_of(it, inverted=inverted)) for it in grades])


def _ladder(preview: Preview) -> Widget:
    chances = " · ".join(
        f"{number(threshold)}:\u00a0{percent(success_or_better(odds))}"
        for threshold, odds in preview.ladder.items()
    )
    return Text(
        _("Success or better at {chances}").format(chances=chances), Style.LEGEND, Tone.MUTED
    )
