"""A Gilde table: the party, the foes, the fight and the guild."""

from collections.abc import Iterator, Sequence
from typing import Self

from pydantic import Field

from companion.rules.encounter import table
from companion.rules.gilde.character import Character, Dying
from companion.rules.gilde.creature import Creature, Foe, Seat, Side, Who
from companion.rules.gilde.fight import Fight
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.reasons import Why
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

    def out_of_the_fight(self, who: Who) -> Self:
        """Their turn, and any countdown that hangs on it, pass to the next in the order."""
        if self.fight is None or (at := self.fight.index(who)) is None:
            return self
        order = [place.who for place in self.fight.order]
        others = any(self._is_there(each) for each in order if each != who)
        left = self.with_turn_passed() if others and who == self.fight.current else self
        order[at] = order[(at + 1) % len(order)]
        left = left.with_countdowns_on(order)
        return left.but(fight=left.fight and left.fight.without(who))

    def with_turn_passed(self) -> Self:
        """To the next who is still there. The unconscious count their rounds on the way."""
        if self.fight is None:
            raise Refusal(Why.NO_FIGHT)
        passed, fight = self, self.fight
        for _ in fight.order:
            rounds, turn = divmod(fight.turn + 1, len(fight.order))
            fight = fight.but(turn=turn, round=fight.round + rounds)
            for hero, at in passed._countdowns():
                if at == turn:
                    passed = passed.with_character(hero.a_round_later())
            if self._is_there(fight.current):
                return passed.with_turn_begun(fight)
        raise Refusal(Why.NOBODY)

    def with_turn_begun(self, fight: Fight) -> Self:
        up = self.creature(fight.current)
        readied = None if self.house_rules.readied_lapses else up.readied
        return self.with_creature(up.but(ap=up.ap_per_turn, readied=readied)).but(fight=fight)

    def with_countdowns_on(self, order: Sequence[Who]) -> Self:
        """Keeps each countdown at its moment of the round, whoever comes to stand there."""
        moved = self
        for hero, at in self._countdowns():
            moved = moved.with_character(hero.but(fell_on_turn_of=order[at]))
        return moved

    @staticmethod
    def out_of_round(character: Character) -> Character:
        return character.out_of_round()

    def forgetting(self, character_id: int) -> Self:
        return self.out_of_the_fight(Who(id=character_id))

    def _countdowns(self) -> Iterator[tuple[Character, int]]:
        """A round is full at the turn they fell on; failing that their own, or the first."""
        for hero in self.characters:
            if self.fight and hero.dying is Dying.UNCONSCIOUS:
                places = map(self.fight.index, (hero.fell_on_turn_of, hero.who))
                yield hero, next((at for at in places if at is not None), 0)

    def _is_there(self, who: Who) -> bool:
        creature = self.lookup(who)
        return creature is not None and not creature.is_gone

    def _side(self, who: Who) -> tuple[Creature, ...]:
        if who.side is Side.SEATS:
            return self.seats
        return self.characters if who.side is Side.PARTY else self.foes
