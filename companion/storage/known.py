"""Tells what this device has let go of from what has only just arrived.

A program that syncs the folder may bring a page long before the campaign that names it. So a
spare file goes at once only if this device wrote it, or once saw it named. Any other waits.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from companion.play.archive import KEEP_DAYS_OF_USE
from companion.storage import atomic


class Known:
    """Its file is safe to lose: spare files then only wait longer."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self._file = data / "backups" / "known.json"
        self._state: tuple[set[str], dict[str, int]] | None = None
        """The ids that are known, and for each stranger the day of use on which it was found."""

    def add(self, ids: set[str]) -> None:
        known, strangers = self._read()
        self._keep(known | ids, strangers)

    def sort_out(self, spare: set[str], wanted: set[str], day: int) -> set[str]:
        """Those of `spare` that may go now. `wanted` is all the rest."""
        known, strangers = self._read()
        since = {each: min(strangers.get(each, day), day) for each in sorted(spare - known)}
        waiting = {each: found for each, found in since.items() if day - found <= KEEP_DAYS_OF_USE}
        self._keep(wanted | (known & spare), waiting)
        return spare - waiting.keys()

    def forget(self, ids: set[str]) -> None:
        known, strangers = self._read()
        self._keep(known - ids, strangers)

    def _keep(self, known: set[str], strangers: dict[str, int]) -> None:
        if (known, strangers) == self._state:
            return
        self._state = known, strangers
        with suppress(OSError):
            if known or strangers:
                stored = {"folder": self._folder(), "known": sorted(known), "strangers": strangers}
                atomic.write(self._file, json.dumps(stored).encode(), durable=False)
            else:
                self._file.unlink(missing_ok=True)

    def _read(self) -> tuple[set[str], dict[str, int]]:
        if self._state is None:
            self._state = set(), {}
            with suppress(OSError, ValueError, LookupError, TypeError, OverflowError):
                stored: dict[str, Any] = json.loads(self._file.read_bytes())
                known = set(map(str, stored["known"] if stored["folder"] == self._folder() else ()))
                self._state = known, {it: int(day) for it, day in dict(stored["strangers"]).items()}
        return self._state

    def _folder(self) -> int:
        """This file is synced too, and what another device knows says nothing about this one."""
        return self._data.stat().st_ino
