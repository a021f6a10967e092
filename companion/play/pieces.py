"""The commands that take in a character, house rules or something that a character keeps."""

from typing import Any

from pydantic import JsonValue

from companion.play.games import rules_of
from companion.play.history import Import
from companion.play.transfer import piece_models
from companion.rules import ids
from companion.rules.campaign import AnyCampaign, Persona
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.gift import Gift
from companion.rules.model import add, find, next_id, put
from companion.rules.naming import folded

MIGRATED = "v1-"
"""How the identity of a character from format 1 begins. Others of any name may have the same."""


def is_identified(character: Persona) -> bool:
    return bool(character.identity) and not character.identity.startswith(MIGRATED)


def is_same_person(one: Persona, other: Persona) -> bool:
    if is_identified(one) and is_identified(other):
        return one.identity == other.identity
    return folded(one.name) == folded(other.name)


class TakeCharacter(Import):
    game: str
    character: JsonValue
    replaces: int | None = None

    def run(self, campaign: AnyCampaign, dice: DiceSource) -> tuple[AnyCampaign, None]:
        arriving = campaign.out_of_round(
            rules_of(self.game).character.model_validate(self.character)
        )
        others = (each for each in campaign.characters if each.id != self.replaces)
        if any(each.identity == arriving.identity for each in others):
            arriving = arriving.but(identity="")
        if self.replaces is None:
            return campaign.with_newcomer(arriving), None
        ours = campaign.character(self.replaces)
        identity = ours.identity if is_identified(ours) and not is_identified(arriving) else ""
        identity = identity or arriving.identity or ids.identity_for(ours.id)
        # The one who makes way joins the deleted, and so can be brought back after a restart.
        retired = campaign.out_of_round(ours).but(
            id=next_id((*campaign.characters, *campaign.deleted))
        )
        campaign = campaign.with_character(arriving.but(id=ours.id, identity=identity))
        return campaign.but(deleted=(*campaign.deleted, retired)), None

    def focus(self, before: AnyCampaign, after: AnyCampaign) -> int | None:
        return self.replaces or int(after.characters[-1].id)


class TakeGift(Command):
    game: str
    gift: JsonValue
    owner: int | None = None
    """None makes a character to hold it."""

    def run(self, campaign: AnyCampaign, dice: DiceSource) -> tuple[AnyCampaign, None]:
        rules = rules_of(self.game)
        if self.owner is None:
            campaign = campaign.with_newcomer(rules.character())
        gift: Gift = rules.gift().model_validate(self.gift)
        return gift.command(self.owner or campaign.characters[-1].id).run(campaign, dice)[0], None

    def focus(self, before: AnyCampaign, after: AnyCampaign) -> int | None:
        return self.owner or int(after.characters[-1].id)


class TakeShareable(Command):
    game: str
    kind: str
    item: JsonValue
    owner: int | None = None
    """None makes a character to keep it."""
    replaces: int | None = None

    def run(self, campaign: AnyCampaign, dice: DiceSource) -> tuple[AnyCampaign, None]:
        rules = rules_of(self.game)
        item: Any = piece_models(self.game)[self.kind].model_validate(self.item)
        if self.owner is None:
            campaign = campaign.with_newcomer(rules.character())
        owner = find(campaign.characters, self.owner or campaign.characters[-1].id)
        field = rules.shareables[self.kind]
        kept = getattr(owner, field)
        kept = add(kept, item) if self.replaces is None else put(kept, item.but(id=self.replaces))
        return campaign.with_character(owner.but(**{field: kept})), None

    def focus(self, before: AnyCampaign, after: AnyCampaign) -> int | None:
        return self.owner or int(after.characters[-1].id)
