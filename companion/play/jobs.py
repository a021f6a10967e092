"""Work that may take long. It is a generator, so that whoever runs it can show how far it is."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Job: TypeAlias = Generator[float, None, T]
"""It yields the share that is done, from 0 to 1, and returns its result."""


def finish(job: Job[T], on_progress: Callable[[float], object] = lambda _share: None) -> T:
    while True:
        try:
            share = next(job)
        except StopIteration as done:
            result: T = done.value
            return result
        on_progress(share)


def between(low: float, high: float, job: Job[T]) -> Job[T]:
    """`job` as one stretch of a longer one."""
    try:
        while True:
            yield low + (high - low) * next(job)
    except StopIteration as done:
        result: T = done.value
        return result
    finally:
        job.close()
