"""Characters coming and going, the same in every game."""

from collections.abc import Callable

from companion.rules.campaign import CampaignT
from companion.rules.model import drop, find
from companion.rules.naming import folded, name_for_copy


def duplicate(campaign: CampaignT, character_id: int) -> CampaignT:
    original = campaign.character(character_id)
    name = name_for_copy(original.name, (each.name for each in campaign.characters))
    return campaign.with_newcomer(original.but(name=name))


def with_party(campaign: CampaignT, add: Callable[[CampaignT], CampaignT]) -> CampaignT:
    """Those whom `add` brings are numbered like copies if their names are taken."""
    taken = {folded(each.name) for each in campaign.characters}
    joined = add(campaign)
    for newcomer in joined.characters[len(campaign.characters) :]:
        if folded(newcomer.name) in taken:
            name = name_for_copy(newcomer.name, (each.name for each in joined.characters))
            joined = joined.with_character(newcomer.but(name=name))
    return joined


def delete(campaign: CampaignT, character_id: int) -> CampaignT:
    """The character stays in the campaign's `deleted`, so a restart cannot lose them."""
    leaving = campaign.character(character_id)
    return campaign.forgetting(character_id).but(
        characters=drop(campaign.characters, character_id), deleted=(*campaign.deleted, leaving)
    )


def bring_back(campaign: CampaignT, character_id: int) -> CampaignT:
    returning = campaign.out_of_round(find(campaign.deleted, character_id))
    return campaign.but(
        characters=(*campaign.characters, returning), deleted=drop(campaign.deleted, character_id)
    )
