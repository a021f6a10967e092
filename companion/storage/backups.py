"""Rolling copies of each campaign's file, in `backups/<campaign id>/`."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from companion.play.archive import Backup
from companion.storage import atomic
from companion.storage.documents import ID_PATTERN

INTERVAL = timedelta(minutes=10)
KEEP_NEWEST = 6
KEEP_DAYS = 7
KEEP_MONTHS = 6

_MIRROR = "latest.json"
_DATED = re.compile(r"(\d+)-(\d{8}T\d{6}Z)\.json")


def stamp(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"


class Backups:
    """Copies are numbered, so a clock that is set back cannot make the newest look oldest."""

    def __init__(self, folder: Path, clock: Callable[[], datetime]) -> None:
        self._folder = folder
        self._clock = clock
        self._last_kept: dict[str, datetime] = {}

    def path(self, backup: Backup) -> Path:
        return self._folder / backup.campaign_id / backup.file

    def campaign_ids(self) -> list[str]:
        return [path.name for path in self._folder.glob("*") if re.match(ID_PATTERN, path.name)]

    def dated(self, campaign_id: str) -> list[Backup]:
        """Newest first."""
        found = []
        for path in (self._folder / campaign_id).glob("*.json"):
            if name := _DATED.fullmatch(path.name):
                with suppress(ValueError):
                    found.append(Backup(campaign_id, datetime.fromisoformat(name[2]), path.name))
        return sorted(found, key=_number, reverse=True)

    def with_mirror(self, campaign_id: str) -> list[Backup]:
        """Every copy, starting with the twin of the last save."""
        try:
            written = (self._folder / campaign_id / _MIRROR).stat().st_mtime
        except OSError:
            return self.dated(campaign_id)
        mirror = Backup(campaign_id, datetime.fromtimestamp(int(written), UTC), _MIRROR)
        return [mirror, *self.dated(campaign_id)]

    def mirror(self, campaign_id: str, content: bytes) -> None:
        atomic.write(self._folder / campaign_id / _MIRROR, content, durable=False)

    def drop_mirror(self, campaign_id: str) -> None:
        (self._folder / campaign_id / _MIRROR).unlink(missing_ok=True)

    def is_due(self, campaign_id: str) -> bool:
        """At the first save after a start, and then at every `INTERVAL` of play."""
        last = self._last_kept.get(campaign_id)
        return last is None or abs(self._clock() - last) >= INTERVAL

    def keep(self, campaign_id: str, content: bytes) -> None:
        now, older = self._clock(), self.dated(campaign_id)
        if not older or self.path(older[0]).read_bytes() != content:
            number = _number(older[0]) + 1 if older else 1
            newest = Backup(campaign_id, now, f"{number}-{stamp(now)}.json")
            atomic.write(self.path(newest), content)
            for backup in _outdated([newest, *older]):
                self.path(backup).unlink(missing_ok=True)
        self._last_kept[campaign_id] = now


def _number(backup: Backup) -> int:
    return int(backup.file.partition("-")[0])


def _outdated(newest_first: Sequence[Backup]) -> set[Backup]:
    """Days and months count only if they have a copy, so a long break costs no backup."""
    kept = set(newest_first[:KEEP_NEWEST])
    for period, count in (("%Y%m%d", KEEP_DAYS), ("%Y%m", KEEP_MONTHS)):
        first_of_each = {backup.at.strftime(period): backup for backup in newest_first}
        kept.update(list(first_of_each.values())[:count])
    return set(newest_first) - kept
