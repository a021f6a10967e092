"""The free dice tray."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

import companion.ui.tray.result  # noqa: F401  (words the tray's results)
from companion.rules.dice.errors import MAX_LENGTH, DiceReason
from companion.rules.dice.free import FreeRoll, roll_freely
from companion.ui.engine.app import AnyApp
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style
from companion.ui.results.dice import die_icon
from companion.ui.tray.editing import with_bonus, with_die, without_last_term
from companion.ui.tray.preview import chances, error_in, mistake
from companion.ui.tray.words import die_letter

DICE = (4, 6, 8, 10, 12, 20, 100)
MOST_RECENT = 6
ENTRIES_SEARCHED = 30
LONGEST_LABEL = 16


@dataclass(frozen=True)
class Tray:
    text: str = ""


def tray(app: AnyApp, names: Callable[[AnyApp], Mapping[str, int]] | None = None) -> Screen:
    """`names` gives the values from the sheet that a game lets its dice use."""
    text = app.draft(Tray).text
    variables = names(app) if names else None
    error = error_in(text, variables)
    empty = error is not None and error.reason is DiceReason.EMPTY

    def write(changed: str) -> None:
        app.keep(Tray(changed))

    action = partial(roll_freely, text=text, who=app.who, variables=variables)
    field = Field(
        _("Dice"),
        text,
        write,
        hint=f"2{die_letter()}6 + 3",
        # A long paste should be refused with a reason, not cut short by the field.
        limit=5 * MAX_LENGTH,
        exact=True,
        on_submit=None if error else partial(app.do, action),
        key="text",
    )
    body = [
        field,
        error is not None and not empty and mistake(text, error),
        _dice_keys(text, write),
        _other_keys(text, write),
        empty and note(_("Tap dice to add them, or type 4d6kh3, 2d20kl1, d% or (1d8 + 2) × 2.")),
        error is None and Column([chances(text, variables)], padding=(0, 8), key="odds"),
        *_recent(app, text, write),
    ]
    why_not = "" if error is None else _("no dice yet") if empty else _("mend the dice")
    label = _("Roll") if error else _("Roll {dice}").format(dice=_label(text))
    main = roll_buttons(app, label, action, why_not=why_not)
    return Screen(body, title=_("Dice tray"), actions=[rule_link(app, "dice")], dock=[main])


def _dice_keys(text: str, write: Callable[[str], None]) -> Widget:
    def key(sides: int) -> Button:
        name = f"{die_letter()}{sides}"
        face = Column([die_icon(sides, 22), Text(name, Style.CAPTION)], gap=0, centred=True)
        add = partial(write, with_die(text, die_letter(), sides))
        return Button(name, add, face=face, padding=(2, 6), repeats=True)

    return Grid([key(sides) for sides in DICE], key="dice")


def _other_keys(text: str, write: Callable[[str], None]) -> Widget:
    shorter = partial(write, without_last_term(text))
    return Grid(
        [
            Button("−1", partial(write, with_bonus(text, -1)), repeats=True),
            Button("+1", partial(write, with_bonus(text, 1)), repeats=True),
            Button(
                _("Remove the last term"),
                shorter,
                face=Column([icon(Icon.ERASE)], centred=True),
                repeats=True,
            ),
            Button(_("Clear"), partial(write, "")),
        ],
        key="keys",
    )


def _recent(app: AnyApp, text: str, write: Callable[[str], None]) -> list[Child]:
    entries = reversed(app.session.record.journal.recent[-ENTRIES_SEARCHED:])
    results = (entry.result() for entry in entries if entry.kind == FreeRoll.kind)
    texts = dict.fromkeys(each.rolled.text for each in results if isinstance(each, FreeRoll))
    buttons = [
        Button(_label(each), partial(write, each), selected=each == text.strip())
        for each in list(texts)[:MOST_RECENT]
    ]
    return [heading(_("Rolled lately")), Grid(buttons, columns=3, key="recent")] if buttons else []


def _label(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_LABEL else f"{text[: LONGEST_LABEL - 1]}…"
