"""Measure the app beside a one-button Flet app. The method is in docs/performance.md."""

import argparse
import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser

import bench.journal
import bench.memory
import bench.odds
import bench.start
import bench.storage
import bench.taps
import web.site
from bench.campaigns import write_campaign
from bench.phone import Phone, Point, launched
from bench.servers import local_server
from bench.table import Finding, markdown, table
from bench.taps import Seat, find_buttons

MEASURES = ("start", "web", "local", "odds", "journal", "memory", "storage", "size")
FLOOR = Path(__file__).with_name("floor.py")
FLOORS = ("floor", "plain")


class Bench:
    """Builds, installs and launches each thing once, when a measure first needs it."""

    def __init__(self, folder: Path, stack: ExitStack, options: argparse.Namespace) -> None:
        self.stages = [["Milliseconds until", "Python answers", "Flutter has drawn", "On screen"]]
        self._folder, self._stack, self._options = folder, stack, options
        self._points: dict[bool, dict[str, Point]] = {}
        self.browser = cache(self._launch)
        self._site = cache(self._build)
        self._campaign = cache(lambda name: write_campaign(folder / name, large=name == "large"))
        self._installed = cache(self._install)

    def start(self) -> Iterator[Finding]:
        floor, plain, sample, large = map(self._installed, (*FLOORS, "sample", "large"))
        yield from bench.start.measure(floor, plain, sample, large, self._options.starts)

    def web(self) -> Iterator[Finding]:
        yield from self._taps("web app", *map(self._installed, ("floor", "sample", "large")))

    def local(self) -> Iterator[Finding]:
        with ExitStack() as servers:

            def served(name: str) -> Phone:
                data = None if name == "floor" else self._copy(name)
                return Phone(self.browser(), servers.enter_context(local_server(data)))

            seats = (self._seat(served(name), name) for name in ("floor", "sample", "large"))
            yield from self._taps("local server", *seats)

    def odds(self) -> Iterator[Finding]:
        return bench.odds.measure()

    def journal(self) -> Iterator[Finding]:
        return bench.journal.measure(self._folder / "journal")

    def memory(self) -> Iterator[Finding]:
        return bench.memory.measure(self._copy("sample"))

    def storage(self) -> Iterator[Finding]:
        return bench.storage.measure(self._folder / "storage")

    def size(self) -> Iterator[Finding]:
        megabytes = web.site.gzipped_size(self._site("app")) / 1e6
        yield Finding("First visit, gzipped", megabytes, "MB", at_most=16)

    def _taps(self, where: str, floor: Seat, sample: Seat, large: Seat) -> Iterator[Finding]:
        for seat in (floor, sample, large):
            seat.phone.start()
            if self._options.screen_reader:
                seat.phone.read_aloud()
        bench.taps.play(floor, sample, large, rounds=self._options.rounds)
        for seat in (floor, sample, large):
            seat.phone.leave()
        self.stages += bench.taps.stages(where, floor, sample)
        return bench.taps.findings(where, floor, sample, large)

    def _launch(self) -> Browser:
        browser = self._stack.enter_context(launched())
        print(f"Chromium {browser.version}", file=sys.stderr)
        return browser

    def _build(self, name: str) -> dict[str, bytes]:
        entry = FLOOR if name in FLOORS else None
        return web.site.build(self._folder / name, entry=entry, optimise=name != "plain")

    def _copy(self, campaign: str) -> Path:
        target = Path(tempfile.mkdtemp(dir=self._folder), "data")
        shutil.copytree(self._campaign(campaign), target)
        return target

    def _install(self, name: str) -> Seat:
        site, data = (name, None) if name in FLOORS else ("app", self._campaign(name))
        self._site(site)
        phone = Phone(self.browser())
        phone.install(self._folder / site, data)
        return self._seat(phone, name)

    def _seat(self, phone: Phone, name: str) -> Seat:
        floor = name in FLOORS
        if floor not in self._points:
            self._points[floor] = find_buttons(phone, floor=floor)
        phone.leave()
        return Seat(phone, self._points[floor])


def _at_least_one(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"of {', '.join(MEASURES)}; by default all")
    parser.add_argument("--starts", type=_at_least_one, default=11, help="starts of each app")
    parser.add_argument("--rounds", type=_at_least_one, default=20, help="rounds of taps")
    parser.add_argument("--screen-reader", action="store_true", help="tap with semantics on")
    options = parser.parse_args(arguments)
    if unknown := set(options.measures) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")

    findings: list[Finding] = []
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        bench = Bench(Path(folder), stack, options)
        for name in options.measures or MEASURES:
            print(f"Measuring: {name}", file=sys.stderr, flush=True)
            findings += getattr(bench, name)()
    print(f"\n{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print(markdown(findings))
    if bench.stages[1:]:
        print(f"\n{table(bench.stages)}")


if __name__ == "__main__":
    main(sys.argv[1:])
