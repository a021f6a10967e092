"""A Gilde table: the party, the foes, the fight and the guild."""

from collections.abc import Iterator, Mapping
from typing import Self

from pydantic import Field

from companion.rules.encounter import table
from companion.rules.gilde.character import Character, Dying
from companion.rules.gilde.creature import Creature, Foe, Seat, Side, Who
from companion.rules.gilde.fight import Fight
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.reasons import Why
from companion.rules.gilde.variables import spelled_out, values_of
from companion.rules.model import Number, drop, find, lookup, put
from companion.rules.refusal import Refusal


class Campaign(table.Table[Character]):
    """An episode is a game night, and each fight is a scene of its own."""

    house_rules: HouseRules = Field(default_factory=HouseRules)
    foes: tuple[Foe, ...] = ()
    bestiary: tuple[Foe, ...] = ()
    seats: tuple[Seat, ...] = ()
    fight: Fight | None = None
    reputation: Number = 0
    night_begun: bool = False

    @property
    def creatures(self) -> tuple[Creature, ...]:
        return (*self.characters, *self.seats, *self.foes)

    @property
    def in_fight(self) -> bool:
        return self.fight is not None

    def creature(self, who: Who) -> Creature:
        return find(self._side(who), who.id)

    def lookup(self, who: Who | None) -> Creature | None:
        return lookup(self._side(who), who.id) if who else None

    def maybe(self, who: Who | None) -> Creature | None:
        """None for nobody, as in a calculator used without a sheet; a refusal for one gone."""
        return self.creature(who) if who else None

    def with_character(self, changed: Character) -> Self:
        before, allowance = self.character(changed.id), changed.ap_per_turn
        if allowance != before.ap_per_turn and not self.is_fighting(changed.who):
            # No turn will come to refill them.
            changed = changed.but(ap=allowance)
        if self.fight and changed.dying is Dying.UNCONSCIOUS and before.dying is not changed.dying:
            changed = changed.but(fell_on_turn_of=self.fight.current)
        return super().with_character(changed)

    def with_creature(self, changed: Creature) -> Self:
        if isinstance(changed, Character):
            return self.with_character(changed)
        if isinstance(changed, Seat):
            return self.but(seats=put(self.seats, changed))
        return self.but(foes=put(self.foes, changed))

    def with_foe_hurt(self, foe_id: int, damage: int) -> Self:
        return self.with_foe(find(self.foes, foe_id).hurt(damage, self.house_rules))

    def without_foe(self, foe_id: int) -> Self:
        left = self.out_of_the_fight(Who(side=Side.FOES, id=foe_id))
        return left.but(foes=drop(left.foes, foe_id))

    def without_seat(self, seat_id: int) -> Self:
        left = self.out_of_the_fight(Who(side=Side.SEATS, id=seat_id))
        return left.but(seats=drop(left.seats, seat_id))

    def is_fighting(self, who: Who | None) -> bool:
        return self.fight is not None and self.fight.index(who) is not None

    def is_there(self, who: Who) -> bool:
        creature = self.lookup(who)
        return creature is not None and not creature.is_gone

    def out_of_the_fight(self, who: Who) -> Self:
        """Their turn, and any countdown that hangs on it, pass to the next in the order."""
        if self.fight is None or (at := self.fight.index(who)) is None:
            return self
        order = [place.who for place in self.fight.order]
        others = any(self.is_there(each) for each in order if each != who)
        left = self.with_turn_passed() if others and who == self.fight.current else self
        left = left._with_countdowns_moved({who: order[(at + 1) % len(order)]})
        left = left.but(fight=left.fight and left.fight.without(who))
        return left if left.fight else left.without_encounters()

    def with_turn_passed(self) -> Self:
        """To the next who is still there. The unconscious count their rounds on the way."""
        if self.fight is None:
            raise Refusal(Why.NO_FIGHT)
        if not any(self.is_there(place.who) for place in self.fight.order):
            raise Refusal(Why.NOBODY)
        passed, fight = self, self.fight
        while True:
            fight = fight.passed()
            for hero, moment in passed._countdowns():
                if moment == fight.current:
                    passed = passed.with_character(hero.a_round_later())
            if self.is_there(fight.current):
                return passed._with_turn_begun(fight)

    def with_turn_handed_to(self, who: Who, fight: Fight) -> Self:
        """The two change turns, and each countdown keeps its moment of the round."""
        swapped = self._with_countdowns_moved({fight.current: who, who: fight.current})
        return swapped._with_turn_begun(fight.handed_to(who))

    @staticmethod
    def out_of_round(character: Character) -> Character:
        return character.out_of_round()

    def dice_names(self, character_id: int | None) -> dict[str, int]:
        hero = None if character_id is None else self.character(character_id)
        return spelled_out(values_of(hero, self.house_rules))

    def forgetting(self, character_id: int) -> Self:
        return self.out_of_the_fight(Who(id=character_id))

    def _with_turn_begun(self, fight: Fight) -> Self:
        up = self.creature(fight.current)
        readied = None if self.house_rules.readied_lapses else up.readied
        return self.with_creature(up.but(ap=up.ap_per_turn, readied=readied)).but(fight=fight)

    def _with_countdowns_moved(self, to: Mapping[Who, Who]) -> Self:
        moved = self
        for hero, moment in self._countdowns():
            moved = moved.with_character(hero.but(fell_on_turn_of=to.get(moment, moment)))
        return moved

    def _countdowns(self) -> Iterator[tuple[Character, Who]]:
        """A round is full at the turn they fell on; failing that their own, or the first."""
        for hero in self.characters:
            if self.fight and hero.dying is Dying.UNCONSCIOUS:
                moments = (hero.fell_on_turn_of, hero.who, self.fight.order[0].who)
                yield hero, next(each for each in moments if each and self.is_fighting(each))

    def _side(self, who: Who) -> tuple[Creature, ...]:
        if who.side is Side.SEATS:
            return self.seats
        return self.characters if who.side is Side.PARTY else self.foes
