"""Who sits at the table: this phone's characters, and seats for those on other phones."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from companion.rules.edits import set_fields
from companion.rules.encounter.seats import AddSeat, RemoveSeat
from companion.rules.encounter.table import Seat
from companion.rules.model import Frozen, Name, find
from companion.ui.encounter.game import TableApp, objection, table_of
from companion.ui.kit.base import Child, Tap, Widget
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.emblem import Emblem
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Grid
from companion.ui.kit.lists import chevron, heading, link, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named

_IN_A_ROW = 4


class _NewSeat(Frozen):
    name: Name = ""


def seat_emblem(app: TableApp, seat: Seat, size: int = 32) -> Emblem:
    """Its colours go on from those of the characters."""
    table = table_of(app)
    return Emblem(seat.name, len(table.characters) + table.seats.index(seat), size=size)


@dataclass(frozen=True, kw_only=True)
class Person:
    emblem: Emblem
    on_tap: Tap
    key: str
    lines: Sequence[str] = ()
    spoken: str = ""
    chosen: bool = False


def people(persons: Sequence[Person]) -> Child:
    """Emblems in a row, with blank lines under some so that all stand level."""
    height = max((len(each.lines) for each in persons), default=0)
    buttons = [_button(each, height) for each in persons]
    return bool(buttons) and Grid(buttons, columns=_IN_A_ROW, gap=2, key=persons[0].key)


def _button(person: Person, height: int) -> Button:
    name, lines = named(person.emblem.name), [*person.lines, *["\u00a0"] * height][:height]
    small = tuple(Span(f"\n{line}", Style.CAPTION, Tone.MUTED) for line in lines)
    words = Text(name, Style.LEGEND, then=small, centred=True)
    return Button(
        name,
        person.on_tap,
        caption=", ".join(person.lines),
        look=Look.ROW if person.chosen else Look.PLAIN,
        selected=person.chosen or None,
        face=Column([person.emblem, words], gap=2, centred=True),
        padding=(2, 3),
        spoken=person.spoken,
        grow=1,
        key=person.key,
    )


def seats_link(app: TableApp) -> Button:
    return link(_("+ seat"), app.opener(seats), _("Seats"))


def seats(app: TableApp) -> Screen:
    name = app.draft(_NewSeat).name
    adding = AddSeat(name=name)
    add = partial(app.do, adding, then=lambda: app.keep(_NewSeat()))

    def row(seat: Seat) -> Widget:
        edit = app.opener(seat_panel, seat.id)
        picture = seat_emblem(app, seat)
        return list_row(
            named(seat.name), "", edit, picture=picture, trailing=chevron(), key=seat.id
        )

    return Screen(
        [
            Field(
                _("Name"),
                name,
                lambda typed: app.keep(_NewSeat(name=typed)),
                autofocus=not table_of(app).seats,
                on_submit=add,
            ),
            note(_("A seat is a player who keeps their sheet on their own phone.")),
            *map(row, table_of(app).seats),
        ],
        title=_("Seats"),
        dock=[Button(_("Add the seat"), add, why_not=objection(app, adding), look=Look.PRIMARY)],
    )


def numbers_heading(app: TableApp, seat_id: int, untyped: Frozen | None) -> Child:
    """`untyped` are the numbers that stand in, for a seat whose own happen to be the same."""
    confirm = untyped is not None and link(
        _("these are right"), partial(app.do, set_fields(("seats", seat_id), numbers=untyped))
    )
    return heading(_("To tell how deadly a fight is"), confirm)


def seat_panel(app: TableApp, seat_id: int) -> Screen:
    seat, path = find(table_of(app).seats, seat_id), ("seats", seat_id)

    def rename(name: str) -> None:
        app.do(set_fields(path, name=name), merge=(path, "name"))

    remove = partial(app.do, RemoveSeat(seat=seat_id))
    return Screen(
        [Field(_("Name"), seat.name, rename), *app.screens.encounter().seat_form(app, seat)],
        title=_("Seat"),
        actions=[icon_button(icon(Icon.DELETE), _("Delete"), remove)],
    )
