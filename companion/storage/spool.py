"""A large export is nearly all journal. Its entries are lifted out as they stream by, and wait
packed, a page's worth at a time. What is left is small enough to read like any other file.
"""

import json
import os
import re
from collections.abc import Iterator
from typing import Any

from companion.play.jobs import Job
from companion.play.journal import PAGE_SIZE
from companion.play.transfer_flaws import MAX_BYTES, MAX_ENTRY_BYTES, Flaw, too_large
from companion.rules.refusal import Refusal
from companion.storage import text
from companion.storage.counts import MAX_CAMPAIGNS
from companion.storage.packing import pack, unpack

# Inside a JSON string the closing quote would be escaped, so this is always a field.
_JOURNAL = re.compile(r'"journal"\s{0,80}:\s{0,80}\[', re.IGNORECASE)
_LONGEST_MATCH = 200
_SPACE = re.compile(r"[ \t\r\n]*")


class Spool:
    def __init__(self, chunks: Iterator[tuple[str, float]]) -> None:
        """Each chunk comes with the share of the file that has been read."""
        self._chunks = chunks
        self._journals: dict[str, list[bytes]] = {}
        self._buffer, self._at, self._share = "", 0, 0.0
        self._lines_dropped = self._columns_dropped = 0
        self._is_checked = False
        self.total = 0
        """How many batches there are."""

    def lift(self) -> Job[str]:
        """The text with a marker in the place of each journal. Its lines keep their numbers."""
        rest: list[str] = []
        size, more = 0, True
        while more or self._at < len(self._buffer):
            found = _JOURNAL.search(self._buffer, self._at)
            end = found.end() - 1 if found else len(self._buffer) - more * _LONGEST_MATCH
            if end > self._at:
                rest.append(self._buffer[self._at : end])
                size, self._at = size + end - self._at, end
            if size > MAX_BYTES:
                raise too_large(MAX_BYTES)
            if found:
                marker, first_line = os.urandom(8).hex(), self._where(self._at)["line"]
                self._journals[marker] = yield from self._entries()
                rest.append(f'"{marker}"' + "\n" * (self._where(self._at)["line"] - first_line))
                # Many short journals must not each count the lines of a whole chunk.
                self._drop_read()
            else:
                more = self._refill()
                yield self._share
        return "".join(rest)

    def batches(self, marker: object) -> Iterator[list[Any]] | None:
        packed = self._journals.get(marker) if isinstance(marker, str) else None
        return None if packed is None else (json.loads(unpack(each)) for each in packed)

    def _entries(self) -> Job[list[bytes]]:
        packed: list[bytes] = []
        batch: list[object] = []
        self._at += 1
        if len(self._journals) >= MAX_CAMPAIGNS:
            raise Refusal(Flaw.TOO_MANY_CAMPAIGNS, limit=MAX_CAMPAIGNS)
        ended = self._peek() == "]"
        if not ended and not self._is_checked:
            self._check_depth()
        self._at += ended
        while not ended:
            batch.append(self._entry())
            if (after := self._peek()) not in (",", "]"):
                raise self._broken(self._at, at_end=not after)
            self._at, ended = self._at + 1, after == "]"
            if ended or len(batch) == PAGE_SIZE:
                packed.append(pack(text.encoded(batch), level=1))
                batch, self.total = [], self.total + 1
                yield self._share
        return packed

    def _entry(self) -> object:
        self._peek()
        while True:
            try:
                entry, self._at = text.decode_at(self._buffer, self._at)
            except json.JSONDecodeError as error:
                cut = error.msg.startswith("Unterminated") or error.pos > len(self._buffer) - 12
                refusal = self._broken(error.pos, at_end=cut)
                if cut and len(self._buffer) - self._at > MAX_ENTRY_BYTES:
                    raise too_large(MAX_ENTRY_BYTES) from None
                if not cut or not self._refill(in_journal=True):
                    raise refusal from None
            else:
                return entry

    def _peek(self) -> str:
        """The next letter that is not white space; none at the end of the file."""
        while True:
            space = _SPACE.match(self._buffer, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._buffer) or not self._refill(in_journal=True):
                return self._buffer[self._at : self._at + 1]

    def _refill(self, *, in_journal: bool = False) -> bool:
        chunk = next(self._chunks, None)
        if chunk is None:
            return False
        self._drop_read()
        self._buffer, self._share = self._buffer + chunk[0], chunk[1]
        self._is_checked = False
        if in_journal:
            self._check_depth()
        return True

    def _check_depth(self) -> None:
        """From the start of an entry, where no string is open."""
        text.check_depth(self._buffer[self._at :])
        self._is_checked = True

    def _drop_read(self) -> None:
        where = self._where(self._at)
        self._lines_dropped, self._columns_dropped = where["line"] - 1, where["column"] - 1
        self._buffer, self._at = self._buffer[self._at :], 0

    def _where(self, position: int) -> dict[str, int]:
        lines = self._buffer.count("\n", 0, position)
        start = self._buffer.rfind("\n", 0, position) if lines else -1 - self._columns_dropped
        return {"line": self._lines_dropped + lines + 1, "column": position - start}

    def _broken(self, position: int, *, at_end: bool) -> Refusal:
        found = None if at_end else self._buffer[position : position + 20]
        return text.broken(found, **self._where(position))
