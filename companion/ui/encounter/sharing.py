"""The codes of a kind of foe and of a prepared encounter, for another game master."""

from companion.play.transfer import ENCOUNTER, FOE, Piece
from companion.rules.encounter.handing import packed_encounter
from companion.rules.model import Frozen, find
from companion.ui.encounter.game import TableApp, table_of
from companion.ui.kit.i18n import _
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note


def share_kind(app: TableApp, entry: int) -> Screen:
    return _shared(app, FOE, find(table_of(app).bestiary, entry).but(id=0))


def share_encounter(app: TableApp, encounter_id: int) -> Screen:
    table = table_of(app)
    return _shared(app, ENCOUNTER, packed_encounter(table, find(table.prepared, encounter_id)))


def _shared(app: TableApp, kind: str, value: Frozen) -> Screen:
    from companion.ui.data.share import piece_screen

    warning = note(_("It is for another game master: it holds every number and note."))
    return piece_screen(app, Piece(app.session.record.game, kind, value), [warning])
