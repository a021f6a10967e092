"""Numbers by touch: steppers, and a pad of our own because phone keypads lack a minus."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from companion.rules.limits import MAX_NUMBER
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Child, Tap, Widget
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.i18n import _, number
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Grid, Row
from companion.ui.kit.lists import ruled
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone


@dataclass(frozen=True)
class NumberQuestion:
    title: str
    value: int | None
    on_answer: Callable[[int], object]
    low: int = -MAX_NUMBER
    high: int = MAX_NUMBER
    reset: tuple[str, Tap] | None = None
    """A button that takes back an override, with its label."""


def ask_number(app: AnyApp, question: NumberQuestion) -> None:
    app.keep(_Typed())
    app.open(_pad, question)


def stepper(
    app: AnyApp,
    label: str,
    value: int,
    on_change: Callable[[int], object],
    *,
    low: int = 0,
    high: int = MAX_NUMBER,
    caption: str = "",
    shown: str = "",
    on_step: Callable[[int], object] | None = None,
) -> Widget:
    """A label, then a `counter`."""
    small = (Span(f"\n{caption}", Style.CAPTION, Tone.MUTED),) if caption else ()
    words = Text(label, then=small, grow=1)
    keys = counter(app, label, value, on_change, low=low, high=high, shown=shown, on_step=on_step)
    return ruled(Row([words, *keys], gap=0), key=label)


def counter(
    app: AnyApp,
    label: str,
    value: int,
    on_change: Callable[[int], object],
    *,
    low: int = 0,
    high: int = MAX_NUMBER,
    shown: str = "",
    on_step: Callable[[int], object] | None = None,
) -> list[Widget]:
    """Minus, the value and plus, for a row with no gaps. A tap on the value opens the pad.

    `on_step` takes the −1 or +1 in place of `on_change`, for a change that has to be relative.
    """
    move = on_step or (lambda by: on_change(value + by))

    def step(by: int) -> Button:
        allowed = low <= value + by <= high
        name = _("Raise {what}") if by > 0 else _("Lower {what}")
        return icon_button(
            icon(Icon.PLUS if by > 0 else Icon.MINUS, Tone.TEXT if allowed else Tone.LINE, 20),
            name.format(what=label),
            lambda: move(by) if allowed else app.tell(_range(low, high)),
            look=Look.RAISED,
            repeats=True,
        )

    text = shown or number(value)
    digits = Text(text, Style.LARGE, centred=True)
    figure = Button(
        f"{label}: {text}",
        partial(ask_number, app, NumberQuestion(label, value, on_change, low, high)),
        look=Look.PLAIN,
        # A column with no width would take the whole row.
        face=Column([digits], width=42) if len(text) < 4 else digits,
        padding=(3 if len(text) < 4 else 8, 0),
    )
    return [step(-1), figure, step(1)]


@dataclass(frozen=True)
class _Typed:
    digits: str = ""
    negative: bool = False


def _range(low: int, high: int) -> str:
    return _("From {low} to {high}").format(low=number(low), high=number(high))


def _pad(app: AnyApp, question: NumberQuestion) -> Screen:
    typed = app.draft(_Typed)
    sign = -1 if typed.negative else 1
    value = sign * int(typed.digits) if typed.digits else question.value
    if typed.negative and not typed.digits and value is not None:
        value = -value
    allowed = value is not None and question.low <= value <= question.high

    def digit(key: str) -> None:
        now = app.draft(_Typed)
        app.keep(replace(now, digits=(now.digits.lstrip("0") + key)[:6]))

    def erase() -> None:
        app.keep(replace(typed, digits=typed.digits[:-1]) if typed.digits else _Typed())

    def negate() -> None:
        app.keep(replace(typed, negative=not typed.negative))

    def leave(action: Tap) -> None:
        app.close()
        action()

    def done() -> None:
        if value is not None and allowed:
            leave(partial(question.on_answer, value))

    def key(label: str, on_tap: Tap, spoken: str = "") -> Button:
        face = Text(label, Style.LARGE, centred=True)
        return Button(label, on_tap, face=face, spoken=spoken, repeats=True, grow=1)

    keys: list[Child] = [key(each, partial(digit, each)) for each in "123456789"]
    keys += [
        key("±", negate, _("Change the sign")) if question.low < 0 else Text(""),
        key("0", partial(digit, "0")),
        icon_button(icon(Icon.ERASE), _("Erase"), erase, look=Look.RAISED, repeats=True),
    ]
    limits = _range(question.low, question.high)
    reset = question.reset
    text = "–" if value is None else "−0" if typed.negative and not value else number(value)
    return Screen(
        [
            Text(text, Style.HUGE, Tone.TEXT if typed.digits else Tone.MUTED, centred=True),
            question.high < MAX_NUMBER and replace(note(limits), centred=True),
        ],
        title=question.title,
        dock=[
            Grid(keys, columns=3),
            Grid(
                [
                    reset and Button(reset[0], partial(leave, reset[1]), look=Look.RAISED),
                    Button(_("Done"), done, look=Look.PRIMARY, why_not="" if allowed else limits),
                ]
            ),
        ],
        keys={each: partial(digit, each) for each in "0123456789"}
        | {"Backspace": erase, "Enter": done}
        | ({"-": negate, "Subtract": negate} if question.low < 0 else {}),
    )
