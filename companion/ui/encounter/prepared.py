"""Prepared encounters: put together from the bestiary, and begun with one tap."""

from functools import partial

from companion.rules.edits import RemoveItem, add_item
from companion.rules.encounter.prepared import line_up, with_count
from companion.rules.encounter.table import MOST_AT_ONCE, Group, Prepared
from companion.rules.model import find, lookup
from companion.rules.refusal import why_not
from companion.ui.encounter.adding import new_kind
from companion.ui.encounter.deadliness import deadliness_card
from companion.ui.encounter.game import TableApp, foe_name, store, table_of
from companion.ui.encounter.rows import show_newest
from companion.ui.encounter.sharing import share_encounter
from companion.ui.forms.dock import roll_buttons
from companion.ui.forms.numbers import stepper
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child, Tap
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Later
from companion.ui.kit.lists import heading, item_row, link, list_row, sections
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import explain


def prepared_section(app: TableApp) -> list[Child]:
    table = table_of(app)

    def row(encounter: Prepared) -> Child:
        name, starting = _name(encounter), app.screens.encounter().start(encounter.id)
        label = _("Join in") if table.in_fight else _("Start")
        obstacle = _obstacle(app, encounter)
        start = not obstacle and Button(
            label,
            partial(app.do, starting, then=_started(app)),
            look=Look.RAISED,
            spoken=f"{label}: {name}",
        )
        groups = (f"{it.count} × {_kind_name(app, it)}" for it in encounter.groups)
        edit = app.opener(encounter_panel, encounter.id)
        about = obstacle or ", ".join(groups)
        return item_row(list_row(name, about, edit, key=f"prepared {encounter.id}"), start)

    new = link(_("+ encounter"), app.opener(encounter_panel, None), _("Prepare an encounter"))
    return [heading(_("Prepared encounters"), new), *paged(app, "prepared", table.prepared, row)]


def fight_notes(app: TableApp) -> list[Child]:
    """The notes of the encounters that are being fought."""
    table = table_of(app)
    return [note(it.notes) for it in table.prepared if it.id in table.begun and it.notes.strip()]


def encounter_panel(app: TableApp, encounter_id: int | None) -> Screen:
    """With no id it is a blank, which the first name, note or foe makes real."""
    table, game = table_of(app), app.screens.encounter()
    encounter = Prepared() if encounter_id is None else find(table.prepared, encounter_id)

    def made() -> None:
        app.replace_panel(encounter_panel, table_of(app).prepared[-1].id)

    def keep(changed: Prepared) -> None:
        if encounter_id is None:
            app.do(add_item(("prepared",), changed), then=made)
        else:
            store(app, ("prepared", encounter_id), encounter, changed)

    def count(entry: int, count: int) -> None:
        keep(with_count(table, encounter, entry, count))

    def group_row(group: Group) -> Child:
        kind, name = lookup(table.bestiary, group.entry), _kind_name(app, group)
        recount = partial(count, group.entry)
        if kind is None:
            gone = list_row(name, _("no longer in the bestiary"), key=f"gone {group.entry}")
            return item_row(gone, Button(_("Remove"), partial(recount, 0), tone=Tone.BAD))
        caption = game.numbers(kind)
        return stepper(app, name, group.count, recount, high=MOST_AT_ONCE, caption=caption)

    def kind_row(entry: int) -> Child:
        kind = find(table.bestiary, entry)
        plus, add = icon(Icon.PLUS, Tone.ACCENT, 20), partial(count, entry, 1)
        return list_row(foe_name(kind.name), game.numbers(kind), add, trailing=plus, key=entry)

    others = (kind.id for kind in table.bestiary if not encounter.count_of(kind.id))
    remove = partial(app.do, RemoveItem(path=("prepared", encounter.id)))
    end = [
        Field(_("Note"), encounter.notes, lambda it: keep(encounter.but(notes=it)), lines=2),
        heading(_("From the bestiary"), link(_("+ kind"), app.opener(new_kind, True))),
        *paged(app, "kinds", others, kind_row),
    ]
    return Screen(
        [
            *(() if encounter_id is None else deadliness_card(app, encounter_id)),
            Field(_("Name"), encounter.name, lambda name: keep(encounter.but(name=name))),
            *map(group_row, encounter.groups),
            Later([sections(end, padding=(0, 0))], key="end"),
        ],
        title=_name(encounter),
        actions=[
            not _obstacle(app, encounter)
            and icon_button(
                icon(Icon.SHARE), _("Share"), app.opener(share_encounter, encounter_id)
            ),
            encounter_id is not None and icon_button(icon(Icon.DELETE), _("Delete"), remove),
        ],
        dock=[_start_button(app, encounter)],
    )


def _start_button(app: TableApp, encounter: Prepared) -> Child:
    game = app.screens.encounter()
    starting, joins = game.start(encounter.id), table_of(app).in_fight
    return roll_buttons(
        app,
        _("Join the fight") if joins else _("Start the fight"),
        starting,
        why_not=_obstacle(app, encounter),
        then=_started(app),
        rolls_dice=game.start_rolls_dice,
    )


def _obstacle(app: TableApp, encounter: Prepared) -> str:
    refusal = why_not(partial(line_up, table_of(app), encounter))
    return explain(refusal) if refusal else ""


def _started(app: TableApp) -> Tap:
    def started() -> None:
        app.go("table")
        show_newest(app)

    return started


def _name(encounter: Prepared) -> str:
    return encounter.name.strip() or _("Encounter")


def _kind_name(app: TableApp, group: Group) -> str:
    return foe_name((lookup(table_of(app).bestiary, group.entry) or group).name)
