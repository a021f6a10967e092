"""The free dice tray."""

from collections.abc import Callable
from functools import partial

import companion.ui.results.free_roll  # noqa: F401  (words the tray's results)
from companion.rules.dice.errors import MAX_LENGTH, DiceReason
from companion.rules.dice.free import FreeRoll, RollFreely
from companion.rules.dice.parser import parse
from companion.rules.model import Frozen
from companion.ui.engine.app import AnyApp
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.kit.base import Child, Tap, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style
from companion.ui.results.dice import die_icon
from companion.ui.results.notation import die_letter
from companion.ui.tray.editing import terms_and_rest, with_bonus, with_die, without_last_term
from companion.ui.tray.preview import bare_label_note, chances, error_in, mistake

DICE = (4, 6, 8, 10, 12, 20, 100)
MOST_RECENT = 6
ENTRIES_SEARCHED = 30
LONGEST_LABEL = 16


class Tray(Frozen):
    text: str = ""


def tray(app: AnyApp) -> Screen:
    text = app.draft(Tray).text
    variables = app.campaign.dice_names(app.who)
    error = error_in(text, variables)
    empty = error is not None and error.reason is DiceReason.EMPTY

    def write(changed: str) -> None:
        app.keep(Tray(text=changed))

    terms, rest = terms_and_rest(text, variables)

    def write_terms(changed: str) -> None:
        write(changed and changed + rest)

    command = RollFreely(text=text, who=app.who)
    field = Field(
        _("Dice"),
        text,
        write,
        hint=f"2{die_letter()}6 + 3",
        # A long paste should be refused with a reason, not cut short by the field.
        limit=5 * MAX_LENGTH,
        exact=True,
        on_submit=None if error else partial(app.do, command),
        key="text",
    )
    body = [
        field,
        error is not None and not empty and mistake(text, error),
        _dice_keys(terms, write_terms),
        _other_keys(terms, write_terms, partial(write, "")),
        bare_label_note(text, variables),
        empty
        and note(
            _(
                "Tap dice to add them, or type 4d6dl1, 3d6!, 2d6/2, 1d20+3>=15 "
                "or 1d8+2 sneak attack."
            )
        ),
        error is None and Column([chances(text, variables)], padding=(0, 8), key="odds"),
        *_recent(app, write),
    ]
    why_not = "" if error is None else _("no dice yet") if empty else _("mend the dice")
    typed = None if error else parse(text, variables)
    label = _("Roll {dice}").format(dice=_label(typed.dice)) if typed else _("Roll")
    caption = _label(typed.label, 2 * LONGEST_LABEL) if typed else ""
    main = roll_buttons(app, label, command, caption=caption, why_not=why_not)
    return Screen(body, title=_("Dice tray"), actions=[rule_link(app, "dice")], dock=[main])


def _dice_keys(text: str, write: Callable[[str], None]) -> Widget:
    def key(sides: int) -> Button:
        name = f"{die_letter()}{sides}"
        face = Column([die_icon(sides, 22), Text(name, Style.CAPTION)], gap=0, centred=True)
        add = partial(write, with_die(text, die_letter(), sides))
        return Button(name, add, look=Look.SEGMENT, face=face, padding=(2, 6), repeats=True)

    return Grid([key(sides) for sides in DICE], key="dice")


def _other_keys(text: str, write: Callable[[str], None], clear: Tap) -> Widget:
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
            Button(_("Clear"), clear),
        ],
        key="keys",
    )


def _recent(app: AnyApp, write: Callable[[str], None]) -> list[Child]:
    entries = reversed(app.session.record.journal.recent[-ENTRIES_SEARCHED:])
    results = (entry.result() for entry in entries if entry.kind == FreeRoll.kind)
    texts = dict.fromkeys(_retyped(each) for each in results if isinstance(each, FreeRoll))
    buttons = [Button(_label(each), partial(write, each)) for each in list(texts)[:MOST_RECENT]]
    return [heading(_("Rolled lately")), Grid(buttons, columns=3, key="recent")] if buttons else []


def _retyped(result: FreeRoll) -> str:
    text, label = result.rolled.text, result.rolled.label
    return f"{text} # {label}" if label else text


def _label(text: str, longest: int = LONGEST_LABEL) -> str:
    text = " ".join(text.split())
    return text if len(text) <= longest else f"{text[: longest - 1]}…"
