"""Gaining a thread, or a devout or runic trade, from the screen that needs one."""

from typing import Literal

from companion.rules.umbral.traits import Trade
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, toggles
from companion.ui.kit.i18n import _
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.sheet.editing import Listed


def add_thread_button(app: UmbralApp) -> Button:
    def add() -> None:
        from companion.ui.umbral.sheet.trades import threads_panel

        app.open(threads_panel)

    return Button(_("Add a thread"), add, look=Look.RAISED)


def trades_marked(app: UmbralApp, mark: Literal["devout", "runic"]) -> list[Child]:
    """A toggle for each trade. While none has the mark, a new one that has it can be added."""
    trades = Listed(app, "trades", Trade)
    marked = [each.id for each in trades.items if getattr(each, mark)]

    def add() -> None:
        from companion.ui.umbral.sheet.trades import trades_panel

        app.open(trades_panel, mark)

    options = [Option(each.id, f"{named(each.name)} {each.grade}") for each in trades.items]
    return [
        bool(options)
        and toggles(options, marked, lambda it: trades.set(it, mark, it not in marked)),
        not marked and Button(_("Add a trade"), add, look=Look.RAISED),
    ]
