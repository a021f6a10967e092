"""A character sheet as plain words, which each game fills in and one template lays out."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    name: str
    value: str = ""
    note: str = ""


@dataclass(frozen=True)
class Section:
    title: str
    lines: Sequence[Line] = ()
    text: str = ""


@dataclass(frozen=True)
class Printable:
    name: str
    subtitle: str
    figures: Sequence[Sequence[Line]]
    """Rows of boxes across the top: vitals, then attributes."""
    sections: Sequence[Section]
