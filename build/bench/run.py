"""Measure the app against its goals. The method is in docs/performance.md."""

import argparse
import os
import platform
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from statistics import median

import bench.deadly
import bench.journal
import bench.memory
import bench.odds
import bench.storage
import web.python
import web.site
from bench import slowing, taps
from bench.apps import FLOOR, LARGE, NO_CHANCES, OURS, RELEASE, Apps
from bench.phone import Timing
from bench.seat import Seat, start_and_settle
from bench.table import RUNS, Finding, cells, markdown, table
from bench.taps import CHIP, RESULT, SPELL_CHIP, START, START_AND_ROLL, SWITCH

USUAL = ("start", "taps", "visits", "chances", "slow", "size")
OTHERS = ("large", "floor", "local", "deadly", "odds", "journal", "memory", "storage")


class Bench:
    """Each measure is one run of some rows."""

    def __init__(self, apps: Apps, options: argparse.Namespace) -> None:
        self.stages: dict[str, list[Timing]] = defaultdict(list)
        self._apps, self._options = apps, options

    def start(self) -> Iterator[Finding]:
        release, ours, large = seats = self._apps.seats(RELEASE, OURS, LARGE)
        taps.starts(seats, self._options.starts)
        self._note(START, release, ours, large)
        yield ours.compared(START, release, 0.55)
        yield ours.compared(START_AND_ROLL, release, 0.55)
        yield large.compared(START, ours, 1.1, f"{START}, resuming 20,000 entries")

    def taps(self) -> Iterator[Finding]:
        release, ours = self._played(*self._apps.seats(RELEASE, OURS))
        for kind, goal in ((RESULT, 0.85), (CHIP, None), (SWITCH, 0.8)):
            self._note(kind, release, ours)
            yield ours.compared(kind, release, goal)

    def visits(self) -> Iterator[Finding]:
        release, ours = seats = self._apps.seats(RELEASE, OURS)
        for _ in range(self._options.starts):
            self._open(*seats)
            taps.first_visits(seats)
            _leave(*seats)
        title = "First visit to the slowest tab"
        for seat in seats:
            seat.timings[title] = seat.timings[taps.slowest_tab(seat)]
        self._note(title, release, ours)
        yield ours.compared(title, release, 0.65)

    def chances(self) -> Iterator[Finding]:
        plain, ours = seats = self._apps.seats(NO_CHANCES, OURS)
        for seat in seats:
            if "potency 0" not in seat.points:
                taps.find_spell_chips(seat)
        self._open(*seats)
        taps.spell_chips(seats, 2 * self._options.rounds)
        taps.all_chances(ours, 2)
        _leave(*seats)
        self._note(SPELL_CHIP, plain, ours)
        yield ours.compared(SPELL_CHIP, plain, 1.1)
        yield Finding(taps.ALL_CHANCES, ours.median(taps.ALL_CHANCES), "ms")

    def slow(self) -> Iterator[Finding]:
        release, ours = seats = self._apps.seats(RELEASE, OURS)
        with slowing.slowed(self._apps.browser()):
            taps.starts(seats, 1)
        self._open(*seats)
        taps.rolls(seats, 1)
        for seat in seats:
            del seat.timings[RESULT]
        with slowing.slowed(self._apps.browser()):
            taps.rolls(seats, self._options.rounds)
        _leave(*seats)
        for kind, goal in ((START, 0.55), (RESULT, 0.85)):
            yield ours.compared(kind, release, goal, f"{kind}, CPU {slowing.TIMES} × slower")

    def size(self) -> Iterator[Finding]:
        files = web.python.read_tree(self._apps.site(OURS))
        yield Finding(
            "First download, gzipped", web.site.gzipped_size(files) / 1e6, "MB", at_most=18
        )

    def large(self) -> Iterator[Finding]:
        ours, large = self._played(*self._apps.seats(OURS, LARGE))
        for kind in (RESULT, CHIP, SWITCH):
            yield large.compared(kind, ours, 1.2, f"{kind}, large campaign")

    def floor(self) -> Iterator[Finding]:
        floor, ours = seats = self._apps.seats(FLOOR, OURS)
        taps.starts(seats, self._options.starts)
        self._note(START, floor)
        yield ours.compared(START, floor, None)
        yield self._rolled(floor, ours, RESULT)

    def local(self) -> Iterator[Finding]:
        with self._apps.served(FLOOR) as floor, self._apps.served(OURS) as ours:
            yield self._rolled(floor, ours, f"{RESULT}, local server")

    def deadly(self) -> Iterator[Finding]:
        for installed in self._tables:
            yield from bench.deadly.measure(installed)

    @cached_property
    def _tables(self) -> list[bench.deadly.Table]:
        apps = self._apps
        return bench.deadly.install(apps.browser(), apps.site(OURS), apps.new_folder())

    def odds(self) -> Iterator[Finding]:
        return bench.odds.measure()

    def journal(self) -> Iterator[Finding]:
        return bench.journal.measure(self._apps.new_folder())

    def memory(self) -> Iterator[Finding]:
        return bench.memory.measure(self._apps.data(OURS))

    def storage(self) -> Iterator[Finding]:
        return bench.storage.measure(self._apps.new_folder())

    def _open(self, *seats: Seat) -> None:
        start_and_settle(*seats, read_aloud=self._options.screen_reader)

    def _played(self, *seats: Seat) -> tuple[Seat, ...]:
        self._open(*seats)
        taps.first_visits(seats)
        taps.rounds(seats, self._options.rounds)
        _leave(*seats)
        return seats

    def _rolled(self, floor: Seat, ours: Seat, title: str) -> Finding:
        self._open(floor, ours)
        taps.rolls((floor, ours), 2 * self._options.rounds)
        _leave(floor, ours)
        return ours.compared(RESULT, floor, None, title)

    def _note(self, kind: str, *seats: Seat) -> None:
        for seat in seats:
            self.stages[f"{kind}, {seat.name}"] += seat.timings[kind]


def _leave(*seats: Seat) -> None:
    for seat in seats:
        seat.phone.leave()


def _stages(stages: dict[str, list[Timing]]) -> str:
    head = ["Milliseconds until", "Python answers", "Flutter has drawn", "On screen"]
    rows = (
        [name, *(f"{median(stage):,.0f}" for stage in zip(*timings, strict=True))]
        for name, timings in stages.items()
    )
    return table([head, *rows])


def _at_least_one(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    about = f"by default {', '.join(USUAL)}; also {', '.join(OTHERS)}, or all"
    parser.add_argument("measures", nargs="*", help=about)
    parser.add_argument("--runs", type=_at_least_one, default=RUNS, help="of each measure")
    parser.add_argument("--starts", type=_at_least_one, default=3, help="of each app, in a run")
    parser.add_argument("--rounds", type=_at_least_one, default=4, help="of taps, in a run")
    parser.add_argument("--screen-reader", action="store_true", help="tap with semantics on")
    options = parser.parse_args(arguments)
    if unknown := set(options.measures) - {*USUAL, *OTHERS, "all"}:
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    measures = (*USUAL, *OTHERS) if "all" in options.measures else options.measures or USUAL

    rows: list[tuple[Finding, ...]] = []
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        bench = Bench(Apps(Path(folder), stack), options)
        for name in measures:
            print(f"Measuring: {name}", file=sys.stderr, flush=True)
            runs = [list(getattr(bench, name)()) for _ in range(options.runs)]
            rows += (found := list(zip(*runs, strict=True)))
            for row in found:
                print(*filter(None, cells(row)), sep="; ", file=sys.stderr)
    print(f"\n{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print(markdown(rows))
    if bench.stages:
        print(f"\n{_stages(bench.stages)}")


if __name__ == "__main__":
    main(sys.argv[1:])
