"""The pieces of a calculator: figures, the main button, and its link to the rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from companion.rules.command import Command
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Child, Room, Tap, Widget, present
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Column, Grid, Row
from companion.ui.kit.lists import link
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import TARGET, Style, Tone

MAIN_BUTTON = "main"
_WORDY = 8


def figures(*labelled: tuple[str, str], beside: Child = None) -> Widget:
    """Large live numbers, each under its label, and perhaps a link at their end."""
    style = Style.FIGURE if all(len(value) < _WORDY for _label, value in labelled) else Style.STRONG
    numbers = [
        Text(label, Style.CAPTION, Tone.MUTED, then=(Span(f"\n{value}", style),))
        for label, value in labelled
    ]
    return _Figures([Grid(numbers, grow=1), beside], gap=0) if beside else Grid(numbers)


@dataclass(frozen=True, kw_only=True)
class _Figures(Row):
    def fitted(self, room: Room) -> Widget:
        """In large print the link joins the numbers, and wraps as they do."""
        numbers, beside = self.parts()
        if numbers.widths(room.text_scale)[0] + beside.widths(room.text_scale)[1] > room.width:
            return Grid([*numbers.parts(), beside]).fitted(room)
        return self


def roll_buttons(
    app: AnyApp,
    label: str,
    command: Command,
    *,
    caption: str = "",
    why_not: str = "",
    then: Tap | None = None,
    rolls_dice: bool = True,
) -> Widget:
    """The main button, with "My dice" beside it."""
    real = Button(
        _("My dice"), partial(app.do, command, real_dice=True, then=then), look=Look.RAISED
    )
    main = Button(
        label,
        partial(app.do, command, then=then),
        caption=caption,
        look=Look.PRIMARY,
        why_not=why_not,
        grow=1,
        key=MAIN_BUTTON,
    )
    return dock_row(rolls_dice and not why_not and real, main)


def dock_row(*buttons: Child) -> Widget:
    """The last is the main button, and takes all the width that the others do not need."""
    return _DockRow(buttons, level=True)


@dataclass(frozen=True, kw_only=True)
class _DockRow(Row):
    def parts(self) -> Sequence[Widget]:
        *others, main = present(self.children)
        return [*(replace(each, grow=0) for each in others), replace(main, grow=1)]

    def fitted(self, room: Room) -> Widget:
        """The others take two lines before the main button has to, and then a row of their own."""
        *others, main = self.parts()
        scale = room.text_scale
        if not others or self.widths(scale)[1] <= room.width:
            return self
        least, wanted = main.widths(scale)
        narrow = [_two_lines(each, scale) for each in others]
        left = room.width - sum(width + self.gap for _each, width in narrow)
        if left < max(least, min(wanted, room.width / 3)):
            return Column([Grid(others), Row([main])], gap=4)
        cells = [replace(each, grow=round(width)) for each, width in narrow]
        return Row([*cells, replace(main, grow=round(left))], gap=self.gap, level=True)


def _two_lines(button: Widget, text_scale: float) -> tuple[Widget, float]:
    tight = replace(button, padding=(8, 2)) if isinstance(button, Button) else button
    least, wanted = tight.widths(text_scale)
    return tight, max(least, 0.62 * wanted, TARGET)


def rule_link(app: AnyApp, topic: str) -> Button:
    """Opens the open game's reference entry on `topic`."""
    return link(_("rules"), app.opener(app.screens.rule, topic), _("Read the rule"))
