"""What characters and foes have in common: points, traits, statuses and weapons."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Self

from pydantic import Field

from companion.rules.encounter import table
from companion.rules.gilde.check import Term
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.traits import Attribute, Attributes, Modifier, Skill, SkillBonuses
from companion.rules.gilde.weapon import MAX_DICE, MAX_SIDES, Weapon
from companion.rules.limits import MAX_NUMBER
from companion.rules.model import Count, Frozen, Item, Name, Text, clamp

AP_PER_TURN = 3
MAX_AP = 9


class Status(StrEnum):
    PRONE = auto()
    BLIND = auto()
    GRAPPLED = auto()
    FALLING = auto()


class Cover(StrEnum):
    NONE = auto()
    HALF = auto()
    FULL = auto()


class Side(StrEnum):
    PARTY = auto()
    FOES = auto()
    SEATS = auto()


class Who(Frozen):
    """Points at a character or a foe."""

    side: Side = Side.PARTY
    id: int

    @property
    def character_id(self) -> int | None:
        return self.id if self.side is Side.PARTY else None


def characters_among(some: Iterable[Who | None]) -> list[int]:
    return [who.id for who in some if who and who.side is Side.PARTY]


class Readied(Frozen):
    """An action paid for in advance. `name` says what it is and what sets it off."""

    name: Name = ""
    ap: int = Field(default=2, ge=0, le=MAX_AP)


class Creature(Item):
    attributes: Attributes = Field(default_factory=Attributes)
    skill_bonuses: SkillBonuses = Field(default_factory=SkillBonuses)
    life: Count = 10
    """LP."""
    max_life: int = Field(default=10, ge=1, le=MAX_NUMBER)
    guard: Count = 0
    """VP. Spells may raise it above its maximum."""
    max_guard: Count = 0
    ap: int = Field(default=AP_PER_TURN, ge=0, le=MAX_AP)
    movement: Count = 4
    """Fields per AP."""
    statuses: tuple[Status, ...] = ()
    cover: Cover = Cover.NONE
    readied: Readied | None = None
    weapons: tuple[Weapon, ...] = ()
    notes: Text = ""

    @property
    def who(self) -> Who:
        return Who(side=Side.FOES, id=self.id)

    @property
    def tracked(self) -> bool:
        """Its points are kept on this phone. Otherwise damage and healing are numbers to say."""
        return True

    @property
    def can_act(self) -> bool:
        return self.life > 0

    @property
    def is_gone(self) -> bool:
        """The order of a fight passes over those who are."""
        return self.life == 0

    @property
    def ap_per_turn(self) -> int:
        return AP_PER_TURN

    def terms(self, trait: Attribute | Skill) -> tuple[Term, ...]:
        attribute = trait.attribute if isinstance(trait, Skill) else trait
        base = Term(value=self.attributes[attribute], source=attribute)
        if isinstance(trait, Skill) and self.skill_bonuses[trait]:
            return base, Term(value=self.skill_bonuses[trait], source=trait)
        return (base,)

    def modifier(self, trait: Attribute | Skill) -> int:
        if isinstance(trait, Skill):
            return self.attributes[trait.attribute] + self.skill_bonuses[trait]
        return self.attributes[trait]

    @property
    def better_body_skill(self) -> Skill:
        """Where the rules ask for plain Körper, either of the two will do."""
        return max(Skill.ATHLETICS, Skill.ACROBATICS, key=self.modifier)

    def with_status(self, status: Status, on: bool = True) -> Self:
        kept = (each for each in Status if (on if each is status else each in self.statuses))
        return self.but(statuses=tuple(kept))

    def with_life(self, life: int, rules: HouseRules) -> Self:
        return self.but(life=clamp(life, 0, self.max_life))

    def with_maximum(self, pool: str, most: int) -> Self:
        """A full pool stays full, so filling in a new sheet takes one number for each."""
        now, maximum = getattr(self, pool), getattr(self, f"max_{pool}")
        points = now - maximum + most if now >= maximum else min(now, most)
        return self.but(**{f"max_{pool}": most, pool: min(points, MAX_NUMBER)})

    def hurt(self, damage: int, rules: HouseRules) -> Self:
        """VP go first."""
        if not self.tracked:
            return self
        absorbed = min(damage, self.guard)
        return self.but(guard=self.guard - absorbed, life=max(self.life - damage + absorbed, 0))

    def healed(self, amount: int, rules: HouseRules) -> Self:
        if amount <= 0 or not self.tracked or self.life >= self.max_life:
            return self
        return self.with_life(self.life + amount, rules)

    def guarded(self, amount: int, rules: HouseRules) -> Self:
        if not self.tracked:
            return self
        limit = MAX_NUMBER if rules.guard_above_maximum else max(self.max_guard, self.guard)
        return self.but(guard=min(self.guard + amount, limit))


class Foe(table.Foe, Creature):
    """A creature of the game master's. At 0 LP it is out of the fight."""

    @property
    def is_down(self) -> bool:
        return self.is_gone

    def fresh(self) -> Self:
        return self.but(
            life=self.max_life,
            guard=self.max_guard,
            ap=AP_PER_TURN,
            statuses=(),
            cover=Cover.NONE,
            readied=None,
        )


class SeatNumbers(Frozen):
    """Enough of a sheet to tell how deadly a fight is. The defaults are a plain fighter's."""

    life: int = Field(default=20, ge=1, le=MAX_NUMBER)
    guard: Count = 2
    count: int = Field(default=1, ge=1, le=MAX_DICE)
    sides: int = Field(default=8, ge=1, le=MAX_SIDES)
    bonus: Modifier = 2
    """All that is added to the weapon's dice."""
    initiative: Modifier = 1


class Seat(table.Seat, Creature):
    """It has a place in the order, statuses and cover. Its points are on the player's phone."""

    numbers: SeatNumbers | None = None

    @property
    def who(self) -> Who:
        return Who(side=Side.SEATS, id=self.id)

    @property
    def tracked(self) -> bool:
        return False


def terms_for(
    creature: Creature | None, trait: Attribute | Skill | None, typed: int | None = None
) -> tuple[Term, ...]:
    """A typed bonus stands in for the sheet's, or for the lack of a sheet."""
    if typed is not None:
        return (Term(value=typed),)
    return creature.terms(trait) if creature and trait else ()
