"""Dice that remember their faces, so that a step can be run again."""

from collections.abc import Sequence

from companion.rules.dice.source import DiceSource, FaceNeeded, thrown_now_for
from companion.rules.model import Frozen


class Throw(Frozen):
    sides: int
    about: tuple[str, ...] = ()
    faces: tuple[int, ...]


class ReplayDice:
    """Gives each throw the faces it had before, and takes what is missing from `more`.

    A throw is known by its sides and by what it is `thrown_for`. Faces that go unused are kept,
    so that changing a choice and changing it back rolls nothing anew.
    """

    def __init__(self, earlier: Sequence[Throw], more: DiceSource) -> None:
        self.used: list[Throw] = []
        self._unused = list(earlier)
        self._kept: list[Throw] = []
        self._more = more

    @property
    def known(self) -> tuple[Throw, ...]:
        return (*self._kept, *self._unused)

    def roll(self, sides: int, count: int = 1) -> tuple[int, ...]:
        about = thrown_now_for()
        earlier = next((it for it in self._unused if (it.sides, it.about) == (sides, about)), None)
        faces = earlier.faces if earlier else ()
        if earlier:
            self._unused.remove(earlier)
        if len(faces) < count:
            try:
                faces += self._more.roll(sides, count - len(faces))
            except FaceNeeded as needed:
                needed.position, needed.count = needed.position + len(faces), count
                raise
        self._kept.append(Throw(sides=sides, about=about, faces=faces))
        self.used.append(Throw(sides=sides, about=about, faces=faces[:count]))
        return faces[:count]
