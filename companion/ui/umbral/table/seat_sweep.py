"""A large foe's blow across several seats, who each defend on their own phone."""

from typing import Annotated

from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen, find
from companion.rules.umbral.actions.seats import AttackSeat, SweepSeats
from companion.rules.umbral.foe import Seat
from companion.ui.encounter.rows import set_open_foe
from companion.ui.forms.dock import MAIN_BUTTON, rule_link
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, toggles
from companion.ui.kit.i18n import _, number
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.sweep import foe_sweep


class _InReach(Frozen):
    seats: Annotated[tuple[int, ...], Lasts.ROLL] = ()


def seat_sweep(app: UmbralApp, foe_id: int) -> Screen:
    campaign = app.campaign
    width, drafted = find(campaign.foes, foe_id).size.side, app.draft(_InReach, foe_id).seats
    seats = [seat for seat in campaign.seats if seat.id in drafted][:width]
    chosen = tuple(seat.id for seat in seats)

    def option(seat: Seat) -> Option[int]:
        threshold = AttackSeat(foe=foe_id, seat=seat.id).preview(campaign).threshold
        beyond = seat.id not in chosen and len(chosen) == width
        against = _("against {number}").format(number=number(threshold))
        return Option(seat.id, named(seat.name), against, _("out of reach") if beyond else "")

    def toggle(seat_id: int) -> None:
        app.keep(_InReach(seats=tuple(sorted({*chosen} ^ {seat_id}))), foe_id)

    def swept() -> None:
        app.spend(_InReach, foe_id)
        set_open_foe(app, None)
        app.go("table")

    sweep = Button(
        _("Sweep"),
        lambda: app.do(SweepSeats(foe=foe_id, seats=chosen), then=swept),
        caption=", ".join(named(seat.name) for seat in seats),
        why_not="" if chosen else _("choose who is in them"),
        look=Look.PRIMARY,
        key=MAIN_BUTTON,
    )
    here = Button(_("On this phone"), app.opener(foe_sweep, foe_id), look=Look.RAISED)
    return Screen(
        [
            note(_("The blow crosses {width} squares. Who is in them?").format(width=width)),
            toggles([option(seat) for seat in campaign.seats], chosen, toggle),
            bool(campaign.characters) and here,
        ],
        title=_("Sweep"),
        actions=[rule_link(app, "size")],
        dock=[sweep],
    )
