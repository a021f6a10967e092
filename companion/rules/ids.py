"""Where new ids come from. While a session runs a command, none has ever been used before."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar


class Supply:
    """The ids of one step. Run again, the step gets those it had first, so later steps hold."""

    def __init__(self, step: int, last: int, seed: str, had: Sequence[int] = ()) -> None:
        self.step = step
        self.last = last
        self.seed = seed
        self.issued = list(had)
        self._taken = 0

    def take(self, above: int) -> int:
        if self._taken == len(self.issued):
            self.last = max(self.last, above) + 1
            self.issued.append(self.last)
        self._taken += 1
        return self.issued[self._taken - 1]


# Not a parameter, because any rule that appends to any list would have to pass it along.
_supply: ContextVar[Supply | None] = ContextVar("supply", default=None)


@contextmanager
def drawing_on(supply: Supply | None) -> Iterator[None]:
    """With None, each list counts from 1: for the insides of something that is all new."""
    token = _supply.set(supply)
    try:
        yield
    finally:
        _supply.reset(token)


def issue(*, above: int) -> int:
    """`above` is the highest id in the list. With no session, the next one will do."""
    supply = _supply.get()
    return supply.take(above) if supply else above + 1


def this_step() -> int:
    """The id of the roll or edit that is being run; 0 with no session."""
    supply = _supply.get()
    return supply.step if supply else 0


def identity_for(character_id: int) -> str:
    """What tells a new character from all others on any device; empty with no session."""
    supply = _supply.get()
    return f"{supply.seed}{character_id:x}" if supply else ""
