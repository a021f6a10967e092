"""The apps that the benchmark compares. Each is built and installed when it is first needed."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import BrowserContext

import bench.release
import web.site
from bench.campaigns import write_campaign
from bench.phone import Phone, profile
from bench.seat import CLOSE, Seat
from bench.servers import local_server
from web.python import Files

OURS, LARGE, RELEASE, FLOOR = "sample party", "large campaign", bench.release.COMMIT, "floor"
NO_CHANCES = "without chances"
BUILDER = "companion/ui/umbral/spells/builder.py"
CHANCES = (
    b"chip_chance(preview, threshold, ",
    b"chip_chance(preview, threshold_for(",
    b"common.chance_or_no_roll(\n                cast",
)


class Apps:
    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self.folder, self._stack = folder, stack
        self.browser = cache(self._launch)
        self.site = cache(self._build)
        self._campaign = cache(self._write)
        self._installed = cache(self._install)

    def seats(self, *names: str) -> list[Seat]:
        """Web apps that have been visited, with no page open and nothing timed yet."""
        seats = [*map(self._installed, names)]
        for seat in seats:
            seat.timings.clear()
        return seats

    @contextmanager
    def served(self, name: str) -> Iterator[Seat]:
        """The same on the local server."""
        with local_server(None if name == FLOOR else self.data(name)) as url:
            seat = _seat(name, Phone(self.browser(), url))
            yield seat
            seat.phone.page.close()

    def data(self, name: str) -> Path:
        return Path(shutil.copytree(self._campaign(name), self.new_folder() / "data"))

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def _launch(self) -> BrowserContext:
        context = self._stack.enter_context(profile(self.new_folder()))
        print("Chromium", context.browser and context.browser.version, file=sys.stderr)
        return context

    def _build(self, name: str) -> Path:
        if name == RELEASE:
            return bench.release.site()
        if name == LARGE:
            return self.site(OURS)
        out = self.new_folder() / "site"
        if name == FLOOR:
            floor = Path(__file__).with_name("floor.py")
            web.site.build(out, app={floor.name: floor.read_bytes()}, entry=floor.stem)
        else:
            web.site.build(out, app=without_chances() if name == NO_CHANCES else None)
        return out

    def _write(self, name: str) -> Path:
        folder = self.new_folder() / "data"
        if name == RELEASE:
            return bench.release.write_sample(folder)
        return write_campaign(folder, large=name == LARGE)

    def _install(self, name: str) -> Seat:
        phone = Phone(self.browser())
        phone.install(self.site(name), None if name == FLOOR else self._campaign(name))
        return _seat(name, phone)


def _seat(name: str, phone: Phone) -> Seat:
    seat = Seat(name, phone, result="Taps" if name == FLOOR else CLOSE)
    seat.find_buttons()
    return seat


def without_chances() -> Files:
    """Our app, with a spell builder that neither works out nor shows the chances on its chips."""
    app = web.site.companion_files()
    for code in CHANCES:
        if app[BUILDER].count(code) != 1:
            raise LookupError(f"{BUILDER} no longer holds {code!r} once.")
        app[BUILDER] = app[BUILDER].replace(code, b'"" and ' + code)
    return app
