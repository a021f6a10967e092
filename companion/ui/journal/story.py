"""An evening's entries as a story: what the table will remember, with each fight as one line."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeAlias

from companion.play.evenings import Evening
from companion.play.notes import Noted
from companion.play.reading import Line
from companion.ui.engine.games import GameScreens
from companion.ui.engine.story import Beat, Fighting, Highlight, change_of
from companion.ui.journal.lines import natural_face, told, unreadable
from companion.ui.results.report import Moment, Report


@dataclass(frozen=True)
class Happening:
    line: Line
    beat: Beat
    report: Report | None

    @property
    def is_roll(self) -> bool:
        return self.report is not None and bool(self.report.faces)

    @property
    def stands_out(self) -> bool:
        """Even in the midst of a fight."""
        is_damaged = self.report is not None and self.report.headline == unreadable()
        return self.line.entry.kind == Noted.kind or self.beat.highlight is not None or is_damaged

    @property
    def is_notable(self) -> bool:
        return self.stands_out or (self.report is not None and self.report.moment is not None)


@dataclass(frozen=True)
class Fight:
    happenings: Sequence[Happening]
    character: int | None
    """Whose damage counts; None for the whole party's."""

    @property
    def name(self) -> str:
        """That of the prepared encounter, if it was one."""
        changes = (change_of(each.line.entry, "fight_name") for each in self.happenings)
        return next((str(each.after or each.before or "") for each in changes if each), "")

    @property
    def foes(self) -> list[str]:
        """Each kind once: Goblin 1 and Goblin 2 are Goblin."""
        names = (name for each in self.happenings for name in each.beat.foes)
        return list(dict.fromkeys(filter(None, (it.rstrip("0123456789 ") for it in names))))

    @property
    def rounds(self) -> int:
        turns = Counter(each.line.entry.actor for each in self.happenings if each.beat.ends_turn)
        counted = max(each.beat.round for each in self.happenings)
        return counted or max(turns.values(), default=0)

    @property
    def dealt(self) -> int:
        own = (it for it in self.happenings if self.character in (None, it.line.entry.actor))
        return sum(each.beat.dealt for each in own)

    @property
    def taken(self) -> int:
        losses = (pair for each in self.happenings for pair in each.beat.taken.items())
        return sum(lost for who, lost in losses if self.character in (None, who))


Passage: TypeAlias = Happening | Fight


@dataclass
class Tally:
    rolls: int = 0
    naturals: Counter[int] = field(default_factory=Counter)
    backlashes: int = 0
    milestones: int = 0

    @classmethod
    def of(cls, happenings: Sequence[Happening]) -> "Tally":
        reports = [each.report for each in happenings if each.report]
        return cls(
            rolls=sum(each.is_roll for each in happenings),
            naturals=Counter(filter(None, map(natural_face, reports))),
            backlashes=sum(each.moment is Moment.BACKLASH for each in reports),
            milestones=sum(each.beat.highlight is Highlight.MILESTONE for each in happenings),
        )


@dataclass(frozen=True)
class Tale:
    episode: int
    began: datetime | None
    passages: Sequence[Passage]
    """Oldest first."""
    tally: Tally
    first_number: int
    goes_on_below: int | None


def tale_of(screens: GameScreens, evening: Evening, character: int | None = None) -> Tale:
    beat = screens.story().beat
    happenings = [Happening(it, beat(it.entry), told(screens, it.entry)) for it in evening.lines]
    played = [each for each in happenings if each.is_roll] or happenings
    return Tale(
        evening.episode,
        played[0].line.entry.at if played else None,
        list(_passages(happenings, character)),
        Tally.of(happenings),
        evening.lines[0].first_number if evening.lines else 0,
        evening.goes_on_below,
    )


def _passages(happenings: Sequence[Happening], character: int | None) -> Iterator[Passage]:
    place = 0
    while place < len(happenings):
        first = happenings[place]
        if first.beat.fighting in (Fighting.BEGINS, Fighting.BLOW):
            fought = happenings[place : _end_of_fight(happenings, place)]
            yield Fight(fought, character)
            yield from (each for each in fought if each.stands_out)
            place += len(fought)
        else:
            if first.is_notable:
                yield first
            place += 1


def _end_of_fight(happenings: Sequence[Happening], start: int) -> int:
    """One that nobody began or ended lasts until the scene's last blow."""
    scene, begun, end = happenings[start].line.entry.scene, False, start + 1
    for place in range(start, len(happenings)):
        each = happenings[place]
        fighting = each.beat.fighting
        if fighting is Fighting.ENDS:
            return place + 1
        # A fight can be a scene of its own, which its first blows came before.
        if fighting is Fighting.BEGINS and not begun:
            scene, begun = each.line.entry.scene, True
        if each.line.entry.scene != scene:
            break
        if begun or fighting or each.beat.ends_turn:
            end = place + 1
    return end
