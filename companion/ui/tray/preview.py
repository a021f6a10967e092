"""What to show under a field of typed dice: its mistake, or its odds."""

from collections.abc import Mapping
from contextlib import suppress

from companion.rules import dice
from companion.rules.dice.chances import chance_of, mean
from companion.rules.dice.errors import LONGEST_CHAIN
from companion.rules.dice.parser import parse
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.i18n import _, decimal, number, percent
from companion.ui.kit.layers import Announced
from companion.ui.kit.layout import Column
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import explain
from companion.ui.results.notation import goal_text
from companion.ui.tray.histogram import Histogram

# Characters quoted on each side of a mistake, and of the mistake itself.
CONTEXT = 14


def error_in(text: str, variables: Mapping[str, int] | None = None) -> dice.DiceError | None:
    try:
        parse(text, variables)
    except dice.DiceError as error:
        return error
    return None


def mistake(text: str, error: dice.DiceError) -> Widget:
    """The cause, and the text with its fault marked by more than colour: 6d›0‹."""
    before, fault, after = (
        text[: error.position],
        text[error.position : error.end],
        text[error.end :],
    )
    quoted = Text(
        before if len(before) <= CONTEXT else f"…{before[-CONTEXT:]}",
        then=(Span(f"›{_clipped(fault) or ' '}‹", Style.STRONG, Tone.BAD), Span(_clipped(after))),
    )
    wording = _("At character {place}: {cause}") if fault else _("At the end: {cause}")
    cause = wording.format(place=error.position + 1, cause=explain(error))
    return Announced([quoted, note(cause, Tone.BAD)], gap=0, key="mistake")


def bare_label_note(text: str, variables: Mapping[str, int]) -> Child:
    """Words such as "advantage" or "plus 3" were probably meant to count."""
    label = "" if "#" in text or error_in(text, variables) else parse(text, variables).label
    wording = _("“{words}” is only a label, and changes no die.")
    return bool(label) and note(wording.format(words=_clipped(label)))


def chances(text: str, variables: Mapping[str, int] | None = None, *, again: int = 0) -> Widget:
    """For a text that parses: its histogram or, where that would be slow, why there is none."""
    try:
        odds = dice.odds(text, variables, again=again, live=True)
    except dice.DiceError as error:
        lines = [note(explain(error))]
        with suppress(dice.DiceError):
            average = mean(text, variables, again=again, live=True)
            lines.insert(0, Text(_("Mean {mean}").format(mean=decimal(average))))
        return Column(lines, gap=0, key="no odds")
    if len(odds) == 1:
        spread: Widget = Text(_("Always {total}").format(total=number(min(odds))), key="no odds")
    else:
        spread = Histogram(odds, mean(text, variables, again=again), key="odds")
    typed, notes = parse(text, variables), []
    if typed.goal:
        wording = _("The total is {goal} in {chance} of rolls")
        chance = percent(chance_of(typed.goal, odds))
        notes.append(Text(wording.format(goal=goal_text(typed.goal), chance=chance), Style.STRONG))
    if any(pool.again == LONGEST_CHAIN for pool in typed.pools):
        wording = _("A die on its maximum is rolled again up to {times} times in a row.")
        notes.append(note(wording.format(times=LONGEST_CHAIN)))
    return Column([spread, *notes], gap=4, key="odds") if notes else spread


def _clipped(text: str) -> str:
    return text if len(text) <= CONTEXT else f"{text[:CONTEXT]}…"
