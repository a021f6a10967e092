"""The scene code, which the players scan from the game master's phone."""

from functools import partial

from companion.play.transfer import SCENE, Piece, scene_of
from companion.rules.command import Together
from companion.rules.edits import set_fields
from companion.ui.encounter.game import TableApp, foe_name, table_of
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, toggles
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note


def code_button(app: TableApp) -> Button:
    return Button(_("Show code"), app.opener(scene_code), look=Look.RAISED)


def scene_code(app: TableApp) -> Screen:
    from companion.ui.data.share import piece_screen

    record = app.session.record
    about = _("It holds the house rules, the scene, the round and the foes who stand.")
    return piece_screen(
        app,
        Piece(record.game, SCENE, scene_of(record)),
        [note(about), note(app.screens.encounter().told()), *_secrets(app)],
    )


def _secrets(app: TableApp) -> list[Child]:
    foes = [foe for foe in table_of(app).foes if foe.tracked and not foe.is_down]
    if not (foes and app.screens.encounter().tells_numbers):
        return []
    told = [foe.id for foe in foes if not foe.secret]

    def flip(foe_id: int) -> None:
        app.do(set_fields(("foes", foe_id), secret=foe_id in told))

    everyone = Together(
        commands=tuple(set_fields(("foes", foe.id), secret=bool(told)) for foe in foes)
    )
    options = [
        Option(foe.id, foe_name(foe.name), _("hidden") if foe.secret else _("told")) for foe in foes
    ]
    return [
        heading(
            _("Whose numbers are in it"),
            link(_("hide all") if told else _("tell all"), partial(app.do, everyone)),
        ),
        toggles(options, told, flip),
    ]
