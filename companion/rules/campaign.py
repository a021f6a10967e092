"""What every game's campaign has in common, and the shape of an action on it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Self, TypeAlias, TypeVar

from pydantic import Field

from companion.rules.dice.source import DiceSource
from companion.rules.model import Frozen, Item, Name, find, next_id, put

CharacterT = TypeVar("CharacterT", bound=Item)


class Campaign(Frozen, Generic[CharacterT]):
    """One table's whole state. A game subclasses it, with a default for each field it adds."""

    name: Name = ""
    house_rules: Frozen
    characters: tuple[CharacterT, ...] = ()
    deleted: tuple[CharacterT, ...] = ()
    episode: int = Field(default=1, ge=1)
    scene: int = Field(default=1, ge=1)

    def character(self, character_id: int | None) -> CharacterT:
        return find(self.characters, character_id)

    def with_character(self, changed: CharacterT) -> Self:
        return self.but(characters=put(self.characters, changed))

    def with_newcomer(self, character: CharacterT) -> Self:
        """Append `character` under an id that no one, deleted or not, has had."""
        newcomer = self.out_of_round(character).but(id=next_id((*self.characters, *self.deleted)))
        return self.but(characters=(*self.characters, newcomer))

    @staticmethod
    def out_of_round(character: CharacterT) -> CharacterT:
        """Without the marks of the round in play, which mean nothing at another time or table."""
        return character

    def forgetting(self, character_id: int) -> Self:
        """Drop what refers to a character who is leaving, such as a place in a fight."""
        return self


class Result(Frozen):
    """What an action did, as data that stands on its own: the journal stores it under `kind`."""

    kind: ClassVar[str]
    by_kind: ClassVar[dict[str, type["Result"]]] = {}

    actor: int | None = None
    """The id of the character who acted, if one did."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "kind" in vars(cls):
            Result.by_kind[cls.kind] = cls


AnyCampaign: TypeAlias = Campaign[Any]
CampaignT = TypeVar("CampaignT", bound=AnyCampaign)
Action: TypeAlias = Callable[[CampaignT, DiceSource], tuple[CampaignT, Result | None]]


@dataclass(frozen=True)
class Game:
    """All that shared code knows of a game's rules. Each game has one, as `game.GAME`."""

    campaign: type[AnyCampaign]
    character: type[Item]
    house_rules: type[Frozen]
    shareables: Mapping[str, str] = field(default_factory=dict)
    """What a character keeps that can be shared alone: its kind, and the field that holds it."""
    shown_as: Mapping[str, str] = field(default_factory=dict)
    """Stored fields that the journal reports through a derived one (stamina, not stamina lost)."""
