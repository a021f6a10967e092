"""Damage, healing and VP on their way to someone, and the follow-up that applies them."""

from typing import ClassVar, TypeVar

from companion.rules.campaign import Result
from companion.rules.dice.source import DiceSource
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import Check
from companion.rules.gilde.cost import Cost, pay
from companion.rules.gilde.creature import Who
from companion.rules.gilde.damage import Stage
from companion.rules.gilde.spell import Effect
from companion.rules.model import Frozen


class Landing(Frozen):
    """A target's points before and after."""

    guard_before: int
    guard: int
    life_before: int
    life: int


class Hit(Frozen):
    who: Who | None = None
    name: str = ""
    save: Check | None = None
    stages: tuple[Stage, ...] = ()
    amount: int
    landing: Landing | None = None
    """None until it is applied."""


class Strike(Result):
    """A result with hits. It names its cost, so that `apply` can redo it without the dice."""

    name: str = ""
    cost: Cost | None = None
    effect: Effect = Effect.DAMAGE
    hits: tuple[Hit, ...] = ()

    @property
    def can_apply(self) -> bool:
        pending = (hit.who and hit.amount and not hit.landing for hit in self.hits)
        return self.effect is not Effect.OTHER and any(pending)

    def paid(self, campaign: Campaign) -> Campaign:
        """What happens whether or not the hits are applied."""
        return pay(campaign, self.cost) if self.cost else campaign


StrikeT = TypeVar("StrikeT", bound=Strike)


def apply(campaign: Campaign, dice: DiceSource, *, result: StrikeT) -> tuple[Campaign, StrikeT]:
    """Amends `result`: it starts from the campaign before it, so nothing lands twice."""
    campaign = result.paid(campaign)
    hits = []
    for hit in result.hits:
        campaign, landed = _land(campaign, hit, result.effect)
        hits.append(landed)
    return campaign, result.but(hits=tuple(hits))


class Adjusted(Strike):
    kind: ClassVar[str] = "gilde.adjust"


def adjust(
    campaign: Campaign, dice: DiceSource, *, who: Who, amount: int, effect: Effect = Effect.DAMAGE
) -> tuple[Campaign, Adjusted]:
    """A number called across the table: so much damage, healing or VP."""
    name = campaign.creature(who).name
    hit = Hit(who=who, name=name, amount=max(amount, 0))
    result = Adjusted(actor=who.character_id, name=name, effect=effect, hits=(hit,))
    return apply(campaign, dice, result=result)


def _land(campaign: Campaign, hit: Hit, effect: Effect) -> tuple[Campaign, Hit]:
    if hit.who is None or effect is Effect.OTHER:
        return campaign, hit
    before = campaign.creature(hit.who)
    change = {
        Effect.DAMAGE: before.hurt,
        Effect.HEALING: before.healed,
        Effect.GUARD: before.guarded,
    }
    after = change[effect](hit.amount, campaign.house_rules)
    landing = Landing(
        guard_before=before.guard, guard=after.guard, life_before=before.life, life=after.life
    )
    return campaign.with_creature(after), hit.but(landing=landing)
