"""What the rolls against one foe share. The player rolls both attack and defence."""

from enum import StrEnum, auto
from typing import Annotated, Self

from companion.rules.lifetime import Lasts
from companion.rules.model import Count, lookup
from companion.rules.umbral.actions.attempt import Attempt
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.targets import default_foe
from companion.rules.umbral.turn import Occasion


class CombatReason(StrEnum):
    NOT_A_LONG_WEAPON = auto()
    TOO_SMALL_TO_SWEEP = auto()
    SWEEP_TOO_WIDE = auto()


class AgainstFoe(Attempt):
    foe: Annotated[int | None, Lasts.FIGHT] = None
    """None for one that this phone knows nothing of."""
    occasion: Annotated[Occasion, Lasts.ROLL] = Occasion.ACTION
    """How the attacker comes to strike."""

    @property
    def aims(self) -> tuple[int, ...]:
        return self.targets if self.foe is None else (self.foe,)

    def aimed_at(self, foes: tuple[int, ...]) -> Self:
        return self.but(foe=foes[0])

    def opponent(self, campaign: Campaign) -> Foe | None:
        return lookup(campaign.foes, self.foe)

    def told(self, campaign: Campaign) -> Foe | None:
        """The opponent, if the player knows its numbers."""
        foe = self.opponent(campaign)
        return foe if foe and foe.numbers_known else None

    def foe_name(self, campaign: Campaign) -> str:
        foe = self.opponent(campaign)
        return foe.name if foe else ""

    def again(self, campaign: Campaign) -> Self:
        """After a foe has fallen, it is against the next."""
        foe = None if self.foe is None else default_foe(campaign, self.foe)
        return super().again(campaign).but(foe=foe and foe.id)


class Exchange(AgainstFoe):
    earlier: Annotated[Count | None, Lasts.ROLL] = None
    """Companions already on the target. None counts them from the round."""
    potency: Count | None = None
    """Replaces the attacker's, size included."""
    sweeps: Annotated[bool, Lasts.ROLL] = False
    sweep: Annotated[int | None, Lasts.ROLL] = None
    """The first roll of the sweep in which this is a later one."""

    @property
    def together_with(self) -> int | None:
        return self.sweep
