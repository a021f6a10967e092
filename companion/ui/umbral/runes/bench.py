"""Editing an inscription, wherever it is kept: at the forge, as a design or on an object."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from companion.rules.umbral.rune import Inscription, Rune
from companion.ui.umbral.app import UmbralApp


@dataclass(frozen=True)
class Bench:
    """It reads afresh each time, so a panel that holds one follows edits and undo."""

    app: UmbralApp
    read: Callable[[], Inscription]
    write: Callable[[Inscription, Hashable], object]
    """Takes the changed inscription, and the key under which edits undo as one."""
    resizable: bool = True
    """Runes can be added and removed."""
    at_forge: bool = False
    """It is yet to be carved, so the smith's families matter."""

    def change(self, merge: Hashable = None, /, **changes: object) -> None:
        self.write(self.read().but(**changes), merge)

    def put(self, position: int, rune: Rune, merge: Hashable = None) -> None:
        runes = self.read().runes
        self.change(merge, runes=(*runes[:position], rune, *runes[position + 1 :]))

    def remove(self, position: int) -> None:
        runes = self.read().runes
        self.change(runes=(*runes[:position], *runes[position + 1 :]))

    def move(self, position: int, to: int) -> None:
        runes = list(self.read().runes)
        runes.insert(to, runes.pop(position))
        self.change(runes=tuple(runes))
