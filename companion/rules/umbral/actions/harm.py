"""Losing stamina, whether to a blow, to bleeding or to backlash."""

from companion.rules.model import Frozen
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.foe import Foe


class Harm(Frozen):
    """Stamina that a character or a foe has lost."""

    id: int
    name: str
    is_foe: bool
    before: int
    after: int


def harm(campaign: Campaign, victim: Character | Foe, damage: int) -> tuple[Campaign, Harm]:
    hurt = victim.with_stamina(victim.stamina - damage)
    done = Harm(
        id=victim.id,
        name=victim.name,
        is_foe=isinstance(victim, Foe),
        before=victim.stamina,
        after=hurt.stamina,
    )
    return campaign.with_foe(hurt) if isinstance(hurt, Foe) else campaign.with_character(hurt), done
