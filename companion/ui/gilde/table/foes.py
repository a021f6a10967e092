"""Adding foes, editing them, and the bestiary."""

from dataclasses import dataclass
from functools import partial

from companion.rules.gilde.actions import foes
from companion.rules.gilde.creature import Foe, Who
from companion.rules.gilde.weapon import Weapon
from companion.rules.model import drop, find
from companion.ui.forms.numbers import NumberQuestion, ask_number, stepper
from companion.ui.forms.paging import paged
from companion.ui.gilde.app import GildeApp, change
from companion.ui.gilde.combat.weapons import weapon_row, weapons_heading
from companion.ui.gilde.phrases import joined, points_text, weapon_dice
from companion.ui.gilde.sheet.editors import (
    attribute_steppers,
    movement_stepper,
    skills_row,
    text_field,
)
from companion.ui.gilde.sheet.points import maximum_stepper
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading, item_row, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named


@dataclass(frozen=True)
class _Count:
    count: int = 1


def add(app: GildeApp) -> Screen:
    count, bestiary = app.draft(_Count).count, app.campaign.bestiary

    def bring(foe: Foe) -> None:
        change(app, foes.add_foes, foe=foe, count=count)
        app.keep(_Count())
        app.close()

    def invent() -> None:
        foe = Foe(name=_("Foe"), weapons=(Weapon(id=1, name=_("Weapon")),))
        change(app, foes.add_foes, foe=foe)
        app.close()
        app.open(edit, app.campaign.foes[-1].who)

    def row(foe: Foe) -> Widget:
        name = named(foe.name)
        dice = (weapon_dice(each, foe.modifier(each.style.attribute)) for each in foe.weapons)
        forget = icon_button(
            icon(Icon.DELETE),
            _("Take {name} out of the bestiary").format(name=name),
            partial(app.edit, lambda it: it.but(bestiary=drop(it.bestiary, foe.id))),
        )
        about = joined(points_text(foe), *dice)
        return item_row(list_row(name, about, partial(bring, foe), key=foe.id), forget)

    def recount(count: int) -> None:
        app.keep(_Count(count))

    return Screen(
        [
            bool(bestiary)
            and stepper(app, _("How many"), count, recount, low=1, high=foes.MAX_AT_ONCE),
            heading(_("Bestiary · tap to add")),
            not bestiary and note(_("Make a foe and keep it here, to bring it back any evening.")),
            *paged(app, "bestiary", bestiary, row),
        ],
        title=_("Add foes"),
        dock=[Button(_("New foe"), invent, look=Look.PRIMARY)],
    )


def edit(app: GildeApp, who: Who) -> Screen:
    foe = find(app.campaign.foes, who.id)

    def keep() -> None:
        change(app, foes.keep_in_bestiary, foe=foe)
        app.tell(_("{name} is in the bestiary.").format(name=named(foe.name)))

    def copy(count: int) -> None:
        change(app, foes.add_foes, foe=foe, count=count)
        app.close_all()

    question = NumberQuestion(_("How many more?"), 1, copy, 1, foes.MAX_AT_ONCE)
    buttons = [
        Button(_("More like this…"), partial(ask_number, app, question), look=Look.RAISED),
        Button(_("Keep in the bestiary"), keep, look=Look.RAISED),
    ]
    return Screen(
        [
            text_field(app, foe, "name", _("Name")),
            maximum_stepper(app, foe, "life"),
            maximum_stepper(app, foe, "guard"),
            weapons_heading(app, who),
            *(weapon_row(app, who, weapon) for weapon in foe.weapons),
            *attribute_steppers(app, foe),
            movement_stepper(app, foe),
            skills_row(app, who),
            text_field(app, foe, "notes", _("Notes"), lines=2),
        ],
        title=_("Foe"),
        dock=[Grid(buttons)],
    )
