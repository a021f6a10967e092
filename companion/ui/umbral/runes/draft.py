"""The carving that is being prepared at the forge."""

from companion.rules.model import Frozen, lookup
from companion.rules.umbral.actions.rune import Carve
from companion.rules.umbral.rune import Fate, Inscription, Rune, first_inscription
from companion.ui.umbral.app import UmbralApp

RUNES_TAB = "runes"


class Spare(Frozen):
    """The runes that a smaller number cut off. A greater one brings them back."""

    runes: tuple[Rune, ...] = ()


def chosen(app: UmbralApp, design: int | None = None) -> Carve:
    """The forge's draft, or that of a design, without what has since left the sheet."""
    hero = app.character
    first = Carve(inscription=first_inscription(*(hero.own_families[:1] if hero else ())))
    carve = app.draft_or(first, design).but(who=app.who, design=design)
    if hero is None:
        return carve
    weapon, thing = lookup(hero.weapons, carve.weapon), lookup(hero.objects, carve.object)
    if carve.weapon and weapon is None:
        return carve.but(weapon=None)
    if carve.object and not (thing and thing.fate is Fate.SAVED):
        return carve.but(object=None)
    return carve


def current(app: UmbralApp, design: int | None = None) -> Carve:
    return chosen(app, design).resumed(app.character)


def change(app: UmbralApp, design: int | None = None, /, **changes: object) -> None:
    app.keep(chosen(app, design).but(**changes), design)


def aim(app: UmbralApp, design: int | None = None, /, **target: object) -> None:
    """Choose what is carved: a `weapon`, a `new_weapon`, an `object` or a `new_object`."""
    nothing = {"weapon": None, "new_weapon": None, "object": None, "new_object": False}
    change(app, design, **(nothing | target))


def take_to_forge(app: UmbralApp, inscription: Inscription) -> None:
    """A design's name is offered as the object's."""
    bare = inscription.but(id=0, name="", notes="")
    change(app, inscription=bare, name=inscription.name, threshold=None)
    app.keep(Spare())
    app.go(RUNES_TAB)
