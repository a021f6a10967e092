"""What the table keeps track of and the rules leave alone: gear, feats, paths, notes, burdens."""

from typing import TypeVar

from companion.rules.model import find
from companion.rules.umbral.traits import MOST_LEVEL, Gear, Note, Path
from companion.ui.forms.numbers import counter, stepper
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import N_, _
from companion.ui.kit.layout import Grid, Row
from companion.ui.kit.lists import heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.sheet.editing import Listed, count_stepper, setter
from companion.ui.umbral.sheet.summary import encumbrance_note, item_label, shortened

EntryT = TypeVar("EntryT", Gear, Note, Path)

_KINDS = {"gear": N_("Gear"), "feats": N_("Feat"), "paths": N_("Path")}


def gear(app: UmbralApp) -> Screen:
    listed = Listed(app, "gear", Gear)

    def row(item: Gear) -> Child:
        name = named(item.name)
        edit = app.opener(_editor, listed, item.id)
        keys = counter(app, name, item.count, listed.setter(item, "count"))
        return Row([list_row(name, shortened(item.notes), edit), Row(keys, gap=0)], key=item.id)

    return Screen(
        [
            _encumbrance(app),
            not listed.items and note(_("Nothing carried yet.")),
            *paged(app, "gear", listed.items, row),
        ],
        title=_("Gear"),
        dock=[_add_button(listed, _("Add gear"))],
    )


def feats_and_paths(app: UmbralApp) -> Screen:
    feats, paths = Listed(app, "feats", Note), Listed(app, "paths", Path)
    return Screen(
        [
            *_rows(feats, _("Feats")),
            *_rows(paths, _("Paths")),
            note(_("The rules do not say what feats and paths do: note it with each one.")),
        ],
        title=_("Feats and paths"),
        dock=[Grid([_add_button(feats, _("Add a feat")), _add_button(paths, _("Add a path"))])],
    )


def notes(app: UmbralApp) -> Screen:
    text = Field(_("Notes"), app.hero.notes, setter(app, "notes"), lines=10)
    return Screen([text], title=_("Notes"))


def burdens(app: UmbralApp) -> Screen:
    return Screen(
        [
            count_stepper(app, _("Corruption"), "corruption", _("a hungry object adds 1 a use")),
            _encumbrance(app),
            note(_("The rules do not say what these two do. Your table does.")),
        ],
        title=_("Corruption and encumbrance"),
    )


def _encumbrance(app: UmbralApp) -> Widget:
    caption = encumbrance_note(app.hero) or _("each Vohr rune takes off 1")
    return count_stepper(app, _("Encumbrance"), "encumbrance", caption)


def _rows(listed: Listed[EntryT], title: str) -> list[Child]:
    def row(item: EntryT) -> Child:
        edit = listed.app.opener(_editor, listed, item.id)
        key = f"{listed.field} {item.id}"
        return list_row(item_label(item), shortened(item.notes), edit, key=key)

    rows: list[Child] = paged(listed.app, listed.field, listed.items, row)
    return [bool(listed.items) and heading(title), *rows]


def _add_button(listed: Listed[EntryT], label: str) -> Button:
    def add() -> None:
        listed.app.open(_editor, listed, listed.add(), new=True)

    return Button(label, add, look=Look.OUTLINED)


def _editor(app: UmbralApp, listed: Listed[EntryT], item_id: int, *, new: bool = False) -> Screen:
    item = find(listed.items, item_id)
    numbers: list[Child] = []
    if isinstance(item, Gear):
        numbers = [stepper(app, _("How many"), item.count, listed.setter(item, "count"))]
    if isinstance(item, Path):
        level = listed.setter(item, "level")
        numbers = [stepper(app, _("Level"), item.level, level, high=MOST_LEVEL)]
    return Screen(
        [
            Field(
                _("Name"),
                item.name,
                listed.setter(item, "name"),
                autofocus=new,
                on_submit=app.close,
            ),
            *numbers,
            Field(_("Notes"), item.notes, listed.setter(item, "notes"), lines=3),
        ],
        title=item.name.strip() or _(_KINDS[listed.field]),
        actions=[listed.delete_button(item)],
        dock=[Button(_("Done"), app.close, look=Look.PRIMARY)],
    )
