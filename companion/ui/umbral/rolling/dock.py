"""The odds and the main button of any d12 roll."""

from functools import partial

from companion.rules.umbral.actions.attempt import Attempt
from companion.rules.umbral.actions.time import NextRound
from companion.rules.umbral.check import Odds
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.roll import Preview
from companion.ui.forms.dock import roll_buttons
from companion.ui.kit.base import Child, Tap, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, number, percent, pgettext, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.odds import Chance, OddsBar
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import explain
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.captions import caption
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
    what: str = "",
    names: GradeNames = say,
    breath: bool = True,
    then: Tap | None = None,
    anyway: Tap | None = None,
) -> list[Child]:
    """`what` leads the caption. Without `breath` for a screen whose figures have that chance.

    Where only the turn stands in the way, the next round and `anyway` replace the button.
    """
    chances = [breath and breath_line(preview, names), chances_of(preview, names)]
    if anyway and preview.refusal and is_out_of_turn(preview.refusal):
        return [*chances, note(explain(preview.refusal)), _way_on(app, anyway)]
    return [
        *chances,
        roll_buttons(
            app,
            label,
            attempt,
            caption=caption(attempt, preview, app.campaign, what),
            why_not=explain(preview.refusal) if preview.refusal else "",
            then=then,
            rolls_dice=not preview.certain,
        ),
    ]


def chances_of(preview: Preview, names: GradeNames = say) -> Child:
    odds = None if preview.certain else preview.odds
    return odds_bar(odds, names, inverted=preview.inverted) if odds else None


def breath_line(preview: Preview, names: GradeNames = say, lead: str = "") -> Child:
    """Such as "Success or better 50% · with a breath 94%"."""
    if preview.certain or (chance := preview.success) is None:
        return None
    least = names(Grade.PARTIAL if preview.inverted else Grade.SUCCESS)
    goal = _("{grade} or better").format(grade=least)
    spans = [Span(f" {percent(chance)}", Style.SMALL)]
    if (helped := preview.with_breath) is not None:
        spans.append(Span(f" · {_('with a breath')} ", Style.LEGEND, Tone.MUTED))
        spans.append(Span(percent(helped), Style.SMALL))
    label = f"{lead}: {goal}" if lead else goal
    return Text(label, Style.LEGEND, Tone.MUTED, then=tuple(spans))


def odds_bar(odds: Odds, names: GradeNames = say, *, inverted: bool = False) -> OddsBar:
    """Always from the roller's worst to their best."""
    grades = sorted(Grade, reverse=inverted)
    return OddsBar([Chance(names(it), odds[it], tone_of(it, inverted=inverted)) for it in grades])


def _way_on(app: UmbralApp, anyway: Tap) -> Widget:
    """A spent turn is never a dead end."""
    return Grid(
        [
            Button(
                pgettext("umbral", "Next round"), partial(app.do, NextRound()), look=Look.RAISED
            ),
            Button(_("Do it anyway"), anyway, look=Look.RAISED),
        ]
    )
