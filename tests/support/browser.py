"""Drives the real app in Chromium, through the names it gives to screen readers."""

import contextlib
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

from playwright.sync_api import Error, expect

import chromium

ROOT = Path(__file__).resolve().parents[2]
PHONE, SMALL_PHONE = (390, 844), (360, 640)
PATIENCE = 60_000
# Longer than the app takes two taps for one.
PAUSE = 650
# A busy machine may take longer than that to answer at all.
WATCH = """() => {
  window.changedAt = null;
  window.watcher ??= new MutationObserver(() => (window.changedAt = performance.now()));
  const attributeFilter = ["aria-label", "aria-selected", "aria-current"];
  const changes = { childList: true, characterData: true, attributeFilter, subtree: true };
  watcher.observe(document.body, changes);
}"""
STILL_FOR = """async (pause) => {
  const began = performance.now();
  const last = () => (window.changedAt === null ? began + 2 * pause : (window.changedAt ?? 0));
  while (performance.now() < Math.min(Math.max(last(), began), began + 4 * pause) + pause) {
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}"""
# Making one would keep a core busy for most of a short test.
NO_SNAPSHOTS = """globalThis.Worker = class extends Worker {
  constructor(script, options) {
    if (script === "snapshot-worker.js") throw new Error("This test makes none");
    super(script, options);
  }
};"""
I_RUN_THE_GAME = re.compile("^(I run the game|Dirijo la partida|Ich leite das Spiel)")
FIRST_TAB = re.compile("^(Rolls|Tiradas|Würfe)$")
SAMPLES = "Look around with a sample party"
TRY_OUT_HOST = "laptop.test"
"""Loopback, under a name that makes no secure context."""
FLAGS = [
    "--disable-background-networking",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {TRY_OUT_HOST} 127.0.0.1, MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
]
# WebGL in software and optimising WebAssembly each cost more than they save in a short test.
THRIFT = ["--disable-3d-apis", "--js-flags=--liftoff-only"]

expect.set_options(timeout=20_000)


def launch_options(*, whole=False):
    """A `whole` browser is as on a phone. The headless shell does much less work."""
    if whole:
        return {
            "executable_path": chromium.on_path(chromium.WHOLE) or chromium.find(),
            "args": FLAGS,
        }
    return {"executable_path": chromium.find(), "args": [*FLAGS, *THRIFT]}


def context_options(size=PHONE, locale="en-GB", dark=True, **more):
    return {
        "viewport": {"width": size[0], "height": size[1]},
        "locale": locale,
        "color_scheme": "dark" if dark else "light",
        "reduced_motion": "reduce",
        **more,
    }


@contextlib.contextmanager
def served(data_dir, *arguments):
    """Run `companion --web` on a free port, and yield its address."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "companion", "--web", "--no-open", "--port", str(port)]
    server = subprocess.Popen([*command, "--data-dir", str(data_dir), *arguments], cwd=ROOT)
    try:
        for _ in range(600):
            assert server.poll() is None, "the server stopped"
            with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/"
    finally:
        server.terminate()
        server.wait(30)


class Phone:
    """One page of the app."""

    def __init__(self, page, *, makes_snapshots=False):
        if not makes_snapshots:
            page.add_init_script(NO_SNAPSHOTS)
        self.page = page
        self.taps = 0
        self._may_be_new = True
        page.set_default_timeout(20_000)

    def open(self, url=None):
        """Go to `url`, or without one reload."""
        self.page.goto(url, timeout=PATIENCE) if url else self.page.reload(timeout=PATIENCE)
        return self.ready()

    def ready(self):
        """Wait for a page that is starting."""
        self.page.locator("#loading").wait_for(state="detached", timeout=PATIENCE)
        placeholder = self.page.locator("flt-semantics-placeholder")
        placeholder.wait_for(state="attached", timeout=PATIENCE)
        # On a phone, Flutter takes only a click in its very middle for a screen reader's.
        size = self.page.viewport_size
        placeholder.dispatch_event(
            "click", {"clientX": size["width"] / 2, "clientY": size["height"] / 2}
        )
        self.page.get_by_role("button").nth(3).wait_for(timeout=PATIENCE)
        return self

    def button(self, name, nth=0):
        """By a compiled pattern, or by how its name starts, up to the end of a word."""
        if isinstance(name, str):
            pattern = re.escape(name).replace("/", r"\/").replace(",", ",?").replace(r"\ ", r"\s")
            name = re.compile(rf"^{pattern}(?!\w)")
        return self.page.get_by_role("button", name=name).nth(nth)

    def tap(self, *names, nth=0):
        for name in names:
            self._past_the_first_start(name)
            self._click(self.button(name, nth))
            self.taps += 1
            self.settle()
        return self

    def settle(self):
        """What has just appeared takes no tap, and on a busy machine it appears late."""
        with contextlib.suppress(Error):  # The tap may have left the page.
            self.page.evaluate(STILL_FOR, PAUSE)

    def _past_the_first_start(self, wanted):
        """A test that begins further on gets to the first tab as a player could."""
        way_in = self.button(I_RUN_THE_GAME)
        if self._may_be_new and way_in.count():
            if self.button(wanted).count():
                return
            for button in (way_in, self.button(FIRST_TAB)):
                self.page.evaluate(WATCH)
                button.click()
                self.settle()
        self._may_be_new = False

    def type(self, label, text):
        self._click(self.page.get_by_role("textbox", name=label).first)
        self.settle()
        self.page.keyboard.press("Control+A")
        self.page.keyboard.type(text, delay=25)
        self.settle()
        return self

    def _click(self, target):
        """Flutter names only what is on screen or near it, so this may have to scroll."""
        was_there = target.count()
        for turn in range(40):
            with contextlib.suppress(AssertionError):
                expect(target).to_be_attached(timeout=250 if turn else 4000)
                break
            self.scroll(300 if turn % 20 < 10 else -300)
        if not was_there:
            self.settle()
        self.page.evaluate(WATCH)
        target.click()

    def scroll(self, by):
        size = self.page.viewport_size
        self.page.mouse.move(min(size["width"], 400) / 2, size["height"] * 0.55)
        self.page.mouse.wheel(0, by)
        self.page.wait_for_timeout(200)
        return self

    def saying(self, text):
        return self.page.get_by_text(text).or_(self.page.get_by_label(text))

    def sees(self, *texts):
        for text in texts:
            expect(self.saying(text).first).to_be_attached()
        return self

    def shot(self, path):
        self.page.wait_for_timeout(300)
        self.page.screenshot(path=path)
        return self
