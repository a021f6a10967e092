"""An Umbral table: its characters, its foes and the round they are in."""

from collections.abc import Sequence
from typing import Self, TypeVar

from pydantic import Field

from companion.rules.encounter import table
from companion.rules.model import find
from companion.rules.umbral import variables
from companion.rules.umbral.character import Character
from companion.rules.umbral.foe import Foe, Seat
from companion.rules.umbral.house_rules import ASSUMED, HouseRules
from companion.rules.umbral.turn import Turn

NOBODY = 0

_Target = TypeVar("_Target", Character, Seat)


class Campaign(table.Table[Character]):
    house_rules: HouseRules = ASSUMED
    foes: tuple[Foe, ...] = ()
    bestiary: tuple[Foe, ...] = ()
    seats: tuple[Seat, ...] = ()
    facing: int = NOBODY
    """The foe of the last exchange."""
    round: int = Field(default=0, ge=0)
    """0 outside a fight, where nobody counts actions."""
    fights_ended: int = Field(default=0, ge=0)
    """In this scene."""

    @property
    def in_fight(self) -> bool:
        return self.round > 0

    @property
    def period(self) -> tuple[int, ...]:
        return self.episode, self.scene, self.fights_ended

    def engaged(self) -> Self:
        """A blow begins a fight, if there is none."""
        return self if self.in_fight else self.but(round=1)

    def earlier_on(self, target: Character | Seat, foe_id: int | None) -> int:
        """The foes who were on `target` before this one, and still stand."""
        turn = target.turn
        for foe in self.foes:
            if foe.is_down and foe.id != foe_id:
                turn = turn.forgetting(foe.id)
        return turn.earlier_than(foe_id)

    def earlier_on_foe(self, foe: Foe, who: int | None) -> int:
        """The companions who were on `foe` before this one, and still stand."""
        turn = foe.turn
        for hero in self.characters:
            if not hero.stamina and hero.id != who:
                turn = turn.forgetting(hero.id)
        return turn.earlier_than(who)

    def joined_by(self, foes: Sequence[table.Foe]) -> Self:
        return super().joined_by(foes).engaged()

    def with_foe_hurt(self, foe_id: int, damage: int) -> Self:
        """The blow is a seat's, so it counts towards mobbing. A miss counts too."""
        foe = find(self.foes, foe_id)
        turn = foe.turn.attacked_by(None) if foe.turn.others < len(self.seats) else foe.turn
        return self.with_foe(foe.with_stamina(foe.stamina - damage).but(turn=turn)).engaged()

    def without_foe(self, foe_id: int) -> Self:
        left = super().without_foe(foe_id)
        return left.but(
            facing=NOBODY if self.facing == foe_id else self.facing,
            characters=tuple(_rid_of(foe_id, each) for each in self.characters),
            seats=tuple(_rid_of(foe_id, each) for each in self.seats),
        )

    def foe(self, foe_id: int) -> Foe:
        return find(self.foes, foe_id)

    def defender_of(self, character_id: int) -> Character:
        """Who takes a blow aimed at this character: whoever has stepped in, or else they do."""
        guards = (each for each in self.characters if each.turn.guarding == character_id)
        return next(guards, self.character(character_id))

    @staticmethod
    def out_of_round(character: Character) -> Character:
        return character.but(turn=Turn())

    def dice_names(self, character_id: int | None) -> dict[str, int]:
        hero = None if character_id is None else self.character(character_id)
        return variables.dice_names(hero, self.house_rules)

    def forgetting(self, character_id: int) -> Self:
        return self.but(
            foes=tuple(foe.but(turn=foe.turn.forgetting(character_id)) for foe in self.foes),
            characters=tuple(
                each.but(turn=each.turn.but(guarding=None))
                if each.turn.guarding == character_id
                else each
                for each in self.characters
            ),
        )


def _rid_of(foe_id: int, target: _Target) -> _Target:
    if foe_id not in target.turn.attackers:
        return target
    return target.but(turn=target.turn.forgetting(foe_id))
