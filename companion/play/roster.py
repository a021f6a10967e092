"""Characters coming and going, the same in every game."""

from companion.rules.campaign import CampaignT
from companion.rules.model import MAX_NAME, drop, find


def duplicate(campaign: CampaignT, character_id: int) -> CampaignT:
    original = campaign.character(character_id)
    return campaign.with_newcomer(original.but(name=unused_name(campaign, original.name)))


def delete(campaign: CampaignT, character_id: int) -> CampaignT:
    """The character stays in the campaign's `deleted`, so a restart cannot lose them."""
    leaving = campaign.character(character_id)
    return campaign.forgetting(character_id).but(
        characters=drop(campaign.characters, character_id), deleted=(*campaign.deleted, leaving)
    )


def bring_back(campaign: CampaignT, character_id: int) -> CampaignT:
    return campaign.but(
        characters=(*campaign.characters, find(campaign.deleted, character_id)),
        deleted=drop(campaign.deleted, character_id),
    )


def unused_name(campaign: CampaignT, name: str) -> str:
    """`name`, numbered if a character has it already."""
    taken = {character.name for character in campaign.characters}
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        suffix = f" {number}"
        candidate = name[: MAX_NAME - len(suffix)] + suffix
    return candidate
