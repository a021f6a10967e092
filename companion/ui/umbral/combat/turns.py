"""Who has used what in this round."""

from collections.abc import Iterator

from companion.rules.edits import set_fields
from companion.rules.umbral.character import Character
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.turn import Turn
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import NP_, _
from companion.ui.kit.layout import Grid
from companion.ui.umbral.app import UmbralApp

_PARTS = {
    "acted": NP_("turn", "Action"),
    "moved": NP_("turn", "Movement"),
    "responded": NP_("turn", "Response"),
}


def turn_notes(turn: Turn) -> Iterator[str]:
    if used := [_(word) for field, word in _PARTS.items() if getattr(turn, field)]:
        yield _("used: {parts}").format(parts=", ".join(used))
    marks = {
        _("Charging"): turn.charged,
        _("Helped"): turn.helped,
        _("Holding"): turn.holding is not None,
        _("Guarding"): turn.guarding is not None,
    }
    yield from (word for word, marked in marks.items() if marked)


def set_turn(app: UmbralApp, whose: Character | Foe, **changes: object) -> None:
    kind = "foes" if isinstance(whose, Foe) else "characters"
    app.do(set_fields((kind, whose.id, "turn"), **changes))


def turn_toggles(app: UmbralApp, whose: Character | Foe) -> Grid:
    def toggle(field: str) -> Button:
        used = getattr(whose.turn, field)
        return Button(
            _(_PARTS[field]),
            lambda: set_turn(app, whose, **{field: not used}),
            caption=_("used") if used else _("still to use"),
            selected=used,
        )

    return Grid([toggle(field) for field in _PARTS])
