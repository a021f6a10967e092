"""Foes as bars. Tap one and it opens in its place, with the damage a second tap away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, TypeVar

from companion.rules.encounter.foes import HurtFoe
from companion.rules.encounter.table import Foe
from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen
from companion.ui.encounter.game import TableApp, foe_name, table_of
from companion.ui.forms.numbers import NumberQuestion, ask_number
from companion.ui.kit.base import Child, Tap, Widget, present
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, ngettext
from companion.ui.kit.layout import Column, Grid, Row
from companion.ui.kit.lists import item_row, link, list_row
from companion.ui.kit.pools import pool_row, tag
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone

PAGE = 20
_AMOUNTS_A_ROW = 6
_FOES_IN_SIGHT = 6

T = TypeVar("T")


class _Open(Frozen):
    foe: Annotated[int | None, Lasts.FIGHT] = None


class _Shown(Frozen):
    rows: Annotated[int, Lasts.FIGHT] = PAGE


@dataclass(frozen=True, kw_only=True)
class FoeRow:
    """A foe as its game reads it."""

    foe: Foe
    points: tuple[int, int]
    """What it has left, and the most."""
    states: Sequence[str] = ()
    marks: Sequence[str] = ()
    """Quiet words beside its name."""
    spoken: str = ""
    """What only a screen reader needs to be told."""
    about: str = ""
    """Its numbers, once it is open."""
    amounts: Sequence[int]
    """The damage that takes one tap."""
    details: Tap
    lead: Child = None
    action: Child = None
    """A button beside the row."""
    shortcut: Child = None
    """A link beside its numbers."""


def open_foe(app: TableApp) -> int | None:
    return app.draft(_Open).foe


def set_open_foe(app: TableApp, foe_id: int | None) -> None:
    app.keep(_Open(foe=foe_id))


def foe_row(app: TableApp, row: FoeRow, *, highlighted: bool = False) -> Widget:
    foe, name = row.foe, foe_name(row.foe.name)
    key, words = f"foe {foe.id}", ", ".join(filter(None, [*row.states, *row.marks, row.spoken]))
    if not foe.tracked:
        about = " · ".join(filter(None, [row.about, *row.states, *row.marks]))
        return item_row(list_row(name, about, row.details, key=key), row.action)
    is_open = open_foe(app) == foe.id
    marks = bool(row.marks) and Text(" · ".join(row.marks), Style.LEGEND, Tone.MUTED)
    beside = present([*map(tag, row.states), marks])
    toggle = partial(set_open_foe, app, None if is_open else foe.id)
    bar = pool_row(name, *row.points, toggle, *beside, caption=words, key=key)
    if row.lead and bar.face:
        bar = replace(bar, face=Row([row.lead, replace(bar.face, grow=1)], gap=8))
    if not is_open:
        bar = replace(bar, selected=True, padding=(8, 8)) if highlighted else bar
        return item_row(bar, row.action) if row.action else bar
    more = link(_("more"), row.details, _("More on {name}").format(name=name))
    return Column(
        [
            Row([replace(bar, look=Look.PLAIN, padding=(0, 6)), row.action]),
            Row([Text(row.about, Style.LEGEND, Tone.MUTED, grow=1), row.shortcut, more], gap=0),
            damage_chips(app, foe, row.amounts),
            Column([], padding=(0, 3)),
        ],
        gap=0,
        fill=Tone.CHOSEN if highlighted else Tone.CARD,
        padding=(10, 2),
        key=key,
    )


def damage_chips(app: TableApp, foe: Foe, amounts: Sequence[int]) -> Widget:
    def hurt(amount: int) -> None:
        app.do(HurtFoe(foe=foe.id, amount=amount))

    title = _("Damage to {name}").format(name=foe_name(foe.name))
    other = Button(
        "…", partial(ask_number, app, NumberQuestion(title, None, hurt, 0)), spoken=title
    )
    keys = [Button(f"−{it}" if it else "0", partial(hurt, it), look=Look.SEGMENT) for it in amounts]
    return Grid([*keys, replace(other, look=Look.SEGMENT)], columns=_AMOUNTS_A_ROW)


def round_subtitle(count: int) -> Widget:
    return Text(_("round {round}").format(round=count), Style.SMALL, Tone.MUTED)


def listed(
    app: TableApp, items: Sequence[T], row: Callable[[T], Child], key: str = "foes"
) -> list[Child]:
    """All of any usual fight. Only a horde is cut short, and then it says by how many."""
    shown = app.draft(_Shown).rows
    hidden = len(items) - shown
    more = hidden > 0 and Button(
        ngettext("Show {count} more", "Show {count} more", hidden).format(count=hidden),
        lambda: app.keep(_Shown(rows=len(items))),
        key=f"more {key}",
    )
    return [*map(row, items[:shown]), more]


def show_newest(app: TableApp) -> None:
    """Foes who have just come are listed and named, however long the list is."""
    table = table_of(app)
    everyone = len(table.foes) + len(table.seats) + len(table.characters)
    app.keep(_Shown(rows=max(everyone, PAGE)))
    if len(table.foes) > _FOES_IN_SIGHT:
        app.tell(_("{name} is at the table.").format(name=foe_name(table.foes[-1].name)))
