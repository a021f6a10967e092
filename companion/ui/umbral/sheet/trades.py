"""Editors for trades and threads."""

from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from companion.rules.model import find
from companion.rules.umbral.spell import MINIMUM_GRADE
from companion.rules.umbral.traits import MOST_LEVEL, Thread, Trade
from companion.ui.forms.dock import rule_link
from companion.ui.forms.numbers import counter
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.sheet.editing import Listed
from companion.ui.umbral.sheet.summary import dotted
from companion.ui.umbral.spells import words  # noqa: F401  The names of the verbs.

GradedT = TypeVar("GradedT", Trade, Thread)


def trades_panel(app: UmbralApp) -> Screen:
    how = _("A trade adds its grade to a roll that it covers, and half to one that it grazes.")
    return Screen(
        [note(how), *trade_editors(app)], title=_("Trades"), actions=[rule_link(app, "trades")]
    )


def add_first_trade(app: UmbralApp) -> None:
    app.open(trades_panel)
    Listed(app, "trades", Trade).add()


def threads_panel(app: UmbralApp) -> Screen:
    return Screen(thread_editors(app), title=_("Threads"), actions=[rule_link(app, "spell")])


def verbs_of(thread: Thread) -> str:
    return dotted(say(verb) for verb, grade in MINIMUM_GRADE.items() if grade <= thread.grade)


def _with_grade(name: Field, listed: Listed[GradedT], item: GradedT) -> Row:
    label = f"{pgettext('of a trade', 'Grade')} · {named(item.name)}"
    keys = counter(listed.app, label, item.grade, listed.setter(item, "grade"), high=MOST_LEVEL)
    return Row([name, Row(keys, gap=0)])


def trade_editors(app: UmbralApp) -> list[Child]:
    trades = Listed(app, "trades", Trade)

    def mark(trade: Trade, field: str, label: str, caption: str) -> Button:
        on: bool = getattr(trade, field)
        return Button(
            label,
            partial(trades.set, trade.id, field, not on),
            caption=caption,
            selected=on,
            spoken=f"{label}: {named(trade.name)}",
            repeats=True,
            grow=1,
        )

    def editor(trade: Trade) -> Child:
        marks = [
            mark(trade, "devout", _("Devout"), _("adds to prayers")),
            mark(trade, "runic", _("Runic"), _("adds to carving")),
        ]
        name = trades.name_field(trade, _("Trade"), hint=_("Soldier, tracker…"))
        rest = Row([*marks, trades.delete_button(trade)])
        return Column(
            [_with_grade(name, trades, trade), rest], padding=(0, 3), key=f"trade {trade.id}"
        )

    add = Button(_("Add a trade"), trades.add, look=Look.RAISED, key="add trade")
    return [*map(editor, trades.items), add]


def thread_editors(app: UmbralApp) -> list[Child]:
    threads = Listed(app, "threads", Thread)

    def editor(thread: Thread) -> Child:
        rename = partial(_rename, app, thread.id)
        name = threads.name_field(thread, _("Thread"), hint=_("Fire, shadow…"), rename=rename)
        verbs = Text(verbs_of(thread), Style.SMALL, Tone.MUTED, grow=1)
        rest = Row([verbs, threads.delete_button(thread)])
        return Column([_with_grade(name, threads, thread), rest], gap=0, key=f"thread {thread.id}")

    add = Button(_("Add a thread"), threads.add, look=Look.RAISED, key="add thread")
    return [*map(editor, threads.items), add]


@dataclass(frozen=True)
class _Renaming:
    """The name last typed, and the spells that were the thread's when the typing began."""

    name: str | None = None
    spells: frozenset[int] = frozenset()


def _rename(app: UmbralApp, thread_id: int, name: str) -> None:
    thread, key = find(app.hero.threads, thread_id), (app.place, thread_id)
    renaming = app.draft(_Renaming, key)
    spells = renaming.spells if renaming.name == thread.name else app.hero.spells_of(thread)
    app.edit_character(
        lambda hero: hero.with_thread(thread.but(name=name), spells),
        merge=(app.who, "threads", thread_id, "name"),
    )
    app.keep(_Renaming(name, spells), key)
