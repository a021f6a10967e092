"""The carving that is being prepared at the forge."""

from collections.abc import Hashable

from companion.rules.model import lookup
from companion.rules.umbral.actions.rune import Carve
from companion.rules.umbral.rune import Family, Fate, Function, Inscription, Material, Rune
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.readout import make_room
from companion.ui.umbral.runes.bench import Bench

RUNES_TAB = "runes"


def first_inscription(family: Family = Family.KHORN) -> Inscription:
    return Inscription(material=Material.IRON, runes=(Rune(family=family, function=Function.SARR),))


def current(app: UmbralApp) -> Carve:
    """The draft, without a weapon or an object that has since left the sheet."""
    hero = app.character
    own = hero.own_families if hero else ()
    carve = app.draft_or(Carve(who=app.who, inscription=first_inscription(*own[:1])))
    if hero is None:
        return carve
    weapon, thing = lookup(hero.weapons, carve.weapon), lookup(hero.objects, carve.object)
    return carve.but(
        weapon=weapon.id if weapon else None,
        object=thing.id if thing and thing.fate is Fate.SAVED else None,
    )


def change(app: UmbralApp, **changes: object) -> None:
    app.keep(current(app).but(**changes))


def aim(app: UmbralApp, **target: object) -> None:
    """Choose what is carved: a `weapon`, a `new_weapon`, an `object`, or else a new object."""
    change(app, **{"weapon": None, "new_weapon": None, "object": None, **target})


def take_to_forge(app: UmbralApp, inscription: Inscription) -> None:
    """A design's name is offered as the object's."""
    bare = inscription.but(id=0, name="", notes="")
    change(app, inscription=bare, name=inscription.name, threshold=None)
    app.go(RUNES_TAB)


def forge_bench(app: UmbralApp) -> Bench:
    def write(inscription: Inscription, _merge: Hashable) -> None:
        make_room(app)
        change(app, inscription=inscription, threshold=None)

    return Bench(app, lambda: current(app).inscription, write, at_forge=True)
