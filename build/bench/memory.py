"""Python's memory in a long evening: the real window and storage, on a session with no client."""

# mypy: allow-untyped-calls

import asyncio
import gc
import json
import resource
import subprocess
import sys
from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path

import flet as ft
import msgpack  # type: ignore[import-untyped]
from flet.messaging.connection import Connection
from flet.messaging.protocol import Message, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from bench.table import Finding
from companion.launch import wiring
from companion.ui.engine.app import AnyApp, App
from companion.ui.engine.deferred_work import SAVE_DELAY
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button
from companion.ui.kit.layers import Layer
from companion.ui.shell.window import Window
from environment import ROOT

FEW, MANY = 100, 2000
# The taps that lead up to each action, and last the action: a roll, a spell, an edit or an undo.
EVENING = (
    ("Rolls", "Will", "Roll +"),
    ("Again",),
    ("Again",),
    ("Spells", "Cast +"),
    ("Undo",),
    ("Sheet", "Stamina:", "Lower Stamina"),
    ("Lower Stamina",),
    ("Raise Stamina",),
    ("Raise Stamina",),
    ("Menu", "New scene"),
)


class _NoClient(Connection):
    def send_message(self, message: Message) -> None:
        _encode([message.action, message.body])


def _encode(value: object) -> None:
    """Flet notes what it has sent while it encodes it."""
    msgpack.packb(value, default=configure_encode_object_for_msgpack(ft.BaseControl))


def _session() -> Session:
    connection = _NoClient()
    connection.pubsubhub = PubSubHub()
    session = Session(connection)
    session.attach_connection(connection)
    _encode(session.get_page_patch())
    return session


def _window(session: Session, data: Path) -> Window:
    seconds = count()  # A second passes at every look, so no tap counts as a double tap.
    app: AnyApp = App(wiring.open_host(data), clock=lambda: next(seconds))
    window = Window(session.page, app)
    window.show()
    return window


def _buttons(widget: Widget) -> Iterator[Button]:
    if isinstance(widget, Button):
        yield widget
    elif not (isinstance(widget, Layer) and widget.hidden):
        for part in widget.parts():
            yield from _buttons(part)


async def play(data: Path, stops: tuple[int, ...]) -> list[tuple[float, int]]:
    """After each number of actions: the most megabytes held so far, and the live allocations."""
    session = _session()
    window, held = _window(session, data), []
    for done, names in zip(range(1, max(stops) + 1), cycle(EVENING), strict=False):
        before = window.app.session.record
        for name in names:
            *_, button = (
                it for it in _buttons(window.controller.describe()) if it.name.startswith(name)
            )
            window.controller.handle(button.on_tap)
        if window.app.crash or window.app.session.record is before:
            raise RuntimeError(f"Action {done} did nothing: {names}") from window.app.crash
        await asyncio.sleep(SAVE_DELAY)
        if done in stops:
            gc.collect()
            held.append((peak_megabytes(), sys.getallocatedblocks()))
    return held


def peak_megabytes() -> float:
    status = Path("/proc/self/status")
    if status.exists():  # On Linux, getrusage would count the parent's peak too.
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def measure(data: Path) -> Iterator[Finding]:
    """In a process of its own, so that nothing of the benchmark's counts."""
    output = subprocess.check_output(
        [sys.executable, "-m", "bench.memory", data], cwd=ROOT / "build"
    )
    (few, few_blocks), (many, many_blocks) = json.loads(output)
    after, earlier = f"after {MANY:,} actions", f"after {FEW}"
    yield Finding(f"Python's memory {after}", many, "MB", earlier, few, 1.2)
    yield Finding(f"Python's allocations {after}", many_blocks, "blocks", earlier, few_blocks, 1.2)


if __name__ == "__main__":
    print(json.dumps(asyncio.run(play(Path(sys.argv[1]), (FEW, MANY)))))
