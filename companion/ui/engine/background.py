"""Long sums that a screen shows as they come in. They run in slices, between taps."""

import asyncio
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

SLICE_SECONDS = 0.006
# Pyodide runs a sleep of 2 ms or less ahead of the page's messages, so taps would starve.
BREATHER = 0.003
# The answer to a tap is drawn, and the campaign saved, before the next slice.
HEAD_START = 0.06
OPENING_SECONDS = 0.06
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

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._jobs: list[Job[Any]] = []
        self._wanted: Job[Any] | None = None
        self._running = self._tapped = False

    def answer(
        self, question: object, steps: Callable[[], Iterator[T | None]], *, opening: bool = False
    ) -> T | None:
        """The best so far. An equal question takes up the same work.

        A screen that is `opening` waits a moment for a first answer, which spares it a redraw.
        """
        job = next((each for each in self._jobs if each.question == question), None)
        if job is None:
            job, deadline = Job(question, steps()), self._clock() + OPENING_SECONDS
            while opening and job.steps and job.answer is None and self._clock() < deadline:
                job.advance(SLICE_SECONDS)
        self._wanted = job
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
