"""What the Compare panels share: a limit, the answer within it, and a table to choose from."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from companion.rules.model import Frozen
from companion.rules.refusal import Refusal
from companion.ui.forms.dock import MAIN_BUTTON
from companion.ui.kit.base import Child, Tap, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, percent
from companion.ui.kit.layout import Grid, card
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import Screen
from companion.ui.kit.table import Table
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import explain
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.rolling.choices import AttemptT, typed_bonus

RISKS = (0, 10, 25, 50)


def opener(app: UmbralApp, panel: Callable[[UmbralApp], Screen], question: type[Frozen]) -> Button:
    """The panel opens on its answer, and not on the cell that was picked last time."""

    def open_afresh() -> None:
        app.spend(question)
        app.open(panel)

    return link(_("Compare"), open_afresh)


def answer_card(
    question: str,
    limits: Sequence[int],
    limit: int,
    on_limit: Callable[[int], object],
    answer: str,
    detail: str,
) -> Widget:
    """`limits` are in per cent."""
    options = [Option(each, percent(Fraction(each, 100))) for each in limits]
    return card(
        note(question),
        chips(options, limit, on_limit),
        Text(answer, Style.TITLE),
        bool(detail) and note(detail),
    )


def bonus_row(app: UmbralApp, attempt: AttemptT) -> list[Child]:
    """With a heading, since no button here says what these numbers are added to."""
    row = typed_bonus(app, attempt, app.keep)
    return [bool(row) and heading(_("Bonus")), row]


def impossible(refusal: Refusal) -> Screen:
    """For an obstacle that no choice in the table would clear."""
    words = Text(_("Nothing to compare"), Style.TITLE), note(explain(refusal))
    return Screen([card(*words)], title=_("Compare"))


def tone_of_chance(chance: Fraction) -> Tone:
    return Tone.GOOD if chance >= Fraction(1, 2) else Tone.MIXED if chance >= 0.25 else Tone.BAD


def cell(spoken: str, chance: Fraction, caption: str, on_tap: Tap, *, chosen: bool) -> Button:
    return Button(
        percent(chance),
        on_tap,
        caption=caption,
        selected=chosen,
        tone=tone_of_chance(chance),
        spoken=f"{spoken}: {percent(chance)}",
        repeats=True,
    )


def closed_cell(spoken: str, why: str) -> Button:
    return Button("–", why_not=why, selected=False, spoken=spoken)


def table(
    corner: str,
    columns: Sequence[str],
    rows: Sequence[tuple[str, Sequence[Child]]],
    lead_width: int,
) -> Widget:
    def line(lead: str, cells: Sequence[Child]) -> Child:
        return Grid(cells, lead=Text(lead, Style.LEGEND, Tone.MUTED), lead_width=lead_width)

    heads = [Text(each, Style.LEGEND, Tone.MUTED, centred=True) for each in columns]
    return Table([line(corner, heads), *(line(*row) for row in rows)])


def build_button(label: str, on_tap: Tap, *, caption: str = "", why_not: str = "") -> Button:
    return Button(
        label, on_tap, caption=caption, why_not=why_not, look=Look.PRIMARY, key=MAIN_BUTTON
    )
