"""Counts the days on which the app was used. A break or a wrong clock uses none of them up."""

import json
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from companion.storage import atomic

_REMEMBERED = 40


class Days:
    def __init__(self, file: Path, clock: Callable[[], datetime]) -> None:
        self._file = file
        self._clock = clock
        self._state: tuple[int, list[str]] | None = None

    def count(self) -> int:
        """Today included."""
        count, dates = self._read()
        return count + (self._today() not in dates)

    def note_use(self) -> bool:
        """True on a new day."""
        dates = self._read()[1]
        if self._today() in dates:
            return False
        count, dates = self.count(), [*dates, self._today()][-_REMEMBERED:]
        atomic.write(self._file, json.dumps({"count": count, "dates": dates}).encode())
        self._state = count, dates
        return True

    def _today(self) -> str:
        return self._clock().astimezone().date().isoformat()

    def _read(self) -> tuple[int, list[str]]:
        if self._state is None:
            try:
                stored = json.loads(self._file.read_bytes())
                self._state = abs(int(stored["count"])), list(stored["dates"])
            except (OSError, ValueError, LookupError, TypeError, OverflowError):
                # Counting anew only keeps copies longer.
                self._state = 0, []
        return self._state
