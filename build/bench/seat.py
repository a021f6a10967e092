"""An app that is being measured: its page, where its buttons are, and what was timed."""

import time
from collections import defaultdict
from dataclasses import dataclass, field
from statistics import median

from bench.phone import Phone, Point, Timing
from bench.table import Finding

TABS = ("Sheet", "Spells", "Runes", "Table")
HOME = "Rolls"
THRESHOLDS = ("15", "9")
ROLL, CLOSE = "Roll", "Close the result"
# The whole names, where they are more than the word. The release has no chances on its chips.
NAMES = {ROLL: r"Roll( \+.*)?"} | {each: rf"{each}(,?\s.*%)?" for each in THRESHOLDS}
# Else one app's warming up would be counted against the other's first taps.
SETTLING_SECONDS = 6


@dataclass
class Seat:
    name: str
    phone: Phone
    points: dict[str, Point] = field(default_factory=dict)
    result: str = CLOSE
    """What the answer to Roll holds."""
    timings: dict[str, list[Timing]] = field(default_factory=lambda: defaultdict(list))

    def find_buttons(self) -> None:
        """Buttons have names only for a screen reader, so finding them takes its own visit."""
        self.phone.start()
        self.phone.read_aloud()
        is_ours = self.result == CLOSE
        for name in (ROLL, HOME, *TABS, *THRESHOLDS) if is_ours else (ROLL,):
            self.points[name] = self.phone.find(NAMES.get(name, name))
        if is_ours:
            self.tap(ROLL, CLOSE)
            self.points[CLOSE] = self.phone.find(CLOSE)
        self.close_result()
        self.phone.leave()

    def tap(self, name: str, answer: str = "", *, kind: str = "", at_once: bool = False) -> None:
        self.timings[kind].append(self.phone.tap(self.points[name], answer, at_once=at_once))

    def close_result(self) -> None:
        """An open one would come back at the next start, and not be built anew by the next roll."""
        if self.result == CLOSE:
            self.tap(CLOSE)

    def median(self, kind: str, stage: str = "shown") -> float:
        return float(median(getattr(timing, stage) for timing in self.timings[kind]))

    def compared(self, kind: str, other: "Seat", goal: float | None, title: str = "") -> Finding:
        return Finding(title or kind, self.median(kind), "ms", other.name, other.median(kind), goal)


def start_and_settle(*seats: Seat, read_aloud: bool = False) -> None:
    for seat in seats:
        seat.phone.start()
        if read_aloud:
            seat.phone.read_aloud()
    time.sleep(SETTLING_SECONDS)
    for seat in seats:
        seat.phone.rest()
