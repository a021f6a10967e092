"""A long code in parts, each a small QR code, which are read in any order.

A part is `COMPANION-PART/<number>/<count>/<CRC-32 of the whole>/<text>`: all of it is in the
alphabet that a QR code packs best.
"""

import re
from dataclasses import dataclass, field
from math import ceil
from zlib import crc32

from companion.play.transfer_flaws import Flaw
from companion.rules.refusal import Refusal

PART_LENGTH = 440
MOST_PARTS = 60
MOST_SERIES = 4
"""In sight of one camera at a time."""

_PART = re.compile(r"COMPANION-PART/([1-9]\d?)/([1-9]\d?)/([0-9A-F]{8})/([0-9A-Z]*)")


@dataclass(frozen=True)
class Part:
    number: int
    count: int
    check: str
    text: str

    def __str__(self) -> str:
        return f"COMPANION-PART/{self.number}/{self.count}/{self.check}/{self.text}"


def split(code: str) -> list[Part]:
    """Parts of even length. None at all if they would be too many to wait for."""
    count, check = ceil(len(code) / PART_LENGTH), _check(code)
    if count > MOST_PARTS:
        return []
    ends = [len(code) * number // count for number in range(count + 1)]
    return [Part(it + 1, count, check, code[ends[it] : ends[it + 1]]) for it in range(count)]


def part_in(text: str) -> Part | None:
    found = _PART.search(text)
    if found is None or int(found[1]) > int(found[2]):
        return None
    return Part(int(found[1]), int(found[2]), found[3], found[4])


@dataclass
class Collector:
    _series: dict[tuple[str, int], dict[int, str]] = field(default_factory=dict)

    def add(self, part: Part) -> str | None:
        """The whole code, if this part was the last one missing."""
        key = part.check, part.count
        texts = self._series.pop(key, {}) | {part.number: part.text}
        if len(texts) < part.count:
            self._series = dict([*self._series.items(), (key, texts)][-MOST_SERIES:])
            return None
        code = "".join(texts[number] for number in sorted(texts))
        if _check(code) != part.check:
            raise Refusal(Flaw.BROKEN_CODE)
        return code

    def read_beside(self, part: Part) -> list[bool]:
        """For each part of its series, whether it is here."""
        texts = self._series.get((part.check, part.count), {})
        return [number + 1 in texts for number in range(part.count)]


def _check(code: str) -> str:
    return f"{crc32(code.encode()):08X}"
