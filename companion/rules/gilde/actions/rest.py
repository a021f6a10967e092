"""Short and long rests."""

from collections.abc import Sequence
from typing import ClassVar

from companion.rules.campaign import Result
from companion.rules.dice.source import DiceSource
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character, Dying
from companion.rules.gilde.reasons import Why
from companion.rules.model import Frozen, clamp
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

    @property
    def pool(self) -> int:
        """One face stands for every level where the table multiplies a single die."""
        rolled = sum(self.faces) * (self.level // len(self.faces))
        return max(rolled + self.level * self.constitution, 0)


class LongRested(Result):
    kind: ClassVar[str] = "gilde.long_rest"

    regained: tuple[Regained, ...]


def short_rest(campaign: Campaign, dice: DiceSource, *, who: int) -> tuple[Campaign, ShortRested]:
    """LP come first. `share_rest` amends the result with another split."""
    hero = _able_to_rest(campaign.character(who))
    rules = campaign.house_rules
    rolled = ShortRested(
        actor=who,
        faces=dice.roll(REST_DIE, hero.level if rules.rest_die_per_level else 1),
        level=hero.level,
        constitution=hero.attributes.constitution,
        regained=Regained(),
    )
    return life_first(campaign, dice, result=rolled)


def life_first(
    campaign: Campaign, dice: DiceSource, *, result: ShortRested
) -> tuple[Campaign, ShortRested]:
    """What the wounds do not need goes to mana, at a table that splits."""
    hero = campaign.character(result.actor)
    wounds = max(hero.max_life - hero.life, 0)
    to_life = wounds if campaign.house_rules.split_rest or not wounds else result.pool
    return share_rest(campaign, dice, result=result, to_life=to_life)


def share_rest(
    campaign: Campaign, dice: DiceSource, *, result: ShortRested, to_life: int
) -> tuple[Campaign, ShortRested]:
    """`to_life` of the pool goes to LP, and the remainder to mana."""
    rules = campaign.house_rules
    to_life = clamp(to_life, 0, result.pool)
    if not rules.split_rest and 0 < to_life < result.pool:
        raise Refusal(Why.NO_SPLIT)
    before = campaign.character(result.actor)
    hero = before.healed(to_life, rules).but(
        guard=max(before.guard, before.max_guard),
        mana=max(before.mana, min(before.mana + result.pool - to_life, before.max_mana)),
    )
    return campaign.with_character(hero), result.but(regained=_regained(before, hero))


def long_rest(
    campaign: Campaign, dice: DiceSource, *, who: Sequence[int]
) -> tuple[Campaign, LongRested]:
    if not who:
        raise Refusal(Why.NOBODY)
    regained = []
    for character_id in who:
        before = _able_to_rest(campaign.character(character_id))
        hero = before.healed(before.max_life, campaign.house_rules).but(
            guard=max(before.guard, before.max_guard),
            mana=max(before.mana, before.max_mana),
            ap_penalty=0,
        )
        campaign = campaign.with_character(hero.but(ap=hero.ap_per_turn))
        regained.append(_regained(before, hero))
    actor = who[0] if len(who) == 1 else None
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
