"""The one path that every action takes. It gives each of them undo, the journal and autosave."""

from collections import deque
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from companion.play.changes import changes_between
from companion.play.clock import now
from companion.play.games import GAMES
from companion.play.journal import Entry
from companion.play.library import Library
from companion.play.record import Record
from companion.rules.campaign import Action, AnyCampaign, Result
from companion.rules.dice.source import DiceSource, RandomDice
from companion.rules.model import Item, lookup
from companion.rules.refusal import Reason, Refusal

UNDO_DEPTH = 100


@dataclass(frozen=True, eq=False)
class Latest:
    """The newest result, with the campaign it started from, so that it can be amended."""

    result: Result
    before: AnyCampaign
    after: AnyCampaign


@dataclass(frozen=True)
class _Moment:
    records: Mapping[str, Record | None]
    open_id: str
    latest: Latest | None


@dataclass(frozen=True)
class _Undoable:
    before: _Moment
    after: _Moment
    entry: Entry | None
    merge: Hashable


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
        self._latest: Latest | None = None
        self._done: deque[_Undoable] = deque(maxlen=UNDO_DEPTH)
        self._undone: list[_Undoable] = []
        self._open_id = library.settings.open_campaign or ""

    @property
    def record(self) -> Record:
        """The open campaign. There always is one."""
        record = self.library.get(self._open_id) or next(self.library.all(), None)
        if record is None:
            return self.open_blank(GAMES[0])
        self._open_id = record.id
        return record

    def open_blank(self, game: str) -> Record:
        """Look at a new campaign, which is not saved until it is used."""
        record = Record.blank(game)
        self.library.set(record.id, record, save=False)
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

    @property
    def latest(self) -> Latest | None:
        """The newest result, for as long as nothing else has changed the open campaign."""
        latest = self._latest
        return latest if latest and latest.after is self.campaign else None

    def open(self, campaign_id: str, character_id: int | None = None) -> None:
        """Look at another campaign or character. This is saved, but it is no step to undo."""
        record = self.library.get(campaign_id)
        if record is None:
            raise Refusal(Reason.GONE)
        if record.active != character_id:
            self.library.set(campaign_id, replace(record, active=character_id))
        self._show(campaign_id)

    def perform(
        self, action: Action[Any], dice: DiceSource | None = None, *, merge: Hashable = None
    ) -> Result | None:
        """Run `action` on the open campaign. If it raises, nothing has changed.

        Edits in a row with the same `merge` key, such as the letters of one name, are one step.
        """
        return self._run(action, self.campaign, dice, merge=merge)

    def amend(self, action: Action[Any], dice: DiceSource | None = None) -> Result | None:
        """Replace the latest result: `action` starts from the campaign as it was before it.

        So a reroll recomputes its consequences and can never apply them twice.
        """
        latest = self.latest
        if latest is None:
            raise Refusal(Reason.TOO_LATE)
        return self._run(action, latest.before, dice)

    def replace(self, records: Mapping[str, Record | None], open_id: str | None = None) -> None:
        """Add, replace or (with None) remove whole campaigns, as one step to undo."""
        before = self._moment({key: self.library.get(key) for key in records})
        self._push(before, _Moment(records, open_id or before.open_id, None), None, None)

    def add_character(self, change: Callable[[Any], Any], *, first: bool = False) -> None:
        """Apply a change that adds characters, and look at the last of them, or the first."""
        campaign = change(self.campaign)
        newcomer = campaign.characters[len(self.campaign.characters) if first else -1]
        self._run(lambda _old, _dice: (campaign, None), self.campaign, active=newcomer.id)

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> Entry | None:
        """Take back the last step, and return its journal entry if it made one."""
        if not self._done:
            return None
        step = self._done.pop()
        self._undone.append(step)
        self._restore(step.before)
        return step.entry

    def redo(self) -> Entry | None:
        if not self._undone:
            return None
        step = self._undone.pop()
        self._done.append(step)
        self._restore(step.after)
        return step.entry

    def _run(
        self,
        action: Action[Any],
        start: AnyCampaign,
        dice: DiceSource | None = None,
        *,
        merge: Hashable = None,
        active: int | None = None,
    ) -> Result | None:
        """`active` is a character to look at afterwards, as part of the same step."""
        record = self.record
        campaign, result = action(start, dice or self.dice)
        if result is None and campaign == record.campaign:
            return None
        merging = result is None and self._continues(merge)
        before = self._done[-1].before if merging else self._moment({record.id: record})
        base = before.records[record.id] or record
        entry = self._entry(base, campaign, result)
        journal = base.journal.with_entry(entry) if result or entry.changes else base.journal
        active = record.active if active is None else active
        after = {record.id: replace(record, campaign=campaign, journal=journal, active=active)}
        latest = Latest(result, start, campaign) if result else None
        if merging:
            self._done.pop()
        self._push(before, _Moment(after, record.id, latest), entry, merge)
        return result

    def _continues(self, merge: Hashable) -> bool:
        if merge is None or self._undone or not self._done:
            return False
        last = self._done[-1]
        left = last.after.records.get(self._open_id)
        return last.merge == merge and left is not None and left.active == self.record.active

    def _entry(self, before: Record, after: AnyCampaign, result: Result | None) -> Entry:
        actor = lookup(after.characters, result.actor) if result else None
        return Entry(
            at=self.clock(),
            episode=after.episode,
            scene=after.scene,
            actor=actor.id if actor else None,
            actor_name=actor.name if actor else "",
            kind=result.kind if result else None,
            data=result.model_dump(mode="json") if result else {},
            changes=tuple(changes_between(before.campaign, after, before.rules.shown_as)),
        )

    def _moment(self, records: Mapping[str, Record | None]) -> _Moment:
        return _Moment(records, self.record.id, self._latest)

    def _push(self, before: _Moment, after: _Moment, entry: Entry | None, merge: Hashable) -> None:
        self._done.append(_Undoable(before, after, entry, merge))
        self._undone.clear()
        self._restore(after)

    def _restore(self, moment: _Moment) -> None:
        for campaign_id, record in moment.records.items():
            self.library.set(campaign_id, record)
        self._latest = moment.latest
        self._show(moment.open_id)

    def _show(self, campaign_id: str) -> None:
        self._open_id = campaign_id
        self.library.configure(open_campaign=campaign_id)
