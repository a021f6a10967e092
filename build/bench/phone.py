"""A phone-sized page that is tapped with a finger and timed from inside, by probe.js."""

import base64
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from playwright.sync_api import Browser, BrowserContext, sync_playwright

import chromium
from bench.servers import static_host
from companion.ui.engine.taps import SETTLING_SECONDS

PROBE = Path(__file__).with_name("probe.js")
PATIENCE_MS = 120_000
FINGER_DOWN_MS = 60
PAUSE_SECONDS = SETTLING_SECONDS + 0.1
FLAGS = (
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
)
SCREEN: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "locale": "en-GB",
    "color_scheme": "dark",
    "has_touch": True,
}
# The page that was closed is still being cleared away.
CLEARING_SECONDS = 0.7
# The layout in which Pyodide keeps the web app's data folder.
_STORE_FILES = """async (entries) => {
  const opening = indexedDB.open("/companion", 21);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("FILE_DATA").createIndex("timestamp", "timestamp");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const writing = opening.result.transaction("FILE_DATA", "readwrite");
  for (const [path, mode, content] of entries) {
    const contents = content === null ? undefined : Uint8Array.fromBase64(content);
    writing.objectStore("FILE_DATA").put({ timestamp: new Date(), mode, contents }, path);
  }
  await new Promise((resolve) => (writing.oncomplete = resolve));
  opening.result.close();
}"""

Point: TypeAlias = tuple[float, float]


class Timing(NamedTuple):
    """Milliseconds from the lift of the finger, or from the start of the page."""

    answered: float
    """Python's message has reached the page."""
    drawn: float
    """Flutter has handed over a frame that it built after that."""
    shown: float
    """The browser has presented that frame."""


@contextmanager
def launched() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium.find(), args=FLAGS)


@contextmanager
def profile(folder: Path) -> Iterator[BrowserContext]:
    """On disk, as a phone's is. A private one would hold the offline copies in memory."""
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(
            folder, executable_path=chromium.find(), args=FLAGS, **SCREEN
        ) as context,
    ):
        yield context


class Phone:
    """Each app has an origin of its own, so several can share a profile."""

    def __init__(self, context: BrowserContext, url: str = "") -> None:
        self.url = url
        self.context = context
        self._answered_at = 0.0
        self._new_page()

    def install(self, site: Path, data: Path | None) -> None:
        """Visit a built site once. Its host then stops, so every later start is offline."""
        with static_host(site) as self.url:
            if data:
                self.page.goto(f"{self.url}manifest.json")
                self.page.evaluate(_STORE_FILES, list(_entries(data)))
            self._open()
            self.page.locator("html:not([data-snapshot=due])").wait_for(
                state="attached", timeout=PATIENCE_MS
            )
            self.leave()

    def start(self) -> Timing:
        timing = self._open()
        if self.page.evaluate("document.documentElement.dataset.snapshot ?? 'used'") != "used":
            raise RuntimeError("The app did not start from its snapshot.")
        return timing

    def _open(self) -> Timing:
        self.leave()
        time.sleep(CLEARING_SECONDS)
        self.page.goto(self.url, wait_until="commit")
        return self._outcome("Roll")

    def leave(self) -> None:
        self.page.close()
        self._new_page()

    def tap(self, point: Point, answer: str = "", *, at_once: bool = False) -> Timing:
        """`answer` is text that Python's message must hold. Returns once the page is still."""
        if not at_once:
            self.rest()
            time.sleep(max(self._answered_at + PAUSE_SECONDS - time.monotonic(), 0))
        self.page.evaluate("text => probe.expect(text)", answer)
        finger = [{"x": point[0], "y": point[1]}]
        self._input.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
        time.sleep(FINGER_DOWN_MS / 1000)
        self._input.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        timing = self._outcome(answer)
        self._answered_at = time.monotonic()
        self.rest()
        return timing

    def rest(self) -> None:
        self.page.evaluate("probe.quiet()")

    def read_aloud(self) -> None:
        """Turn on what a screen reader needs, until the next start. `find` needs it too."""
        self.page.locator("flt-semantics-placeholder").evaluate("element => element.click()")

    def find(self, name: str, nth: int = -1) -> Point:
        """The middle of a button whose whole name matches the pattern `name`: the last one."""
        box = self.page.get_by_role("button", name=re.compile(f"^{name}$")).nth(nth).bounding_box()
        if box is None:
            raise LookupError(f"The button {name!r} is not on screen.")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _new_page(self) -> None:
        self.page = self.context.new_page()
        self.page.add_init_script(path=PROBE)
        self._input = self.context.new_cdp_session(self.page)

    def _outcome(self, answer: str) -> Timing:
        outcome = self.page.evaluate("patience => probe.outcome(patience)", PATIENCE_MS)
        if outcome is None:
            raise TimeoutError(f"No frame followed a message with {answer!r}.")
        return Timing(**outcome)


def _entries(data: Path) -> Iterator[tuple[str, int, str | None]]:
    for path in sorted(data.rglob("*")):
        content = base64.b64encode(path.read_bytes()).decode() if path.is_file() else None
        yield f"/companion/{path.relative_to(data).as_posix()}", path.stat().st_mode, content
