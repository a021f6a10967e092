"""The few numbers that say how deadly a fight is for a seat."""

from functools import partial

from companion.rules.edits import set_fields
from companion.rules.gilde.creature import Seat, SeatNumbers
from companion.rules.gilde.traits import MAX_MODIFIER
from companion.rules.gilde.weapon import MAX_DICE, Weapon
from companion.ui.encounter.seats import numbers_heading
from companion.ui.forms.numbers import stepper
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.phrases import die_name, weapon_dice
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _

_SIDES = (4, 6, 8, 10, 12, 20)


def seat_numbers(seat: Seat) -> str:
    typed = seat.numbers or SeatNumbers()
    dice = weapon_dice(Weapon(count=typed.count, sides=typed.sides), typed.bonus)
    return _("{life} LP · {guard} DP · {dice}").format(
        life=typed.life, guard=typed.guard, dice=dice
    )


def seat_form(app: GildeApp, seat: Seat) -> list[Child]:
    path, typed = ("seats", seat.id), seat.numbers or SeatNumbers()

    def put(field: str, value: int) -> None:
        app.do(set_fields(path, numbers=typed.but(**{field: value})), merge=(path, field))

    def modifier(field: str, label: str) -> Child:
        value, change = getattr(typed, field), partial(put, field)
        return stepper(app, label, value, change, low=-MAX_MODIFIER, high=MAX_MODIFIER)

    return [
        numbers_heading(app, seat.id, None if seat.numbers else typed),
        stepper(app, _("Maximum LP"), typed.life, partial(put, "life"), low=1),
        stepper(app, _("Maximum DP"), typed.guard, partial(put, "guard")),
        stepper(app, _("Damage dice"), typed.count, partial(put, "count"), low=1, high=MAX_DICE),
        chips([Option(it, die_name(it)) for it in _SIDES], typed.sides, partial(put, "sides")),
        modifier("bonus", _("Added to damage")),
        modifier("initiative", _("Added to initiative")),
    ]
