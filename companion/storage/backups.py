"""Copies of each campaign's file, in `backups/<campaign id>/`."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from companion.play.archive import KEEP_DAYS_OF_USE, Backup, Occasion
from companion.storage import atomic
from companion.storage.days import Days
from companion.storage.disk import files_in
from companion.storage.documents import ID_PATTERN
from companion.storage.packing import pack, unpack

INTERVAL = timedelta(minutes=10)
KEEP_NEWEST = 6
KEEP_DAYS = 7
KEEP_MONTHS = 6

_MIRROR = "latest.json"
_NAME = re.compile(
    r"(?P<start>(?P<number>\d+)-(?P<at>\d{8}T\d{6}Z))"
    r"(?:-(?P<occasion>[a-z]+)-(?P<day>\d+))?(?P<ending>\.json(?:\.gz)?)"
)


class Backups:
    """Copies are numbered, so that no clock can make the newest look old or a stale one new."""

    def __init__(self, folder: Path, clock: Callable[[], datetime]) -> None:
        self._folder = folder
        self._clock = clock
        self._last_kept: dict[str, datetime] = {}
        self.days = Days(folder / "days.json", clock)

    def path(self, backup: Backup) -> Path:
        return self._folder / backup.campaign_id / backup.file

    def content(self, backup: Backup) -> bytes:
        return unpack(self.path(backup).read_bytes())

    def campaign_ids(self) -> list[str]:
        return [it.name for it in self._folder.glob("*") if re.fullmatch(ID_PATTERN, it.name)]

    def files(self, campaign_id: str) -> list[Path]:
        return files_in(self._folder / campaign_id)

    def dated(self, campaign_id: str) -> list[Backup]:
        """Newest first."""
        found = []
        for path in (self._folder / campaign_id).glob("*"):
            if name := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    at, occasion = datetime.fromisoformat(name["at"]), name["occasion"] or "routine"
                    found.append(Backup(campaign_id, at, path.name, Occasion(occasion)))
        return sorted(found, key=lambda backup: int(_part(backup, "number")), reverse=True)

    # The twin of the last save

    def mirror_of(self, campaign_id: str) -> Backup | None:
        """It is listed only while the campaign's own file is missing."""
        try:
            written = (self._folder / campaign_id / _MIRROR).stat().st_mtime
        except OSError:
            return None
        at = datetime.fromtimestamp(max(int(written), 0), UTC)
        return Backup(campaign_id, at, _MIRROR, Occasion.MISSING)

    def with_mirror(self, campaign_id: str) -> list[Backup]:
        mirror = self.mirror_of(campaign_id)
        return [mirror, *self.dated(campaign_id)] if mirror else self.dated(campaign_id)

    def mirror(self, campaign_id: str, content: bytes) -> None:
        atomic.write(self._folder / campaign_id / _MIRROR, content, durable=False)

    def drop_mirror(self, campaign_id: str) -> None:
        (self._folder / campaign_id / _MIRROR).unlink(missing_ok=True)

    # Keeping

    def is_due(self, campaign_id: str) -> bool:
        """At the first save after a start, and then at every `INTERVAL` of play."""
        last = self._last_kept.get(campaign_id)
        return last is None or abs(self._clock() - last) >= INTERVAL

    def keep(self, campaign_id: str, content: bytes, occasion: Occasion) -> None:
        newest = next(iter(self.dated(campaign_id)), None)
        if newest is None or not self._holds(newest, content):
            atomic.write(self._next(campaign_id, occasion, ".json.gz"), pack(content))
        elif occasion is not Occasion.ROUTINE and not newest.occasion.lasts:
            self.path(newest).replace(self._next(campaign_id, occasion, _part(newest, "ending")))
        self._last_kept[campaign_id] = self._clock()

    def move_in(self, campaign_id: str, file: Path, occasion: Occasion) -> None:
        """By renaming it, which works on a full disk too."""
        target = self._next(campaign_id, occasion, ".json")
        target.parent.mkdir(parents=True, exist_ok=True)
        atomic.move(file, target)

    def relabel(self, backup: Backup, occasion: Occasion) -> None:
        name = _part(backup, "start") + self._label(occasion) + _part(backup, "ending")
        self.path(backup).replace(self.path(replace(backup, file=name)))

    def _holds(self, backup: Backup, content: bytes) -> bool:
        try:
            return self.content(backup) == content
        except ValueError:
            return False

    def _next(self, campaign_id: str, occasion: Occasion, ending: str) -> Path:
        older = self.dated(campaign_id)
        number = int(_part(older[0], "number")) + 1 if older else 1
        at = f"{self._clock().astimezone(UTC):%Y%m%dT%H%M%SZ}"
        return self._folder / campaign_id / f"{number}-{at}{self._label(occasion)}{ending}"

    def _label(self, occasion: Occasion) -> str:
        return "" if occasion is Occasion.ROUTINE else f"-{occasion}-{self.days.count()}"

    # Letting go

    def prune(self, campaign_id: str) -> None:
        copies = self.dated(campaign_id)
        routine = [backup for backup in copies if backup.occasion is Occasion.ROUTINE]
        for backup in (*_thinned_out(routine), *self._expired(copies)):
            self.path(backup).unlink(missing_ok=True)

    def remove_all(self, campaign_id: str) -> None:
        for file in self.files(campaign_id):
            file.unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            (self._folder / campaign_id).rmdir()

    def _expired(self, copies: Sequence[Backup]) -> Iterator[Backup]:
        for backup in copies:
            timed = backup.occasion in (Occasion.RESTORE, Occasion.IMPORT)
            if timed and self.days.count() - int(_part(backup, "day")) > KEEP_DAYS_OF_USE:
                yield backup


def _part(backup: Backup, part: str) -> str:
    name = _NAME.fullmatch(backup.file)
    assert name
    return name[part]


def _thinned_out(newest_first: Sequence[Backup]) -> set[Backup]:
    """Days and months count only if they have a copy, so a long break costs no backup."""
    kept = set(newest_first[:KEEP_NEWEST])
    for period, count in (("%Y%m%d", KEEP_DAYS), ("%Y%m", KEEP_MONTHS)):
        first_of_each = {backup.at.strftime(period): backup for backup in newest_first}
        kept.update(list(first_of_each.values())[:count])
    return set(newest_first) - kept
