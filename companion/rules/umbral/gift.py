"""A weapon, an object, a binding or a work on its way to another phone."""

from typing import Self

from companion.rules import gift
from companion.rules.command import Command
from companion.rules.umbral.actions.giving import Receive
from companion.rules.umbral.belongings import Belonging, Parcel, Shelf, packed
from companion.rules.umbral.character import Character


class Gift(Parcel, gift.Gift):
    @classmethod
    def of(cls, giver: Character, belonging: Belonging) -> Self:
        return cls(**dict(packed(giver, belonging)))

    def command(self, who: int, trade: int | None = None, grazes: bool = False) -> Command:
        return Receive(who=who, parcel=Parcel(**dict(self)), trade=trade, grazes=grazes)

    def is_held_by(self, character: Character) -> bool:
        held = (
            Belonging(shelf=shelf, id=each.id)
            for shelf in Shelf
            for each in getattr(character, shelf)
        )
        return any(self.of(character, belonging) == self for belonging in held)
