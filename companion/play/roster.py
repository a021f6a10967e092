"""Characters coming and going, the same in every game."""

from typing import Any

from pydantic import Field, JsonValue

from companion.play.colours import rarest_colour
from companion.play.games import rules_of
from companion.rules import ids
from companion.rules.campaign import AnyCampaign
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.model import drop, find
from companion.rules.naming import folded, name_for_copy


class _Arrival(Command):
    def focus(self, before: AnyCampaign, after: AnyCampaign) -> int | None:
        first: int = after.characters[len(before.characters)].id
        return first


class AddCharacter(_Arrival):
    game: str
    sheet: dict[str, JsonValue] = Field(default_factory=dict)

    def run(self, campaign: AnyCampaign, dice: DiceSource) -> tuple[AnyCampaign, None]:
        newcomer = rules_of(self.game).character.model_validate(self.sheet)
        return campaign.with_newcomer(newcomer), None


class AddSampleParty(_Arrival):
    """Its members are numbered like copies if their names are taken."""

    game: str
    words: dict[str, str]
    """Each of the game's sample words in the player's language."""

    def run(self, campaign: AnyCampaign, dice: DiceSource) -> tuple[AnyCampaign, None]:
        taken = {folded(each.name) for each in campaign.characters}
        joined = rules_of(self.game).sample_party(campaign, self.words)
        first = len(campaign.characters)
        for place, newcomer in enumerate(joined.characters[first:], first):
            named = _numbered(newcomer, joined) if folded(newcomer.name) in taken else newcomer
            joined = joined.with_character(named.but(colour=place))
        return joined, None


class Duplicate(_Arrival):
    who: int

    def run(self, campaign: AnyCampaign, dice: DiceSource) -> tuple[AnyCampaign, None]:
        original = campaign.character(self.who)
        colour = rarest_colour(campaign.characters, unlike=original)
        copy = _numbered(original, campaign).but(identity="", colour=colour)
        return campaign.with_newcomer(copy), None


class Delete(Command):
    """The character stays in the campaign's `deleted`, so a restart cannot lose them."""

    who: int

    def run(self, campaign: AnyCampaign, dice: DiceSource) -> tuple[AnyCampaign, None]:
        leaving = campaign.character(self.who)
        left = campaign.forgetting(self.who)
        staying = drop(left.characters, self.who)
        return left.but(characters=staying, deleted=(*campaign.deleted, leaving)), None


class BringBack(_Arrival):
    """If someone has taken their name or their identity since, they return as a copy."""

    who: int

    def run(self, campaign: AnyCampaign, dice: DiceSource) -> tuple[AnyCampaign, None]:
        back = campaign.out_of_round(find(campaign.deleted, self.who))
        party = campaign.characters
        if namesake := next((it for it in party if folded(it.name) == folded(back.name)), None):
            back = _numbered(back, campaign).but(colour=rarest_colour(party, unlike=namesake))
        if any(each.identity == back.identity for each in campaign.characters):
            back = back.but(identity=ids.identity_for(back.id))
        deleted = drop(campaign.deleted, self.who)
        return campaign.but(characters=(*campaign.characters, back), deleted=deleted), None


def _numbered(character: Any, campaign: AnyCampaign) -> Any:
    names = (each.name for each in campaign.characters)
    return character.but(name=name_for_copy(character.name, names))
