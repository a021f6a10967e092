"""Long work behind a bar, so that years of journal never freeze the screen."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import TypeVar

from companion.play.jobs import Job
from companion.rules.refusal import Refusal
from companion.ui.engine.app import AnyApp
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _, percent
from companion.ui.kit.pools import bar
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone

T = TypeVar("T")

STEPS_UNSEEN = 12
"""What takes no more than these is done within the tap."""
SECONDS_BETWEEN_DRAWS = 0.25


@dataclass
class _Progress:
    title: str
    share: float = 0


def work(
    app: AnyApp,
    title: str,
    job: Job[T],
    then: Callable[[T], object],
    failed: Callable[[Refusal | OSError], object] | None = None,
) -> None:
    """Leaving its panel cancels the job."""
    progress, ending = _Progress(title), list[Callable[[], object]]()

    def steps() -> Job[None]:
        try:
            result = yield from job
            ending.append(lambda: then(result))
        except (Refusal, OSError) as error:
            if failed is None:
                raise
            cause = error
            ending.append(lambda: failed(cause))

    remaining = steps()
    for share in islice(remaining, STEPS_UNSEEN):
        progress.share = share
    if ending:
        ending[0]()
        return
    app.open(_working, progress)
    panel = app.panels[-1]

    async def go_on() -> None:
        drawn = time.monotonic()
        try:
            for progress.share in remaining:
                if time.monotonic() - drawn >= SECONDS_BETWEEN_DRAWS:
                    app.host.changed()
                    await asyncio.sleep(0.01)
                    drawn = time.monotonic()
                if panel not in app.panels:
                    return
        finally:
            remaining.close()
            app.panels = [each for each in app.panels if each is not panel]
        ending[0]()

    app.run(go_on)


def if_quick(job: Job[T]) -> T | None:
    """Its result, unless it is one that would show a bar."""
    try:
        for _step in range(STEPS_UNSEEN):
            next(job)
    except StopIteration as done:
        result: T = done.value
        return result
    finally:
        job.close()
    return None


def _working(app: AnyApp, progress: _Progress) -> Screen:
    done = int(100 * progress.share)
    return Screen(
        [Text(percent(Fraction(done, 100)), Style.LARGE), bar(done, 100, Tone.ACCENT)],
        title=progress.title,
        dock=[Button(_("Cancel"), app.close)],
    )
