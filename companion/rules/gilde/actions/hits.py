"""Damage, healing and VP: they land on whoever is tracked here, wait, or are said aloud."""

from collections.abc import Hashable, Iterable
from typing import ClassVar, TypeVar

from companion.rules.campaign import Result, Waiting
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import Check
from companion.rules.gilde.cost import Cost
from companion.rules.gilde.creature import Who, characters_among
from companion.rules.gilde.damage import Stage
from companion.rules.gilde.spell import Effect
from companion.rules.gilde.targets import tracks_a_target
from companion.rules.limits import MAX_NUMBER
from companion.rules.model import Frozen, drop, find


class Landing(Frozen):
    """A target's points before and after."""

    guard_before: int
    guard: int
    life_before: int
    life: int

    @property
    def felled(self) -> bool:
        return self.life == 0 < self.life_before


class Hit(Frozen):
    who: Who | None = None
    name: str = ""
    save: Check | None = None
    stages: tuple[Stage, ...] = ()
    amount: int
    if_saved: int | None = None
    """What is left of it after a save that is still theirs to roll."""
    landing: Landing | None = None
    aloud: bool = False
    """Their points are kept elsewhere, so the amount is one to tell the table."""
    beyond_help: bool = False
    """Healing reached someone who is dead, or has chosen death."""


class Strike(Result):
    """A result with hits."""

    name: str = ""
    cost: Cost | None = None
    effect: Effect = Effect.DAMAGE
    hits: tuple[Hit, ...] = ()
    waits: bool = False
    """The damage had no target yet."""

    @property
    def involved(self) -> Iterable[int]:
        return characters_among(hit.who for hit in self.hits)

    @property
    def verdict(self) -> Hashable:
        """The amounts, and not what they leave: an earlier blow may change that freely."""
        return tuple((hit.who, hit.amount) for hit in self.hits)


StrikeT = TypeVar("StrikeT", bound=Strike)


def strike(campaign: Campaign, result: StrikeT, source: str = "") -> tuple[Campaign, StrikeT]:
    """Delivers the hits. `source` names damage that has to wait for a target."""
    if result.effect is Effect.OTHER:
        return campaign, result
    first, by = result.hits[0], result.cost.who if result.cost else None
    aimless = first.who is None and result.effect is Effect.DAMAGE and first.amount > 0
    if aimless and tracks_a_target(campaign, by):
        waiting = Waiting(name=source, amount=min(first.amount, MAX_NUMBER))
        return campaign.with_waiting(waiting), result.but(waits=True)
    hits = []
    for hit in result.hits:
        campaign, landed = _land(campaign, hit, result.effect)
        hits.append(landed)
    return campaign, result.but(hits=tuple(hits))


class Adjusted(Strike):
    kind: ClassVar[str] = "gilde.adjust"

    source: str = ""
    """What dealt it, if it had been waiting."""


class Receive(Command):
    """A number called across the table: so much damage, healing or VP."""

    who: Who
    amount: int
    effect: Effect = Effect.DAMAGE

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Adjusted]:
        name = campaign.creature(self.who).name
        hit = Hit(who=self.who, name=name, amount=max(self.amount, 0))
        result = Adjusted(actor=self.who.character_id, name=name, effect=self.effect, hits=(hit,))
        return strike(campaign, result)


class PlaceDamage(Command):
    """For damage whose roll has closed. It lands as it was rolled."""

    waiting: int
    who: Who

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Adjusted]:
        damage = find(campaign.waiting, self.waiting)
        campaign = campaign.but(waiting=drop(campaign.waiting, damage.id))
        campaign, result = Receive(who=self.who, amount=damage.amount).run(campaign, dice)
        return campaign, result.but(source=damage.name)


def _land(campaign: Campaign, hit: Hit, effect: Effect) -> tuple[Campaign, Hit]:
    before = campaign.maybe(hit.who)
    if before is None or not before.tracked:
        return campaign, hit.but(aloud=True)
    change = {
        Effect.DAMAGE: before.hurt,
        Effect.HEALING: before.healed,
        Effect.GUARD: before.guarded,
    }
    after = change[effect](hit.amount, campaign.house_rules)
    landing = Landing(
        guard_before=before.guard, guard=after.guard, life_before=before.life, life=after.life
    )
    beyond_help = effect is Effect.HEALING and hit.amount > 0 and after.life == 0
    return campaign.with_creature(after), hit.but(landing=landing, beyond_help=beyond_help)
