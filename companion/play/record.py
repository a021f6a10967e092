"""A campaign as it is kept: with its id, its game and its journal."""

from dataclasses import dataclass, field
from uuid import uuid4

from companion.play.games import rules_of
from companion.play.journal import Journal
from companion.rules.campaign import AnyCampaign, Game


def new_id() -> str:
    return uuid4().hex


@dataclass(frozen=True)
class Record:
    id: str
    game: str
    campaign: AnyCampaign
    journal: Journal = field(default_factory=Journal)
    active: int | None = None
    """The character on screen."""
    last_id: int = field(default=0, compare=False)
    """The highest id given out, so that none is given twice. Not even undo lowers it."""

    @property
    def rules(self) -> Game:
        return rules_of(self.game)

    @classmethod
    def blank(cls, game: str) -> "Record":
        return cls(new_id(), game, rules_of(game).campaign.model_validate({}))
