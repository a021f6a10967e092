"""A bonus for a roll with no character: any usual one is at most two taps."""

from collections.abc import Callable
from functools import partial

from companion.ui.engine.app import AnyApp
from companion.ui.forms.numbers import NumberQuestion, ask_number
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, signed
from companion.ui.kit.screen import Screen

MOST = 99
_IN_A_ROW = range(6)
_IN_THE_PANEL = range(-3, 13)


def bonus_chips(app: AnyApp, value: int, on_choose: Callable[[int], object]) -> Widget:
    """One row. Its last segment leads to the rest."""
    beyond = value not in _IN_A_ROW
    other = Button(
        signed(value) if beyond else "…",
        app.opener(_bonuses, value, on_choose),
        selected=beyond,
        spoken=_("Another bonus") + (f": {signed(value)}" if beyond else ""),
    )
    return chips(_options(_IN_A_ROW), value, on_choose, extra=[other])


def bonus_button(app: AnyApp, value: int, on_choose: Callable[[int], object]) -> Button:
    """For a screen with no row to spare."""
    opens = app.opener(_bonuses, value, on_choose)
    return Button(_("Bonus"), opens, caption=signed(value), look=Look.RAISED)


def _options(bonuses: range) -> list[Option[int]]:
    return [Option(each, signed(each)) for each in bonuses]


def _bonuses(app: AnyApp, value: int, on_choose: Callable[[int], object]) -> Screen:
    def choose(bonus: int) -> None:
        app.close()
        on_choose(bonus)

    question = NumberQuestion(_("Bonus"), value, choose, -MOST, MOST)
    typed = Button(_("Another number"), partial(ask_number, app, question))
    return Screen(
        [], title=_("Bonus"), dock=[chips(_options(_IN_THE_PANEL), value, choose, columns=4), typed]
    )
