"""Typing in the initiative that the seats call out: one tap each."""

from functools import partial

from companion.rules.gilde.actions.turns import SetInitiative
from companion.rules.gilde.creature import Seat
from companion.rules.refusal import Reason, Refusal
from companion.ui.encounter.seats import seat_emblem
from companion.ui.forms.numbers import NumberQuestion, ask_number
from companion.ui.gilde.app import GildeApp
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.layout import Grid, Row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style
from companion.ui.kit.words import named

_USUAL = range(1, 24)


def waiting_seats(app: GildeApp) -> list[Seat]:
    return [seat for seat in app.campaign.seats if not app.campaign.is_fighting(seat.who)]


def initiative_button(app: GildeApp) -> Child:
    names = ", ".join(named(seat.name) for seat in waiting_seats(app))
    opens = app.opener(seat_initiative, ())
    return bool(names) and Button(_("Type their initiative"), opens, caption=names)


def seat_initiative(app: GildeApp, skipped: tuple[int, ...]) -> Screen:
    """It asks for each seat that is not in the order, and closes after the last."""
    waiting = [seat for seat in waiting_seats(app) if seat.id not in skipped]
    if not waiting:
        raise Refusal(Reason.GONE)
    seat, later = waiting[0], ", ".join(named(each.name) for each in waiting[1:])

    def write(initiative: int) -> None:
        app.do(SetInitiative(who=seat.who, initiative=initiative))

    title = pgettext("gilde", "Initiative")
    other = Button(
        "…",
        partial(ask_number, app, NumberQuestion(title, None, write)),
        look=Look.SEGMENT,
        spoken=_("Another number"),
    )
    keys = [Button(number(it), partial(write, it), look=Look.SEGMENT) for it in _USUAL]
    skip = partial(app.replace_panel, seat_initiative, (*skipped, seat.id))
    return Screen(
        [
            Row(
                [seat_emblem(app, seat, 48), Text(named(seat.name), Style.HEADLINE, grow=1)], gap=12
            ),
            bool(later) and note(_("Then: {names}").format(names=later)),
        ],
        title=title,
        dock=[Grid([*keys, other], columns=6), Button(_("Not in this fight"), skip)],
    )
