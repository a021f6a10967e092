"""Times taps in the floor and in our app, with the sample party and with the large campaign."""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import median

from bench.phone import Phone, Point, Timing
from bench.table import Finding

TABS = ("Sheet", "Spells", "Runes", "Table", "Rolls")
THRESHOLDS = ("15", "9")
ROLL, CLOSE = r"Roll( \+.*)?", "Close the result"
GOALS = {"Tap to result": 1.5, "Chip to new odds": 1.5, "Switching tab": 3}
FIRST_VISIT = "A tab's first visit"
# Else one app's warming up would be counted against the other's first taps.
SETTLING_SECONDS = 4


@dataclass
class Seat:
    """An app that is being tapped."""

    phone: Phone
    points: dict[str, Point] = field(default_factory=dict)
    timings: dict[str, list[Timing]] = field(default_factory=lambda: defaultdict(list))

    def tap(self, kind: str, name: str, answer: str = "") -> None:
        self.timings[kind].append(self.phone.tap(self.points[name], answer))

    def median(self, kind: str, stage: str = "shown") -> float:
        return float(median(getattr(timing, stage) for timing in self.timings[kind]))


def find_buttons(phone: Phone, *, floor: bool = False) -> dict[str, Point]:
    """Buttons have names only for a screen reader, so they are found on a visit of their own."""
    phone.start()
    phone.read_aloud()
    points = {name: phone.find(name) for name in ([ROLL] if floor else [ROLL, *TABS, *THRESHOLDS])}
    if not floor:
        phone.tap(points[ROLL], CLOSE)
        points[CLOSE] = phone.find(CLOSE)
    phone.leave()
    return points


def play(floor: Seat, *ours: Seat, rounds: int) -> None:
    """The apps take turns at every step, so that a busy moment of the machine hits them alike."""
    time.sleep(SETTLING_SECONDS)
    for seat in ours:
        for tab in TABS:
            seat.tap(FIRST_VISIT if tab != "Rolls" else "", tab)
    for turn in range(rounds):
        threshold = THRESHOLDS[turn % 2]
        floor.tap("Tap", ROLL, "Taps")
        for seat in ours:
            seat.tap("Tap to result", ROLL, CLOSE)
        for seat in ours:
            seat.tap("", CLOSE)
        floor.tap("Tap", ROLL, "Taps")
        for seat in ours:
            seat.tap("Chip to new odds", threshold, f"against {threshold}")
        for tab in (TABS[turn % 4], "Rolls"):
            for seat in ours:
                seat.tap("Switching tab", tab)


def findings(where: str, floor: Seat, sample: Seat, large: Seat) -> Iterator[Finding]:
    for kind, goal in (GOALS | {FIRST_VISIT: GOALS["Switching tab"]}).items():
        name = f"{kind}, {where}"
        yield Finding(name, sample.median(kind), "ms", "floor", floor.median("Tap"), goal)
    for kind in GOALS:
        name = f"{kind}, {where}, large campaign"
        yield Finding(name, large.median(kind), "ms", "sample party", sample.median(kind), 1.2)


def stages(where: str, floor: Seat, sample: Seat) -> Iterator[list[str]]:
    for seat, kind in [(floor, "Tap"), *((sample, kind) for kind in (*GOALS, FIRST_VISIT))]:
        name = "The floor's tap" if seat is floor else kind
        yield [f"{name}, {where}", *(f"{seat.median(kind, it):.0f}" for it in Timing._fields)]
