"""Long sums that a screen shows as they come in. They run in slices, between taps."""

import asyncio
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

SLICE_SECONDS = 0.004
BREATHER = 0.001
# The answer to a tap is sent, and the campaign saved, before the next slice.
HEAD_START = 0.01
MOST_KEPT = 8

T = TypeVar("T")


@dataclass(eq=False)
class Job(Generic[T]):
    question: object
    steps: Iterator[T | None] | None
    """Each is short, and may bring a better answer. None once the last is done."""
    answer: T | None = None

    def advance(self, seconds: float) -> bool:
        """Whether there is a new answer."""
        deadline = time.perf_counter() + seconds
        for answer in self.steps or ():
            if answer is not None:
                self.answer = answer
                return True
            if time.perf_counter() >= deadline:
                return False
        self.steps = None
        return False


class Background:
    """It works only on what the screen in sight has asked for, and keeps the rest as it is."""

    def __init__(self) -> None:
        self._jobs: list[Job[Any]] = []
        self._wanted: Job[Any] | None = None
        self._running = self._tapped = False

    def answer(self, question: object, steps: Callable[[], Iterator[T | None]]) -> T | None:
        """The best so far. An equal question takes up the same work."""
        job = next((each for each in self._jobs if each.question == question), None)
        self._wanted = job = job or Job(question, steps())
        self._jobs = [job, *(each for each in self._jobs if each is not job)][:MOST_KEPT]
        return job.answer

    def look_away(self) -> None:
        self._wanted = None

    @property
    def has_work(self) -> bool:
        return self._wanted is not None and self._wanted.steps is not None

    def work(self, seconds: float = SLICE_SECONDS) -> bool:
        """One slice. Whether the screen has something new to show."""
        return self._wanted is not None and self._wanted.advance(seconds)

    async def run(self, redraw: Callable[[], None]) -> None:
        """To be called after every redraw that leaves work."""
        self._tapped = True
        if self._running:
            return
        self._running = True
        try:
            while self.has_work:
                pause, self._tapped = HEAD_START if self._tapped else BREATHER, False
                await asyncio.sleep(pause)
                if not self._tapped and self.work():
                    redraw()
        finally:
            self._running = False
