"""Changing a runed object on the sheet: as it was written, or as it really speaks."""

from collections.abc import Hashable

from companion.rules.model import find, put
from companion.rules.umbral.objects import RunedObject
from companion.rules.umbral.rune import Inscription
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.runes.bench import Bench


def change_object(
    app: UmbralApp, object_id: int, merge: Hashable = None, **changes: object
) -> None:
    objects = put(app.hero.objects, find(app.hero.objects, object_id).but(**changes))
    app.edit_character(
        lambda hero: hero.but(objects=objects), merge and ("object", object_id, merge)
    )


def written(app: UmbralApp, object_id: int) -> Bench:
    def thing() -> RunedObject:
        return find(app.hero.objects, object_id)

    def write(changed: Inscription, merge: Hashable) -> None:
        says = thing().says if len(thing().says) == len(changed.runes) else ()
        change_object(app, object_id, merge, inscription=changed, says=says)

    return Bench(app, lambda: thing().inscription, write)


def spoken(app: UmbralApp, object_id: int) -> Bench:
    """What a lying object really says. The inscription stays as the smith meant it."""

    def thing() -> RunedObject:
        return find(app.hero.objects, object_id)

    def read() -> Inscription:
        meant, says = thing().inscription, thing().says
        return meant.but(runes=says) if len(says) == len(meant.runes) else meant

    def write(changed: Inscription, merge: Hashable) -> None:
        differs = changed.runes != thing().inscription.runes
        change_object(app, object_id, merge, says=changed.runes if differs else ())

    return Bench(app, read, write, resizable=False)
