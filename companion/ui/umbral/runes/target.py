"""What the runes are carved on."""

from functools import partial
from typing import TypeVar

from companion.rules.model import lookup
from companion.rules.umbral.actions.rune import Carve
from companion.rules.umbral.combat import POTENCY, Weapon, WeaponKind
from companion.rules.umbral.rune import Fate
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.runes import draft
from companion.ui.umbral.runes.names import object_name

T = TypeVar("T")


def target_name(app: UmbralApp, carve: Carve) -> str:
    hero = carve.hero(app.campaign)
    if hero and (weapon := lookup(hero.weapons, carve.weapon)):
        return named(weapon.name)
    if hero and (thing := lookup(hero.objects, carve.object)):
        return object_name(thing)
    if carve.new_weapon:
        return _("A new weapon: {kind}").format(kind=say(carve.new_weapon))
    return _("A new object")


def target(app: UmbralApp, design: int | None) -> Screen:
    hero, carve = app.hero, draft.current(app, design)

    def choose(field: str, value: object) -> None:
        draft.aim(app, design, **{field: value})
        app.close()

    def weapon(each: Weapon) -> Option[int]:
        earlier = each.carving
        if earlier is None or earlier.fate is Fate.SAVED:
            return Option(each.id, named(each.name), _potency(each.potency))
        why = pgettext("object", "dead") if earlier.fate is Fate.DEAD else _("carved already")
        return Option(each.id, named(each.name), why_not=why)

    def section(title: str, field: str, options: list[Option[T]]) -> list[Child]:
        choice = chips(options, getattr(carve, field), partial(choose, field), columns=3)
        return [heading(title), choice] if options else []

    kinds = [Option(kind, say(kind), _potency(POTENCY[kind])) for kind in WeaponKind]
    saved = [Option(each.id, object_name(each)) for each in hero.objects if each.fate is Fate.SAVED]
    plain = carve.weapon is None and carve.new_weapon is None and carve.object is None
    return Screen(
        [
            Button(_("A new object"), partial(choose, "new_object", True), selected=plain),
            *section(_("A weapon from the sheet"), "weapon", list(map(weapon, hero.weapons))),
            *section(_("An object that breath saved"), "object", saved),
            *section(_("A new weapon"), "new_weapon", kinds),
        ],
        title=_("Carve on"),
    )


def _potency(potency: int) -> str:
    return _("potency {potency}").format(potency=potency)
