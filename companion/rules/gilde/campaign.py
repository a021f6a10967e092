"""A Gilde table: the party, the foes, the fight and the guild."""

from typing import Self

from pydantic import Field

from companion.rules import campaign
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Creature, Foe, Side, Who
from companion.rules.gilde.fight import Fight
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.model import Number, find, lookup, put


class Campaign(campaign.Campaign[Character]):
    """An episode is a game night, and each fight is a scene of its own."""

    house_rules: HouseRules = Field(default_factory=HouseRules)
    foes: tuple[Foe, ...] = ()
    bestiary: tuple[Foe, ...] = ()
    fight: Fight | None = None
    reputation: Number = 0
    night_begun: bool = False

    @property
    def creatures(self) -> tuple[Creature, ...]:
        return (*self.characters, *self.foes)

    def creature(self, who: Who) -> Creature:
        return find(self._side(who), who.id)

    def lookup(self, who: Who | None) -> Creature | None:
        return lookup(self._side(who), who.id) if who else None

    def maybe(self, who: Who | None) -> Creature | None:
        """None for nobody, as in a calculator used without a sheet; a refusal for one gone."""
        return self.creature(who) if who else None

    def with_character(self, changed: Character) -> Self:
        """Outside a fight no turn comes to refill AP, so they follow the allowance at once."""
        allowance = changed.ap_per_turn
        if allowance != self.character(changed.id).ap_per_turn and not self.is_fighting(
            changed.who
        ):
            changed = changed.but(ap=allowance)
        return super().with_character(changed)

    def with_creature(self, changed: Creature) -> Self:
        if isinstance(changed, Character):
            return self.with_character(changed)
        return self.but(foes=put(self.foes, changed))

    def is_fighting(self, who: Who | None) -> bool:
        return self.fight is not None and self.fight.index(who) is not None

    def out_of_the_fight(self, who: Who) -> Self:
        if self.fight is None:
            return self
        fight = self.fight.without(who)
        left = self.but(fight=fight)
        if fight and who == self.fight.current and (heir := left.lookup(fight.current)):
            return left.with_creature(heir.but(ap=heir.ap_per_turn))
        return left

    def forgetting(self, character_id: int) -> Self:
        return self.out_of_the_fight(Who(id=character_id))

    def _side(self, who: Who) -> tuple[Creature, ...]:
        return self.characters if who.side is Side.PARTY else self.foes
