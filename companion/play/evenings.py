"""The journal cut into evenings: an episode each, unless the table never moved on to the next."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import dropwhile, islice, pairwise, takewhile
from typing import NamedTuple

from companion.play.journal import Journal
from companion.play.notes import Noted, Titled
from companion.play.reading import Filter, Line
from companion.play.store import Store

NIGHT_APART = timedelta(hours=12)
MOST_LINES = 1000
"""Far more than an evening has. Opening the journal must not read years of play."""


class Evening(NamedTuple):
    episode: int
    lines: Sequence[Line]
    """Oldest first."""
    goes_on_below: int | None
    """Where the same episode has an earlier evening."""


def evening(
    store: Store, journal: Journal, chosen: Filter, episode: int, below: int | None = None
) -> Evening:
    newest_first = replace(chosen, until=episode).lines(store, journal, below)
    from_then = dropwhile(lambda line: line.entry.episode > episode, newest_first)
    its_own = takewhile(lambda line: line.entry.episode == episode, from_then)
    found = list(islice(its_own, MOST_LINES + 1))
    cut = min(_night_between(found), MOST_LINES)
    goes_on = found[cut - 1].first_number if cut < len(found) else None
    return Evening(episode, found[:cut][::-1], goes_on)


def _night_between(newest_first: Sequence[Line]) -> int:
    """Only play on both sides makes two evenings; preparing and writing up belong to one."""
    played = [
        place
        for place, line in enumerate(newest_first)
        if line.entry.kind not in (None, Noted.kind, Titled.kind)
    ]
    for place, (later, earlier) in enumerate(pairwise(newest_first), 1):
        is_amid_play = bool(played) and played[0] < place <= played[-1]
        if is_amid_play and later.entry.at - earlier.entry.at > NIGHT_APART:
            return place
    return len(newest_first)
