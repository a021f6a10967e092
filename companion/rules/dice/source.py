"""Where faces come from: chance, a script, or real dice on the table."""

import random
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum
from typing import Protocol


class DiceSource(Protocol):
    def roll(self, sides: int, count: int = 1) -> tuple[int, ...]:
        """The faces of `count` dice. A coin is a die with two sides: 1 is heads."""


class RandomDice:
    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def roll(self, sides: int, count: int = 1) -> tuple[int, ...]:
        return tuple(self._random.randint(1, sides) for _ in range(count))


class FaceNeeded(Exception):
    """A script ran out at die `position` (from 1) of `count` dice with `sides` sides."""

    def __init__(self, sides: int, position: int, count: int) -> None:
        super().__init__(f"no face given for d{sides} {position} of {count}")
        self.sides = sides
        self.position = position
        self.count = count
        self.about: tuple[str | Enum, ...] = ()
        """Whose die it is and what it is for, where `thrown_for` has said so."""


_subjects: ContextVar[tuple[str, ...]] = ContextVar("subjects", default=())


def thrown_now_for() -> tuple[str, ...]:
    return _subjects.get()


@contextmanager
def thrown_for(*subjects: str | Enum) -> Iterator[None]:
    """Says what dice are for: one subject for all, or one for each die.

    A player with real dice is told which is meant, and a corrected roll finds its faces by it.
    """
    token = _subjects.set((*_subjects.get(), *map(str, subjects)))
    try:
        yield
    except FaceNeeded as needed:
        subject = subjects[needed.position - 1 if len(subjects) > 1 else 0]
        needed.about = (subject, *needed.about) if subject else needed.about
        raise
    finally:
        _subjects.reset(token)


class ScriptedDice:
    """Plays back given faces.

    Real dice work through this too. Actions are pure, so the interface runs one with the faces
    it has, asks the player for the die that `FaceNeeded` names, and runs it again.
    """

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def roll(self, sides: int, count: int = 1) -> tuple[int, ...]:
        return tuple(self._next(sides, position, count) for position in range(1, count + 1))

    def _next(self, sides: int, position: int, count: int) -> int:
        face = next(self._faces, None)
        if face is None:
            raise FaceNeeded(sides, position, count)
        if not 1 <= face <= sides:
            raise ValueError(f"a d{sides} has no face {face}")
        return face
