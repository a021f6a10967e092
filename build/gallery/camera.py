"""Shows prepared apps in the real client, a browser page for each variant, and photographs them."""

import asyncio
import base64
import signal
import socket
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from io import BytesIO
from queue import Queue
from typing import Any, Literal

import flet as ft
from PIL import Image
from playwright.sync_api import Browser

from bench.phone import launched
from companion.launch.server import LOOPBACK, serve
from companion.ui.engine.app import AnyApp
from companion.ui.kit import controls
from companion.ui.shell.frame import Frame
from companion.ui.shell.window import Window
from gallery.sheet import without_blank
from gallery.starts import started

PATIENCE_SECONDS = 120
TALL_HEIGHTS = (1700, 4200)

# Flutter takes its text scale from the root's font size, and draws only in animation frames.
_PREPARE = """
document.addEventListener("readystatechange", () => {
  document.documentElement.style.fontSize = "%.1fpx";
}, { once: true });
const request = requestAnimationFrame.bind(window);
let waiting = 0, lastFrame = 0;
window.requestAnimationFrame = (draw) => {
  waiting++;
  return request((time) => { waiting--; draw(time); lastFrame = performance.now(); });
};
window.stillness = async () => {
  const end = performance.now() + 5000;
  let calm = 0;
  while (calm < 3 && performance.now() < end) {
    const seen = lastFrame;
    await new Promise((resolve) => setTimeout(resolve, 15));
    calm = waiting || seen !== lastFrame ? 0 : calm + 1;
  }
};
"""


@dataclass(frozen=True)
class Variant:
    language: str
    scheme: Literal["dark", "light"]
    width: int
    height: int
    text_scale: float = 1

    @property
    def is_tall(self) -> bool:
        return self.height in TALL_HEIGHTS

    @property
    def label(self) -> str:
        size = "whole" if self.is_tall else f"{self.width} × {self.height}"
        return f"{self.language}, {self.scheme}, {size}, text {self.text_scale:.0%}"


VARIANTS = {
    "en": Variant("en", "dark", 390, 844),
    "es": Variant("es", "light", 360, 640),
    "de": Variant("de", "dark", 360, 640),
    "de130": Variant("de", "light", 360, 640, 1.3),
    "es130": Variant("es", "dark", 360, 640, 1.3),
    "de200": Variant("de", "dark", 360, 640, 2),
    "es200": Variant("es", "light", 360, 640, 2),
    "wide": Variant("en", "light", 1280, 720),
    "tall": Variant("de", "dark", 360, TALL_HEIGHTS[0]),
}


class _Stage(Window):
    """A window whose app can be exchanged, and that knows when the client has laid it out."""

    def __init__(self, page: ft.Page) -> None:
        super().__init__(page, started("shared/first-start", "en"))
        self.laid_out = threading.Event()
        self._loop = asyncio.get_running_loop()
        self._gauges = self.gauges.controls
        self._shown = 0

    def present(self, app: AnyApp) -> None:
        self.laid_out.clear()
        self._loop.call_soon_threadsafe(self._exchange, app)

    def _exchange(self, app: AnyApp) -> None:
        self.app = self.controller.app = app
        self.controller.frame, self.controller.viewport.typing = Frame(app), False
        self._mount = None
        self._shown += 1
        marker = controls.Container(
            width=1, height=1, on_size_change=self._marked, key=f"marker {self._shown}"
        )
        self.gauges.controls = [*self._gauges, controls.Column(controls=[marker])]
        self.redraw()

    def _marked(self, event: ft.LayoutSizeChangeEvent[Any]) -> None:
        self.laid_out.set()

    def _changed(self) -> None:
        """Nothing is saved, and no message leaves, while the picture is taken."""


class Camera:
    def __init__(
        self, browser: Browser, address: str, stages: "Queue[_Stage]", variant: Variant
    ) -> None:
        self.variant = variant
        self._page = browser.new_page(
            viewport={"width": variant.width, "height": variant.height},
            color_scheme=variant.scheme,
            reduced_motion="reduce",
        )
        self._page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self._page.add_init_script(_PREPARE % (16 * variant.text_scale))
        self._page.goto(address)
        self._page.locator("#loading").wait_for(state="detached")
        self._stage = stages.get(timeout=PATIENCE_SECONDS)
        self._devtools = self._page.context.new_cdp_session(self._page)

    def show(self, app: AnyApp) -> None:
        self._stage.present(app)

    def take(self) -> Image.Image:
        if not self._stage.laid_out.wait(PATIENCE_SECONDS):
            raise TimeoutError(f"the client did not draw {self.variant}")
        picture = self._picture()
        measured = self._stage.controller.viewport.text_scale
        if measured != self.variant.text_scale:
            raise RuntimeError(f"the app measures a text scale of {measured} in {self.variant}")
        if not self.variant.is_tall:
            return picture
        if (cropped := without_blank(picture)) is None:
            self._resize(TALL_HEIGHTS[1])
            picture = self._picture()
            cropped = without_blank(picture)
            self._resize(TALL_HEIGHTS[0])
        return cropped or picture

    def _resize(self, height: int) -> None:
        self._page.set_viewport_size({"width": self.variant.width, "height": height})
        _wait_until(lambda: self._stage.controller.viewport.height == height)

    def _picture(self) -> Image.Image:
        self._page.evaluate("stillness()")
        shot = self._devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})
        return Image.open(BytesIO(base64.b64decode(shot["data"]))).convert("RGB")


def with_cameras(variants: Iterable[Variant], work: Callable[[list[Camera]], None]) -> None:
    """The server has to have the main thread, so `work` runs in another and then stops it."""
    stages: Queue[_Stage] = Queue()
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        port = probe.getsockname()[1]

    def open_stage(page: ft.Page) -> None:
        async def begin() -> None:
            stage = _Stage(page)
            stage.show()
            stages.put(stage)

        page.run_task(begin)

    def photograph() -> None:
        _wait_until(lambda: _is_listening(port))
        with launched() as browser:
            address = f"http://{LOOPBACK}:{port}/"
            work([Camera(browser, address, stages, variant) for variant in variants])

    def stop_server(_: Future[None]) -> None:
        signal.raise_signal(signal.SIGINT)

    with ThreadPoolExecutor(1) as pool:
        photographs = pool.submit(photograph)
        photographs.add_done_callback(stop_server)
        serve(open_stage, port=port, open_browser=False)
    photographs.result()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def _wait_until(condition: Callable[[], bool]) -> None:
    end = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > end:
            raise TimeoutError("the server or its client stopped answering")
        time.sleep(0.02)
