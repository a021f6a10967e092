"""Where a thing that search has found is shown, by the list that holds it."""

from collections.abc import Callable, Mapping

from companion.rules.umbral.belongings import Belonging, Shelf
from companion.ui.encounter.bestiary import kind_panel
from companion.ui.encounter.prepared import encounter_panel
from companion.ui.encounter.seats import seat_panel
from companion.ui.engine.games import SHEET_TAB
from companion.ui.kit.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.impulses.bonds import bond_editor, flaw_editor
from companion.ui.umbral.prayer.errands import errand
from companion.ui.umbral.prayer.page import saved_prayer
from companion.ui.umbral.runes.designs import design_editor
from companion.ui.umbral.runes.object_editor import object_editor
from companion.ui.umbral.runes.works import work_editor
from companion.ui.umbral.sheet.belongings import feat_editor, gear_editor, path_editor
from companion.ui.umbral.sheet.weapons import weapon_editor
from companion.ui.umbral.spells.bindings import binding_editor
from companion.ui.umbral.spells.pages import saved_spell
from companion.ui.umbral.table.foe_panel import foe_panel

_PANELS: Mapping[str, Callable[[UmbralApp, int], Screen]] = {
    "weapons": weapon_editor,
    "spells": saved_spell,
    "prayers": saved_prayer,
    "errands": errand,
    "designs": design_editor,
    "gear": gear_editor,
    "feats": feat_editor,
    "paths": path_editor,
    "bonds": bond_editor,
    "flaws": flaw_editor,
    "bindings": binding_editor,
    "works": work_editor,
    "foes": foe_panel,
    "bestiary": kind_panel,
    "prepared": encounter_panel,
    "seats": seat_panel,
}


def show(app: UmbralApp, field: str, item_id: int) -> None:
    if field in _PANELS:
        app.open(_PANELS[field], item_id)
    elif field == "objects":
        app.open(object_editor, Belonging(shelf=Shelf.OBJECTS, id=item_id))
    else:
        app.go(SHEET_TAB)
