"""Short and long rests."""

from typing import ClassVar, Literal

from companion.rules.campaign import Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character, Dying
from companion.rules.gilde.reasons import Why
from companion.rules.model import Count, Frozen
from companion.rules.refusal import Refusal

REST_DIE = 10
SHORT_REST_HOURS = 1
LONG_REST_HOURS = 8


class Regained(Frozen):
    name: str = ""
    life: int = 0
    guard: int = 0
    mana: int = 0


class ShortRested(Result):
    kind: ClassVar[str] = "gilde.short_rest"

    faces: tuple[int, ...]
    level: int
    constitution: int
    regained: Regained
    still_out: bool = False
    """Unconscious as before, since no LP came back."""

    @property
    def pool(self) -> int:
        """One face stands for every level where the table multiplies a single die."""
        rolled = sum(self.faces) * (self.level // len(self.faces))
        return max(rolled + self.level * self.constitution, 0)


class LongRested(Result):
    kind: ClassVar[str] = "gilde.long_rest"

    regained: tuple[Regained, ...]


class ShortRest(Command):
    who: int
    first: Literal["life", "mana"] = "life"
    """At a table that splits, what this one does not need goes to the other."""
    to_life: Count | None = None
    """The player's own split, in place of `first`. The remainder goes to mana."""

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, ShortRested]:
        before, rules = _able_to_rest(campaign.character(self.who)), campaign.house_rules
        if self.to_life is not None and not rules.split_rest:
            raise Refusal(Why.NO_SPLIT)
        with thrown_for(before.name):
            faces = dice.roll(REST_DIE, before.level if rules.rest_die_per_level else 1)
        rolled = ShortRested(
            actor=self.who,
            faces=faces,
            level=before.level,
            constitution=before.attributes.constitution,
            regained=Regained(),
        )
        to_life = min(self._share(before, rolled.pool, rules.split_rest), rolled.pool)
        hero = before.healed(to_life, rules).but(
            guard=max(before.guard, before.max_guard),
            mana=max(before.mana, min(before.mana + rolled.pool - to_life, before.max_mana)),
        )
        result = rolled.but(regained=_regained(before, hero), still_out=hero.dying is Dying.STABLE)
        return campaign.with_character(hero), result

    def _share(self, hero: Character, pool: int, splits: bool) -> int:
        """How much of the pool goes to LP."""
        wounds, drained = max(hero.max_life - hero.life, 0), max(hero.max_mana - hero.mana, 0)
        if self.to_life is not None:
            return self.to_life
        if self.first == "mana":
            return max(pool - drained, 0) if splits else 0
        return wounds if splits or not wounds else pool


class LongRest(Command):
    who: tuple[int, ...]

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, LongRested]:
        if not self.who:
            raise Refusal(Why.NOBODY)
        regained = []
        for character_id in self.who:
            before = _able_to_rest(campaign.character(character_id))
            hero = before.healed(before.max_life, campaign.house_rules).but(
                guard=max(before.guard, before.max_guard),
                mana=max(before.mana, before.max_mana),
                ap_penalty=0,
            )
            if not campaign.is_fighting(hero.who):
                # In a fight, only the start of a turn brings AP.
                hero = hero.but(ap=hero.ap_per_turn)
            campaign = campaign.with_character(hero)
            regained.append(_regained(before, hero))
        actor = self.who[0] if len(self.who) == 1 else None
        return campaign, LongRested(actor=actor, regained=tuple(regained))


def can_rest(hero: Character) -> bool:
    """Dying has to be settled first: an hour is far longer than two rounds."""
    return hero.dying in (None, Dying.FIGHTING_ON, Dying.STABLE)


def _able_to_rest(hero: Character) -> Character:
    if not can_rest(hero):
        raise Refusal(Why.DEAD if hero.is_gone else Why.STILL_DYING, name=hero.name)
    return hero


def _regained(before: Character, after: Character) -> Regained:
    return Regained(
        name=after.name,
        life=after.life - before.life,
        guard=after.guard - before.guard,
        mana=after.mana - before.mana,
    )
