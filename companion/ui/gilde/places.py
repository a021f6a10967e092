"""Where a thing that search has found is shown, by the list that holds it."""

from companion.rules.gilde.creature import Side, Who
from companion.ui.encounter.bestiary import kind_panel
from companion.ui.encounter.prepared import encounter_panel
from companion.ui.encounter.seats import seat_panel
from companion.ui.engine.games import SHEET_TAB
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.table.fighter import fighter

_PANELS = {"bestiary": kind_panel, "prepared": encounter_panel, "seats": seat_panel}


def show(app: GildeApp, field: str, item_id: int) -> None:
    if field == "foes":
        app.open(fighter, Who(side=Side.FOES, id=item_id))
    elif field in _PANELS:
        app.open(_PANELS[field], item_id)
    else:
        app.go("spells" if field == "spells" else SHEET_TAB)
