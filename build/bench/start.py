"""Times the web app's offline start, in a browser that has visited it before."""

from collections.abc import Iterator
from statistics import median

from bench.table import Finding
from bench.taps import CLOSE, ROLL, Seat


def measure(floor: Seat, plain: Seat, sample: Seat, large: Seat, runs: int) -> Iterator[Finding]:
    """Roll is tapped as soon as it shows. That proves it usable, and shows what was put off."""
    for _ in range(runs):
        for seat, answer in ((floor, "Taps"), (plain, "Taps"), (sample, CLOSE), (large, CLOSE)):
            seat.timings["start"].append(seat.phone.start())
            seat.timings["first"].append(seat.phone.tap(seat.points[ROLL], answer, at_once=True))
            seat.phone.leave()

    def to_result(seat: Seat) -> float:
        pairs = zip(seat.timings["start"], seat.timings["first"], strict=True)
        return median(start.shown + tap.shown for start, tap in pairs)

    name, ours = "Offline start", sample.median("start")
    yield Finding(name, ours, "ms", "floor", floor.median("start"), 1.25)
    yield Finding(name, ours, "ms", "plain floor", plain.median("start"), 0.65)
    yield Finding(f"{name}, large campaign", large.median("start"), "ms", "sample party", ours, 1.2)
    yield Finding(f"{name} and a roll at once", to_result(sample), "ms", "floor", to_result(floor))
