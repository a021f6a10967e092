"""The table's own kinds of foe, from which any number come in one step."""

from dataclasses import dataclass
from functools import partial

from companion.rules.model import add, drop, find, put
from companion.rules.umbral.actions.encounter import MOST_AT_ONCE, add_foes
from companion.rules.umbral.foe import Foe
from companion.ui.forms.numbers import NumberQuestion
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child, Tap
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Row, card
from companion.ui.kit.lists import heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.rolling.choices import number_chips
from companion.ui.umbral.table.foe_form import foe_form, foe_numbers

_USUAL_COUNTS = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True)
class _HowMany:
    count: int = 1


def bestiary(app: UmbralApp) -> Screen:
    def new() -> None:
        app.edit(lambda campaign: campaign.but(bestiary=add(campaign.bestiary, Foe())))
        app.open(_entry, app.campaign.bestiary[-1].id)

    def row(foe: Foe) -> Child:
        name = _kind_name(foe)
        edit = icon_button(
            icon(Icon.EDIT), _("Edit {name}").format(name=name), app.opener(_entry, foe.id)
        )
        return Row([list_row(name, foe_numbers(foe), _adder(app, foe)), edit], gap=0, key=foe.id)

    entries = app.campaign.bestiary
    empty = _("Your bestiary is empty. Each foe you make is kept here for later fights.")
    choices = [heading(_("How many?")), _counts(app), heading(_("Of which kind?"))]
    return Screen(
        [*choices, *paged(app, "bestiary", entries, row)] if entries else [card(note(empty))],
        title=_("Bestiary"),
        dock=[Button(_("New kind of foe"), new, look=Look.RAISED if entries else Look.PRIMARY)],
    )


def _kind_name(foe: Foe) -> str:
    return foe.name.strip() or _("Foe")


def _counts(app: UmbralApp) -> Child:
    def choose(count: int) -> None:
        app.keep(_HowMany(count))

    question = NumberQuestion(_("How many?"), app.draft(_HowMany).count, choose, 1, MOST_AT_ONCE)
    return number_chips(app, _USUAL_COUNTS, question)


def _adder(app: UmbralApp, foe: Foe) -> Tap:
    def added() -> None:
        app.keep(_HowMany())
        app.close_all()

    adding = partial(add_foes, foe=foe.but(name=_kind_name(foe)), count=app.draft(_HowMany).count)
    return partial(app.do, adding, then=added)


def _entry(app: UmbralApp, foe_id: int) -> Screen:
    foe, count = find(app.campaign.bestiary, foe_id), app.draft(_HowMany).count

    def store(changed: Foe, field: str) -> None:
        app.edit(
            lambda campaign: campaign.but(bestiary=put(campaign.bestiary, changed)),
            merge=("bestiary", foe_id, field),
        )

    def delete() -> None:
        app.edit(lambda campaign: campaign.but(bestiary=drop(campaign.bestiary, foe_id)))

    label = _("Put {count} on the table")
    return Screen(
        foe_form(app, foe, store, autofocus=not foe.name),
        title=_kind_name(foe),
        actions=[icon_button(icon(Icon.DELETE, Tone.BAD), _("Delete"), delete)],
        figures=[_counts(app)],
        dock=[Button(label.format(count=count), _adder(app, foe), look=Look.PRIMARY)],
    )
