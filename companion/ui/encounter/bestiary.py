"""Editing a kind of foe, and keeping one that is on the table."""

from functools import partial

from companion.rules.encounter.bestiary import (
    ForgetKind,
    KeepAsNewKind,
    UpdateKind,
    entry_for,
    matches,
)
from companion.rules.encounter.foes import CopyFoe
from companion.rules.encounter.table import MOST_AT_ONCE, Foe
from companion.rules.model import find
from companion.ui.encounter.game import TableApp, foe_name, objection, store, table_of
from companion.ui.encounter.rows import show_newest
from companion.ui.encounter.sharing import share_kind
from companion.ui.forms.numbers import NumberQuestion, ask_number
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note


def kind_panel(app: TableApp, entry: int) -> Screen:
    kind = find(table_of(app).bestiary, entry)
    form = app.screens.encounter().form(app, kind, partial(store, app, ("bestiary", entry), kind))
    forget = partial(app.do, ForgetKind(entry=entry))
    return Screen(
        form,
        title=foe_name(kind.name),
        actions=[
            icon_button(icon(Icon.SHARE), _("Share"), app.opener(share_kind, entry)),
            icon_button(icon(Icon.DELETE), _("Delete"), forget),
        ],
    )


def kind_section(app: TableApp, foe: Foe) -> list[Child]:
    """For a foe on the table. Each button names the entry that it writes."""
    table = table_of(app)
    entry = entry_for(table, foe)
    is_kept = entry is not None and matches(entry, foe)
    keeping = KeepAsNewKind(foe=foe.id)
    keep = Button(
        _("Keep as a new kind") if entry else _("Keep in the bestiary"),
        partial(app.do, keeping),
        caption=keeping.name(table),
        why_not=objection(app, keeping),
        look=Look.RAISED,
    )
    update = entry is not None and Button(
        _("Update the bestiary"),
        partial(app.do, UpdateKind(entry=entry.id, foe=foe.id)),
        caption=_("replaces {name}").format(name=foe_name(entry.name)),
        look=Look.RAISED,
    )
    kept = entry and _("{name} is in the bestiary.").format(name=foe_name(entry.name))
    return [
        heading(_("Bestiary")),
        note(kept) if kept and is_kept else Grid([update, keep]),
        Button(_("More like this…"), partial(_ask_how_many, app, foe.id), look=Look.RAISED),
    ]


def _ask_how_many(app: TableApp, foe_id: int) -> None:
    def copied() -> None:
        app.close_all()
        show_newest(app)

    def copy(count: int) -> None:
        app.do(CopyFoe(foe=foe_id, count=count), then=copied)

    ask_number(app, NumberQuestion(_("How many more?"), 1, copy, 1, MOST_AT_ONCE))
