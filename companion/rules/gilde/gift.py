"""A weapon on its way to another character."""

from companion.rules import gift
from companion.rules.command import Command
from companion.rules.edits import add_item, of_character
from companion.rules.gilde.character import Character
from companion.rules.gilde.weapon import Weapon


class Gift(gift.Gift):
    weapon: Weapon

    @property
    def thing(self) -> Weapon:
        return self.weapon

    def command(self, who: int) -> Command:
        return add_item(of_character(who, "weapons"), self.weapon)

    def is_held_by(self, character: Character) -> bool:
        return any(each.but(id=self.weapon.id) == self.weapon for each in character.weapons)
