"""What the table writes into the journal itself: notes, and the titles of episodes."""

from typing import ClassVar

from pydantic import Field

from companion.rules.campaign import AnyCampaign, Result
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.model import Name, Text


class Written(Result):
    has_card: ClassVar[bool] = False

    of: int | None = None
    """The entry that this rewrites."""

    @property
    def replaces(self) -> int | None:
        return self.of


class Noted(Written):
    kind: ClassVar[str] = "journal.note"

    text: Text
    """Empty once it is deleted."""


class Titled(Written):
    kind: ClassVar[str] = "journal.title"

    episode: int
    title: Name


class WriteNote(Command):
    """A new note, or with `of` a new text for that one. No text deletes it."""

    text: Text
    who: int | None = None
    of: int | None = None

    def run(self, campaign: AnyCampaign, dice: DiceSource) -> tuple[AnyCampaign, Noted | None]:
        text = self.text.strip()
        if not text and self.of is None:
            return campaign, None
        return campaign, Noted(actor=self.who, text=text, of=self.of)


class TitleEpisode(Command):
    episode: int = Field(ge=1)
    title: Name
    of: int | None = None

    def run(self, campaign: AnyCampaign, dice: DiceSource) -> tuple[AnyCampaign, Titled]:
        return campaign, Titled(episode=self.episode, title=self.title.strip(), of=self.of)
