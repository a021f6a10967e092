"""The one path that every command takes. It gives each of them undo, the journal and autosave."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from itertools import takewhile

from companion.play import history, replay
from companion.play.clock import now
from companion.play.games import GAMES
from companion.play.history import Moment, Move, Played, Step
from companion.play.journal import Entry
from companion.play.library import Library, is_placeholder
from companion.play.record import Record, new_id
from companion.play.workspace import Workspace
from companion.rules.campaign import AnyCampaign
from companion.rules.command import Command
from companion.rules.dice.source import DiceSource, RandomDice
from companion.rules.model import Item, highest_id, lookup
from companion.rules.refusal import Reason, Refusal

UNDO_DEPTH = 100


@dataclass(frozen=True)
class _Scene:
    """Some campaigns as they stood, None for one that was not there, and the one on screen."""

    moments: Mapping[str, Moment | None]
    open_id: str
    is_swap: bool = False
    """They take the place of campaigns in which the same ids may mean other things."""
    unused: frozenset[str] = frozenset()
    """Blank ones that had no file, and get none by coming back."""


@dataclass(frozen=True)
class _Undoable:
    before: _Scene
    after: _Scene
    move: Move | None = None
    """None where whole campaigns came or went."""

    @classmethod
    def of(cls, move: Move) -> "_Undoable":
        key = move.before.record.id
        return cls(_Scene({key: move.before}, key), _Scene({key: move.after}, key), move)


class Session:
    def __init__(
        self,
        library: Library,
        dice: DiceSource | None = None,
        clock: Callable[[], datetime] = now,
    ) -> None:
        self.library = library
        self.dice = dice or RandomDice()
        self.clock = clock
        self.workspace = Workspace(library)
        self._moments: dict[str, Moment] = {}
        self._done: deque[_Undoable] = deque(maxlen=UNDO_DEPTH)
        self._undone: list[_Undoable] = []
        self._open_id = self.workspace.reopen_blanks() or library.settings.open_campaign or ""
        library.on_flush.append(self._save_workspace)
        library.held = self.held_records

    # What is on screen

    @property
    def record(self) -> Record:
        """The open campaign. There always is one."""
        record = self.library.get(self._open_id) or next(self.library.all(), None)
        if record is None:
            return self.open_blank(GAMES[0])
        self._open_id = record.id
        return record

    @property
    def campaign(self) -> AnyCampaign:
        return self.record.campaign

    @property
    def character(self) -> Item | None:
        record = self.record
        character: Item | None = lookup(record.campaign.characters, record.active)
        return character

    def open(self, campaign_id: str, character_id: int | None = None) -> None:
        """Look at another campaign or character. This is saved, but it is no step to undo."""
        record = self.library.get(campaign_id)
        if record is None:
            raise Refusal(Reason.GONE)
        if record.active != character_id:
            self.library.set(campaign_id, replace(record, active=character_id))
        self._show(campaign_id)

    def open_blank(self, game: str) -> Record:
        """Look at a new campaign, which is not saved until it is used."""
        record = Record.blank(game)
        self.workspace.add_blank(record)
        self._open_id = record.id
        return record

    # Commands

    def run(
        self,
        command: Command,
        dice: DiceSource | None = None,
        *,
        corrects: int | None = None,
        real_dice: bool = False,
        merge: Hashable = None,
    ) -> Played:
        """Run `command` on the open campaign. If it raises, nothing has changed.

        With `corrects`, it is the new form of that open roll. Edits in a row with the same
        `merge` key, such as the letters of one name, are one step.
        """
        moment = self._moment(self.record)
        record = moment.record
        step = Step(
            id=record.last_id + 1,
            command=command,
            at=self.clock(),
            seed=new_id()[:24],
            real_dice=real_dice,
            corrects=corrects,
            active=record.active,
        )
        move = replay.take(moment, step, dice or self.dice)
        played = move.after.latest
        assert played is not None
        is_idle = played.result is None and played.after == played.before and corrects is None
        if is_idle and not (command.relative and self.open_rolls()):
            return played
        if played.result is None and (last := self._continued(merge)):
            move = self._merged(last, move)
            self._done.pop()
        self._push(_Undoable.of(replace(move, merge=None if played.result else merge)))
        return move.after.latest or played

    def replace(self, records: Mapping[str, Record | None], open_id: str | None = None) -> None:
        """Add, replace or (with None) remove whole campaigns, as one step to undo."""
        here = {key: self.library.get(key) for key in records}
        before = {key: self._moment(record) if record else None for key, record in here.items()}
        after = {key: _untouched(record) if record else None for key, record in records.items()}
        shown = self.record.id
        swap = partial(_Scene, is_swap=True)
        unused = frozenset(it.id for it in here.values() if it and is_placeholder(self.library, it))
        self._push(_Undoable(swap(before, shown, unused=unused), swap(after, open_id or shown)))

    # Results

    @property
    def timeline(self) -> tuple[Played, ...]:
        """The open campaign's latest steps, from its oldest open roll on."""
        return self._moment(self.record).timeline

    @property
    def latest(self) -> Played | None:
        """The step just played or corrected, if it has a result."""
        latest = self._moment(self.record).latest
        return latest if latest and latest.result else None

    def open_rolls(self) -> list[Played]:
        """Newest first."""
        return history.open_rolls(self.timeline)

    def open_roll(self, roll_id: int | None) -> Played | None:
        return next((roll for roll in self.open_rolls() if roll.id == roll_id), None)

    # Undo

    @property
    def can_undo(self) -> bool:
        self._moment(self.record)
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> Entry | None:
        """Take back the last step, and return its journal entry if it made one."""
        if not self.can_undo:
            return None
        step = self._done.pop()
        self._undone.append(step)
        self._restore(step.before)
        return step.move.entry if step.move else None

    def redo(self) -> Entry | None:
        if not self._undone:
            return None
        step = self._undone.pop()
        self._done.append(step)
        self._restore(step.after)
        return step.move.entry if step.move else None

    def held_records(self) -> Iterator[Record]:
        """Every state of a campaign that undo or redo could bring back."""
        for step in (*self._done, *self._undone):
            for moment in (*step.before.moments.values(), *step.after.moments.values()):
                if moment:
                    yield moment.record

    def forget_history(self) -> None:
        """End undo and close every roll, so that nothing refers to what is deleted for good."""
        self._done.clear()
        self._undone.clear()
        self._moments.clear()
        self.workspace.forget_steps()

    def _moment(self, record: Record) -> Moment:
        """`record` with what led to it. That is read from the workspace on first need."""
        known = self._moments.get(record.id)
        if known is None:
            known, moves = self.workspace.resume(_untouched(record).record)
            room = UNDO_DEPTH - len(self._done)
            self._done.extendleft(_Undoable.of(move) for move in moves[::-1][:room])
        elif known.record.campaign is not record.campaign:
            known = _untouched(record)
        if known.record is not record:
            last_id = max(record.last_id, known.record.last_id)
            kept = record if last_id == record.last_id else replace(record, last_id=last_id)
            known = self._moments[record.id] = replace(known, record=kept)
        self._moments[record.id] = known
        return known

    def _continued(self, merge: Hashable) -> Move | None:
        last = self._done[-1].move if self._done and not self._undone else None
        if merge is None or last is None or last.merge != merge:
            return None
        left, record = last.after.record, self.record
        return last if (left.id, left.active) == (record.id, record.active) else None

    @staticmethod
    def _merged(last: Move, move: Move) -> Move:
        both = last.step.command.joined(move.step.command)
        return replay.take(last.before, last.step.but(command=both, at=move.step.at))

    def _push(self, step: _Undoable) -> None:
        self._done.append(step)
        self._undone.clear()
        self._restore(step.after)

    def _restore(self, scene: _Scene) -> None:
        for campaign_id, moment in scene.moments.items():
            left = self._moments.pop(campaign_id, None)
            if moment and left and left.record.last_id > moment.record.last_id:
                # Not even undo hands an id out again.
                moment = replace(moment, record=replace(moment.record, last_id=left.record.last_id))
            if moment and left and scene.is_swap:
                self.workspace.drop_desk(campaign_id)
            if moment:
                self._moments[campaign_id] = moment
            is_unused = campaign_id in scene.unused
            self.library.set(campaign_id, moment.record if moment else None, save=not is_unused)
            self.workspace.touch(campaign_id)
        self._show(scene.open_id)

    def _show(self, campaign_id: str) -> None:
        self._open_id = campaign_id
        self.library.configure(open_campaign=campaign_id)

    def _save_workspace(self) -> None:
        self.workspace.save(self._open_id, self._recent)

    def _recent(self, record: Record) -> tuple[Moment, list[Move]]:
        moment = self._moment(record)
        steps = (step.move for step in reversed(self._done) if record.id in step.after.moments)
        return moment, [move for move in takewhile(bool, steps) if move][::-1]


def _untouched(record: Record) -> Moment:
    """A file from elsewhere may not have counted its ids."""
    highest = highest_id(record.campaign)
    return Moment(record if highest <= record.last_id else replace(record, last_id=highest))
