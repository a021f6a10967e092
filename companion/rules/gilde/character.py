"""A player's character."""

from enum import StrEnum, auto
from typing import Self

from pydantic import Field

from companion.rules.campaign import Persona
from companion.rules.gilde.creature import AP_PER_TURN, Cover, Creature, Side, Who
from companion.rules.gilde.house_rules import HouseRules, PenaltyEnds
from companion.rules.gilde.level import MAX_LEVEL, level_bonus
from companion.rules.gilde.spell import Spell
from companion.rules.gilde.traits import Modifier
from companion.rules.model import Count, Name, Text, clamp

ROUNDS_TO_COIN = 2


class Dying(StrEnum):
    """What has become of a character at 0 LP."""

    CHOOSING = auto()
    LAST_STAND = auto()
    FIGHTING_ON = auto()
    UNCONSCIOUS = auto()
    STABLE = auto()
    DEAD = auto()


class Character(Creature, Persona):
    class_name: Name = ""
    combat_style: Name = ""
    level: int = Field(default=1, ge=1, le=MAX_LEVEL)
    experience: Count = 0
    mana: Count = 10
    max_mana: Count = 10
    own_spell_power: Modifier | None = None
    """Stands in for INT + level bonus."""
    silenced: bool = False
    fate_coin: bool = False
    dying_choice: Dying | None = None
    ap_penalty: int = Field(default=0, ge=0, le=AP_PER_TURN)
    rounds_unconscious: int = Field(default=0, ge=0, le=ROUNDS_TO_COIN)
    fell_on_turn_of: Who | None = None
    """A round unconscious is full when this turn comes again."""
    spells: tuple[Spell, ...] = ()
    languages: Text = ""
    gear: Text = ""

    @property
    def who(self) -> Who:
        return Who(side=Side.PARTY, id=self.id)

    @property
    def dying(self) -> Dying | None:
        return None if self.life else self.dying_choice or Dying.CHOOSING

    @property
    def can_act(self) -> bool:
        return self.dying in (None, Dying.LAST_STAND, Dying.FIGHTING_ON)

    @property
    def is_gone(self) -> bool:
        return self.dying is Dying.DEAD

    @property
    def coin_is_due(self) -> bool:
        return self.dying is Dying.UNCONSCIOUS and self.rounds_unconscious >= ROUNDS_TO_COIN

    @property
    def must_decide(self) -> bool:
        return self.dying is Dying.CHOOSING or self.coin_is_due

    @property
    def ap_per_turn(self) -> int:
        """Someone yet to choose has theirs, because they may choose to fight on."""
        upright = self.can_act or self.dying is Dying.CHOOSING
        return AP_PER_TURN - self.ap_penalty if upright else 0

    def level_bonus(self, rules: HouseRules) -> int:
        return level_bonus(self.level, house_rules=rules)

    def spell_power(self, rules: HouseRules) -> int:
        if self.own_spell_power is not None:
            return self.own_spell_power
        return self.attributes.intelligence + self.level_bonus(rules)

    def now(self, dying: Dying | None) -> Self:
        """In another stage of dying, with the countdown back at its start."""
        ap = 0 if dying in (Dying.UNCONSCIOUS, Dying.STABLE, Dying.DEAD) else self.ap
        return self.but(dying_choice=dying, rounds_unconscious=0, fell_on_turn_of=None, ap=ap)

    def out_of_round(self) -> Self:
        """Without what only the fight in play gave or took."""
        return self.but(ap=self.ap_per_turn, cover=Cover.NONE, readied=None, fell_on_turn_of=None)

    def a_round_later(self) -> Self:
        return self.but(rounds_unconscious=min(self.rounds_unconscious + 1, ROUNDS_TO_COIN))

    def with_life(self, life: int, rules: HouseRules) -> Self:
        """The table has the last word, so this brings back even the dead."""
        changed = self.but(life=clamp(life, 0, self.max_life))
        if changed.life <= self.life:
            return changed
        if rules.penalty_ends is PenaltyEnds.HEALED:
            changed = changed.but(ap_penalty=0)
        return changed.now(None)

    def hurt(self, damage: int, rules: HouseRules) -> Self:
        hurt = super().hurt(damage, rules)
        if self.life:
            return hurt if hurt.life else hurt.now(None)
        if damage > self.guard and rules.dying_again:
            if self.dying is Dying.FIGHTING_ON:
                return hurt.now(None)
            if self.dying is Dying.STABLE:
                return hurt.now(Dying.UNCONSCIOUS)
        return hurt

    def healed(self, amount: int, rules: HouseRules) -> Self:
        """Healing undoes neither death nor the choice of it."""
        if self.dying in (Dying.DEAD, Dying.LAST_STAND):
            return self
        return super().healed(amount, rules)
