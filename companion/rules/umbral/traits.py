"""The small things that a sheet lists."""

from typing import Annotated

from pydantic import Field

from companion.rules.model import Count, Frozen, Item, Name, Text
from companion.rules.umbral.states import Impulse
from companion.rules.umbral.terms import Source, Term, term

MOST_SCORE = 99
MOST_LEVEL = 99

Score = Annotated[int, Field(ge=-MOST_SCORE, le=MOST_SCORE)]
Level = Annotated[int, Field(ge=0, le=MOST_LEVEL)]


class ExtraAttribute(Frozen):
    name: Name
    value: Score = 0


class Trade(Item):
    grade: Level = 1
    devout: bool = False
    runic: bool = False

    def term(self, *, grazes: bool = False, counted: bool = True) -> Term:
        """The whole grade if it covers the roll; half, rounded down, if it only grazes it."""
        if grazes:
            return term(Source.GRAZING_TRADE, self.grade // 2, self.name, counted=counted)
        return term(Source.TRADE, self.grade, self.name, counted=counted)


class Thread(Item):
    grade: Level = 1


class Path(Item):
    level: Level = 1
    notes: Text = ""


class Note(Item):
    """A flaw or a feat: the table knows what it does."""

    notes: Text = ""


class Gear(Item):
    count: Count = 1
    notes: Text = ""


class SceneMarks(Frozen):
    """What a new scene wipes."""

    raised_grade: bool = False
    waived_debt: bool = False
    kept_precept: bool = False
    deaf: bool = False
    impulses: tuple[Impulse, ...] = ()
