"""A seat's size, and the few numbers that say how deadly a fight is for it."""

from functools import partial

from companion.rules.edits import set_fields
from companion.rules.umbral.foe import Seat, SeatNumbers
from companion.rules.umbral.size import Size
from companion.ui.encounter.seats import numbers_heading
from companion.ui.forms.fold import fold
from companion.ui.forms.numbers import stepper
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, signed
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say

_MOST = 999


def seat_numbers(seat: Seat) -> str:
    typed = seat.numbers or SeatNumbers()
    words = _("Stamina {stamina} · attack {attack} · potency {potency} · defend {defence}")
    return words.format(
        stamina=typed.stamina,
        attack=signed(typed.attack_bonus),
        potency=typed.potency,
        defence=signed(typed.defence_bonus),
    )


def seat_form(app: UmbralApp, seat: Seat) -> list[Child]:
    path, typed = ("seats", seat.id), seat.numbers or SeatNumbers()

    def put(field: str, value: int) -> None:
        app.do(set_fields(path, numbers=typed.but(**{field: value})), merge=(path, field))

    def count(field: str, label: str, low: int, caption: str = "") -> Child:
        value, change = getattr(typed, field), partial(put, field)
        return stepper(app, label, value, change, low=low, high=_MOST, caption=caption)

    def resize(size: Size) -> None:
        app.do(set_fields(path, size=size))

    def sizes() -> list[Child]:
        options = [Option(size, say(size)) for size in Size]
        return [chips(options, seat.size, resize), note(_("The large are harder to mob."))]

    return [
        *fold(app, "seat size", _("Size"), say(seat.size), sizes),
        numbers_heading(app, seat.id, None if seat.numbers else typed),
        count("stamina", _("Full stamina"), 1),
        count("attack_bonus", _("Bonus to attack"), -99, _("attribute + trade")),
        count("potency", _("Potency"), 0),
        count("defence_bonus", _("Bonus to defend"), -99, _("Dexterity + protection")),
    ]
