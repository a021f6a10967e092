"""What this device resumes from: each campaign's recent steps, and the screens' desk.

It is safe to lose. It is written before the campaigns are, and only ever read: what is damaged, or
belongs to another state of a campaign, is dropped.
"""

import json
import logging
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeAlias
from zlib import crc32

from pydantic_core import to_json

from companion.play import replay
from companion.play.history import Moment, Move, Step
from companion.play.library import Library
from companion.play.record import Record
from companion.rules.campaign import AnyCampaign
from companion.rules.model import Frozen, find

log = logging.getLogger(__name__)

STEPS_KEPT = 20
"""At least. Twice as many gather before the start is written anew."""
_BLANKS = "blanks"

Desk: TypeAlias = Mapping[str, Any]
"""The screens' own: tab, panels and drafts, as JSON or as models."""
Recent: TypeAlias = Callable[[Record], tuple[Moment, list[Move]]]


class _Start(Frozen):
    """The moment before the kept steps: a campaign, and the timeline that leads on from it."""

    campaign: dict[str, Any]
    deleted: tuple[int | dict[str, Any], ...]
    """Only the id of those who are still among the deleted, as there may be megabytes of them."""
    timeline: tuple[Step, ...]
    latest: int | None
    journal_length: int


class _Version(Frozen):
    mark: str
    """Of the campaign's state that this belongs to."""
    parts: tuple[str, ...] = ()
    """The start, then each step. They are files of their own, so that a tap writes only one."""


class _Index(Frozen):
    versions: tuple[_Version, ...] = ()
    """The one before is kept too, for a kill between this write and the campaign's."""
    desk: dict[str, Any]


@dataclass(frozen=True)
class _Written:
    index: _Index
    names: Mapping[object, str]
    """The part that holds each moment and move."""
    marked: Record | None = None


class Workspace:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._written: dict[str, _Written] = {}
        self._desks: dict[str, Desk] = {}
        self.desks_dropped: Counter[str] = Counter()
        """For each campaign. It tells a window that the desk it holds is void."""
        self._touched: set[str] = set()
        self._blanks: dict[str, str] = {}
        self._blanks_written = b""
        self._files: set[str] | None = None

    # Campaigns that have no file yet still have drafts

    def add_blank(self, record: Record) -> None:
        self._library.set(record.id, record, save=False)
        self._blanks[record.id] = record.game

    def reopen_blanks(self) -> str | None:
        """Returns the one that was open, if one was."""
        try:
            self._blanks_written = self._library.store.read_workspace(_BLANKS) or b""
            stored = json.loads(self._blanks_written or b'{"games": {}, "open": null}')
            taken = self._library.store.campaign_ids()
            for key, game in stored["games"].items():
                if key not in taken:
                    self.add_blank(replace(Record.blank(game), id=f"{int(key, 16):032x}"[:32]))
            return str(stored["open"]) if stored["open"] in self._blanks else None
        except Exception:
            log.warning("The unused campaigns were dropped", exc_info=True)
            return None

    # Reading

    def desk(self, record: Record) -> Desk:
        held = self._desks.get(record.id)
        return self._stored(record).index.desk if held is None else held

    def resume(self, record: Record) -> tuple[Moment, list[Move]]:
        """`record` with its open rolls, and the steps that can be undone."""
        stored = self._stored(record)
        parts = stored.index.versions[-1].parts if stored.index.versions else ()
        try:
            return self._replay(record, parts) if parts else (Moment(record), [])
        except Exception:  # A new release may have other commands, or play them another way.
            log.warning("The recent steps were dropped", exc_info=True)
            return Moment(record), []

    def _replay(self, record: Record, parts: Sequence[str]) -> tuple[Moment, list[Move]]:
        first, *steps = map(self._part, parts)
        start = _Start.model_validate_json(first)
        still = record.campaign.deleted
        deleted = [find(still, each) if isinstance(each, int) else each for each in start.deleted]
        campaign = record.rules.campaign.model_validate({**start.campaign, "deleted": deleted})
        timeline = []
        for step in start.timeline:
            timeline.append(replay.play(campaign, step, step.id))
            campaign = timeline[-1].after
        journal = self._library.shortened(record.journal, start.journal_length)
        latest = next((each for each in timeline if each.id == start.latest), None)
        moment = Moment(replace(record, campaign=campaign, journal=journal), (*timeline,), latest)
        moves = []
        for step in map(Step.model_validate_json, steps):
            moment = replace(moment, record=replace(moment.record, active=step.active))
            moves.append(replay.take(moment, step))
            moment = moves[-1].after
        if _mark(moment.record) != _mark(record):
            raise ValueError("the steps lead to another campaign")
        return replace(moment, record=record), moves

    def _part(self, name: str) -> bytes:
        content = self._library.store.read_workspace(name)
        if content is None or not name.endswith(_checksum(content)):
            raise ValueError(f"{name} is missing or damaged")
        return content

    def _stored(self, record: Record) -> _Written:
        if record.id not in self._written:
            self._written[record.id] = _Written(self._index(record), {})
        return self._written[record.id]

    def _index(self, record: Record) -> _Index:
        try:
            if content := self._library.store.read_workspace(record.id):
                index, mark = _Index.model_validate_json(content), _mark(record)
                if versions := [each for each in index.versions if each.mark == mark]:
                    return index.but(versions=versions[-1:])
        except (OSError, ValueError):
            log.warning("The workspace was dropped", exc_info=True)
        return _Index(desk={})

    # Writing

    def set_desk(self, record: Record, desk: Desk) -> None:
        if desk != self.desk(record):
            self._desks[record.id] = desk
            self.touch(record.id)

    def drop_desk(self, campaign_id: str) -> None:
        self._desks[campaign_id] = {}
        self.desks_dropped[campaign_id] += 1

    def touch(self, campaign_id: str) -> None:
        self._touched.add(campaign_id)
        self._library.workspace_unsaved = True

    def forget_steps(self) -> None:
        """At once, as this may be to make room on a full disk."""
        for name in self._names():
            if "-" in name:
                self._remove(name)
        for campaign_id, written in self._written.items():
            self._written[campaign_id] = _Written(written.index.but(versions=()), {})
            self.touch(campaign_id)

    def save(self, open_id: str, recent: Recent) -> None:
        """May raise `OSError`. What was not written is tried again at the next save."""
        for campaign_id in sorted(self._touched):
            if record := self._library.get(campaign_id):
                try:
                    self._save(*recent(record))
                except ValueError:  # It cannot be put into JSON, and never will be.
                    log.warning("The workspace was not saved", exc_info=True)
            else:
                self._drop(campaign_id)
            self._touched.discard(campaign_id)
        self._save_blanks(open_id)

    def _save(self, now: Moment, moves: list[Move]) -> None:
        record = now.record
        written = self._stored(record)
        names = self._write_parts(now, moves, written.names)
        marked, earlier = written.marked, written.index.versions
        same = marked and marked.campaign is record.campaign
        same = same and marked and marked.journal.length == record.journal.length
        version = _Version(
            mark=earlier[-1].mark if same else _mark(record), parts=(*names.values(),)
        )
        index = _Index(
            versions=(*[each for each in earlier if each.mark != version.mark][-1:], version),
            desk=dict(self.desk(record)),
        )
        self._write(record.id, to_json(index))
        self._written[record.id] = _Written(index, names, record)
        self._drop(record.id, but={record.id, *(n for each in index.versions for n in each.parts)})

    def _write_parts(
        self, now: Moment, moves: list[Move], written: Mapping[object, str]
    ) -> dict[object, str]:
        def part(key: object, content: Callable[[], bytes]) -> tuple[object, str]:
            if key in written:
                return key, written[key]
            data = content()
            self._write(name := f"{now.record.id}-{_checksum(data)}", data)
            return key, name

        if not moves and not now.timeline:
            return {}
        started = [key[0] for key in written if isinstance(key, tuple)]
        first = next((at for at, move in enumerate(moves) if move.before in started), -1)
        if first < 0 or not min(STEPS_KEPT, len(moves)) <= len(moves) - first <= 2 * STEPS_KEPT:
            first = max(len(moves) - STEPS_KEPT, 0)
        start = moves[first].before if moves else now
        steps = (part(move, partial(to_json, move.step)) for move in moves[first:])
        still = set(map(id, now.record.campaign.deleted))
        by_id = frozenset(each.id for each in _first_state(start).deleted if id(each) in still)
        return dict([part((start, by_id), partial(_dump_start, start, by_id)), *steps])

    def _save_blanks(self, open_id: str) -> None:
        records = {key: self._library.get(key) for key in self._blanks}
        games = {key: it.game for key, it in records.items() if it and not it.journal.length}
        content = to_json({"games": games, "open": open_id}) if games else b""
        if content != self._blanks_written:
            self._write(_BLANKS, content) if content else self._remove(_BLANKS)
            self._blanks_written = content

    def _names(self) -> list[str]:
        """The first look also clears away what belongs to no campaign."""
        if self._files is None:
            self._files = set(self._library.store.workspace_names())
            known = {*self._library.store.campaign_ids(), *self._blanks, *self._touched, _BLANKS}
            for name in [name for name in self._files if name.partition("-")[0] not in known]:
                self._remove(name)
        return sorted(self._files)

    def _drop(self, campaign_id: str, but: set[str] | None = None) -> None:
        if but is None:
            self._written.pop(campaign_id, None)
        for name in self._names():
            if name.startswith(campaign_id) and name not in (but or ()):
                self._remove(name)

    def _write(self, name: str, content: bytes) -> None:
        self._library.store.write_workspace(name, content)
        if self._files is not None:
            self._files.add(name)

    def _remove(self, name: str) -> None:
        self._library.store.remove_workspace(name)
        if self._files is not None:
            self._files.discard(name)


def _first_state(moment: Moment) -> AnyCampaign:
    return moment.timeline[0].before if moment.timeline else moment.record.campaign


def _dump_start(moment: Moment, by_id: frozenset[int]) -> bytes:
    timeline, campaign = moment.timeline, _first_state(moment)
    return to_json(
        {
            "campaign": campaign.model_dump(mode="json", exclude={"deleted"}),
            "deleted": [each.id if each.id in by_id else each for each in campaign.deleted],
            "timeline": [played.step for played in timeline],
            "latest": moment.latest.id if moment.latest else None,
            "journal_length": moment.record.journal.length,
        }
    )


def _mark(record: Record) -> str:
    """Deleted characters cannot change, so their ids stand for them."""
    campaign = record.campaign
    content = campaign.model_dump_json(exclude={"deleted"}).encode()
    deleted = to_json([each.id for each in campaign.deleted])
    return f"{record.journal.length} {_checksum(content + deleted)}"


def _checksum(content: bytes) -> str:
    return f"{crc32(content):08x}{len(content):x}"
