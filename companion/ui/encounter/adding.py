"""Bringing foes to the table: any number of a kind in one step, or a new kind."""

from functools import partial

from companion.rules.encounter.bestiary import add_kind
from companion.rules.encounter.foes import AddFoes, add_new_foes
from companion.rules.encounter.naming import called
from companion.rules.encounter.table import MOST_AT_ONCE, Foe
from companion.rules.model import Frozen
from companion.ui.encounter.bestiary import kind_panel
from companion.ui.encounter.game import TableApp, foe_name, objection
from companion.ui.encounter.rows import show_newest
from companion.ui.engine.drafts import Common
from companion.ui.forms.numbers import NumberQuestion, ask_number
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, number
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading, item_row, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note

_USUAL_COUNTS = (1, 2, 3, 4, 6)
_NEW = Common("new kind")


class _HowMany(Frozen):
    count: int = 1


def add_foes(app: TableApp) -> Screen:
    count, entries = app.draft(_HowMany).count, app.campaign.bestiary

    def row(kind: Foe) -> Child:
        name = foe_name(kind.name)
        add = partial(app.do, AddFoes(entry=kind.id, count=count), then=partial(_added, app))
        edit = icon_button(
            icon(Icon.EDIT), _("Edit {name}").format(name=name), app.opener(kind_panel, kind.id)
        )
        numbers = app.screens.encounter().numbers(kind)
        return item_row(list_row(name, numbers, add, key=kind.id), edit)

    empty = _("Your bestiary is empty. Each foe you make is kept here for later fights.")
    choices = [heading(_("How many?")), _counts(app), heading(_("Of which kind?"))]
    look = Look.RAISED if entries else Look.PRIMARY
    return Screen(
        [*choices, *paged(app, "bestiary", entries, row)] if entries else [note(empty)],
        title=_("Bestiary"),
        dock=[Button(_("New kind of foe"), app.opener(new_kind), look=look)],
    )


def new_kind(app: TableApp, for_later: bool = False) -> Screen:
    """It is a draft until a button takes it. `for_later` leaves out the way to the table."""
    game = app.screens.encounter()
    foe, count = app.draft_or(game.blank(), _NEW), app.draft(_HowMany).count
    is_new = bool(foe.name.strip()) and not called(foe.name, app.campaign.bestiary)

    def kept() -> None:
        app.keep(game.blank(), _NEW)
        app.close()

    def brought() -> None:
        app.keep(game.blank(), _NEW)
        _added(app)

    keeping = add_kind(foe)
    bringing = add_new_foes(foe.but(name=foe_name(foe.name)), count, keep=is_new)
    keep = Button(
        _("Keep in the bestiary") if for_later else _("Only keep it"),
        partial(app.do, keeping, then=kept),
        why_not=objection(app, keeping),
        look=Look.PRIMARY if for_later else Look.RAISED,
    )
    bring = Button(
        _("Put {count} on the table").format(count=count),
        partial(app.do, bringing, then=brought),
        caption=_("and in the bestiary") if is_new else "",
        look=Look.PRIMARY,
    )
    return Screen(
        game.form(app, foe, lambda changed: app.keep(changed, _NEW)),
        title=_("New kind of foe"),
        figures=[not for_later and _counts(app)],
        dock=[keep if for_later else Grid([keep, bring])],
    )


def _added(app: TableApp) -> None:
    app.keep(_HowMany())
    app.close_all()
    show_newest(app)


def _counts(app: TableApp) -> Child:
    def choose(count: int) -> None:
        app.keep(_HowMany(count=count))

    count = app.draft(_HowMany).count
    typed = "" if count in _USUAL_COUNTS else number(count)
    other = Button(
        typed or "…",
        partial(ask_number, app, NumberQuestion(_("How many?"), count, choose, 1, MOST_AT_ONCE)),
        selected=bool(typed),
        spoken=_("Another number") + (typed and f": {typed}"),
    )
    return chips([Option(it, number(it)) for it in _USUAL_COUNTS], count, choose, extra=[other])
