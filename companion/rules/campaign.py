"""What every game's campaign has in common, and the shape of a result."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Self, TypeAlias, TypeVar

from pydantic import Field

from companion.rules import ids
from companion.rules.model import Count, Frozen, Item, Name, add, find, next_id, put


class Persona(Item):
    """What a character is in every game."""

    identity: Name = ""
    """The same on every device, where the id holds only in one campaign."""
    colour: Count | None = None
    """A place in the interface's palette; None leaves the choice to it."""
    emblem: Name = ""
    """The name of a drawing; empty for the initial."""


class Waiting(Item):
    """Rolled damage that has no target yet. It is named after what dealt it."""

    amount: int = Field(ge=0)
    roll: int = 0
    """The id of the roll. While that is open, placing the damage corrects it."""


CharacterT = TypeVar("CharacterT", bound=Persona)


class Campaign(Frozen, Generic[CharacterT]):
    """One table's whole state. A game subclasses it, with a default for each field it adds."""

    name: Name = ""
    house_rules: Frozen
    characters: tuple[CharacterT, ...] = ()
    deleted: tuple[CharacterT, ...] = ()
    episode: int = Field(default=1, ge=1)
    scene: int = Field(default=1, ge=1)
    waiting: tuple[Waiting, ...] = ()

    @property
    def period(self) -> tuple[int, ...]:
        """It changes when a scene or a fight ends, and with it go the choices made for one."""
        return self.episode, self.scene

    def with_waiting(self, damage: Waiting) -> Self:
        return self.but(waiting=add(self.waiting, damage.but(roll=ids.this_step())))

    def character(self, character_id: int | None) -> CharacterT:
        return find(self.characters, character_id)

    def with_character(self, changed: CharacterT) -> Self:
        return self.but(characters=put(self.characters, changed))

    def with_newcomer(self, character: CharacterT) -> Self:
        """Append `character` under an id that no one, deleted or not, has had."""
        new_id = next_id((*self.characters, *self.deleted))
        identity = character.identity or ids.identity_for(new_id)
        newcomer = self.out_of_round(character).but(id=new_id, identity=identity)
        return self.but(characters=(*self.characters, newcomer))

    @staticmethod
    def out_of_round(character: CharacterT) -> CharacterT:
        """Without the marks of the round in play, which mean nothing at another time or table."""
        return character

    def dice_names(self, character_id: int | None) -> Mapping[str, int]:
        """The values from a sheet that typed dice may use, under each of their spellings."""
        return {}

    def forgetting(self, character_id: int) -> Self:
        """Drop what refers to a character who is leaving, such as a place in a fight."""
        return self


class Result(Frozen):
    """What an action did, as data that stands on its own: the journal stores it under `kind`."""

    kind: ClassVar[str]
    by_kind: ClassVar[dict[str, type["Result"]]] = {}
    has_card: ClassVar[bool] = True
    """False for what only goes into the journal, and must not push a roll off the screen."""

    actor: int | None = None
    """The id of the character who acted, if one did."""

    @property
    def involved(self) -> Iterable[int]:
        """The ids of other characters who took part, for their journals."""
        return ()

    @property
    def verdict(self) -> Hashable:
        """What the table went by, such as a grade. No correction of an earlier roll may turn it."""
        return None

    @property
    def replaces(self) -> int | None:
        """The id of a journal entry that this one stands in for."""
        return None

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "kind" in vars(cls):
            Result.by_kind[cls.kind] = cls


AnyCampaign: TypeAlias = Campaign[Any]
CampaignT = TypeVar("CampaignT", bound=AnyCampaign)


@dataclass(frozen=True)
class Game:
    """All that shared code knows of a game's rules. Each game has one, as `game.GAME`."""

    campaign: type[AnyCampaign]
    character: type[Persona]
    house_rules: type[Frozen]
    sample_party: Callable[[Any, Mapping[str, str]], Any]
    """Adds it to a campaign, given its words in the player's language."""
    scene: Callable[[], Any]
    """Loads its `encounter.scene.Scene`."""
    gift: Callable[[], Any]
    """Loads its `gift.Gift`."""
    shareables: Mapping[str, str] = field(default_factory=dict)
    """What a character keeps that can be shared alone: its kind, and the field that holds it."""
    shown_as: Mapping[str, str] = field(default_factory=dict)
    """Stored fields that the journal reports through a derived one (stamina, not stamina lost)."""
