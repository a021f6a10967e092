"""How runes were made and came out: for the table to correct, or to enter those it has found."""

from collections.abc import Callable

from companion.rules.edits import add_item, of_character, set_fields
from companion.rules.model import find
from companion.rules.umbral.actions.objects import SetFate
from companion.rules.umbral.belongings import Belonging
from companion.rules.umbral.carving import Carving
from companion.rules.umbral.objects import RunedObject
from companion.rules.umbral.rune import Fate, first_inscription
from companion.ui.forms.dock import MAIN_BUTTON
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.runes.bench import Bench, Found, Written, carving_of
from companion.ui.umbral.runes.inscription import finish, materials, slate
from companion.ui.umbral.runes.names import rune_names


def how_it_was_made(app: UmbralApp, belonging: Belonging) -> Screen:
    who = app.hero.id
    return Screen(
        _making(
            app,
            Written(belonging=belonging),
            carving_of(app, belonging),
            lambda fate: app.do(SetFate(who=who, belonging=belonging, fate=fate)),
            lambda on: app.do(set_fields(belonging.carving_path(who), hungry=on)),
        ),
        title=_("How it was made"),
        dock=[Button(_("Done"), app.close, look=Look.PRIMARY)],
    )


def enter_found(app: UmbralApp, weapon_id: int | None = None) -> None:
    app.keep(RunedObject(inscription=first_inscription()))
    app.open(found, weapon_id)


def found(app: UmbralApp, weapon_id: int | None) -> Screen:
    """A new object, or runes for a weapon. Nothing is on the sheet until it is added."""
    bench, sheet = Found(), of_character(app.hero.id)
    thing = bench.thing(app)
    weapon = None if weapon_id is None else find(app.hero.weapons, weapon_id)
    usual_name = rune_names(thing.inscription.runes)

    def add() -> None:
        if weapon:
            app.do(set_fields((*sheet, "weapons", weapon.id), carving=thing.carving))
        else:
            app.do(add_item((*sheet, "objects"), thing.but(name=thing.name.strip() or usual_name)))
        app.close()

    return Screen(
        [
            not weapon
            and Field(
                _("Name"), thing.name, lambda it: app.keep(thing.but(name=it)), hint=usual_name
            ),
            slate(app, bench),
            *_making(
                app,
                bench,
                thing,
                lambda fate: app.keep(thing.as_fated(fate)),
                lambda on: app.keep(thing.but(hungry=on)),
            ),
        ],
        title=named(weapon.name) if weapon else _("Runed object"),
        dock=[Button(_("Add"), add, look=Look.PRIMARY, key=MAIN_BUTTON)],
    )


def _making(
    app: UmbralApp,
    bench: Bench,
    carving: Carving,
    on_fate: Callable[[Fate], object],
    on_hunger: Callable[[bool], object],
) -> list[Child]:
    return [
        heading(_("How it came out")),
        chips([Option(fate, say(fate)) for fate in Fate], carving.fate, on_fate, columns=3),
        switch(_("Hungry"), carving.hungry, on_hunger),
        heading(_("Material")),
        materials(app, bench),
        heading(_("Workmanship")),
        *finish(app, bench),
    ]
