"""What can change hands, and what goes with it."""

from enum import auto
from typing import Self, TypeAlias

from pydantic import model_validator

from companion.rules.edits import Path, of_character
from companion.rules.model import Frozen, drop, find
from companion.rules.umbral.carving import Carving
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.names import Keyword
from companion.rules.umbral.objects import Binding, RunedObject, Work

Thing: TypeAlias = Weapon | RunedObject | Binding | Work


class Shelf(Keyword):
    """The sheet's field that lists it."""

    WEAPONS = auto()
    OBJECTS = auto()
    BINDINGS = auto()
    WORKS = auto()


class Belonging(Frozen):
    """Where a thing is on a sheet."""

    shelf: Shelf
    id: int

    def of(self, hero: Character) -> Thing:
        things: tuple[Thing, ...] = getattr(hero, self.shelf)
        return find(things, self.id)

    def taken_from(self, hero: Character) -> Character:
        return hero.but(**{self.shelf.value: drop(getattr(hero, self.shelf), self.of(hero).id)})

    def carving(self, hero: Character) -> Carving | None:
        thing = self.of(hero)
        return thing.carving if isinstance(thing, Weapon | RunedObject) else None

    def path(self, who: int) -> Path:
        return of_character(who, self.shelf.value, self.id)

    def carving_path(self, who: int) -> Path:
        return (*self.path(who), "carving") if self.shelf is Shelf.WEAPONS else self.path(who)


class Parcel(Frozen):
    """One thing between two owners. It names nothing on either sheet, so it can travel alone."""

    weapon: Weapon | None = None
    object: RunedObject | None = None
    binding: Binding | None = None
    work: Work | None = None

    @model_validator(mode="after")
    def _holds_one(self) -> Self:
        if sum(thing is not None for _name, thing in self) != 1:
            raise ValueError("a parcel holds one weapon, object, binding or work")
        return self

    @property
    def thing(self) -> Thing:
        thing: Thing = next(thing for _name, thing in self if thing is not None)
        return thing


def packed(hero: Character, belonging: Belonging) -> Parcel:
    thing = belonging.of(hero)
    if isinstance(thing, Weapon):
        return Parcel(weapon=thing.but(id=0, trade=None, grazes=False))
    if isinstance(thing, Binding):
        return Parcel(binding=thing.handed_on(hero.identity, hero.name))
    if isinstance(thing, Work):
        return Parcel(work=thing.but(id=0))
    return Parcel(object=thing.but(id=0))
