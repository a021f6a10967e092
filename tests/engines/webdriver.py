"""Starts Firefox or WebKitGTK, and speaks the few words of W3C WebDriver that the tests need."""

import contextlib
import json
import os
import socket
import subprocess
import time
from http.client import HTTPConnection

import engines

PATIENCE = 150
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


class DriverError(Exception):
    pass


def until(look, what):
    """The first true answer. A page that is loading may refuse to give any."""
    deadline, last = time.monotonic() + PATIENCE, None
    while time.monotonic() < deadline:
        try:
            if found := look():
                return found
        except (DriverError, ConnectionRefusedError) as error:
            last = error
        time.sleep(0.2)
    raise AssertionError(f"waited in vain for {what() if callable(what) else what} ({last})")


class Driver:
    def __init__(self, port):
        self._port, self._session = port, ""

    def ask(self, path, body=None, method=None):
        with contextlib.closing(HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)) as line:
            method = method or ("GET" if body is None else "POST")
            content = None if body is None else json.dumps(body).encode()
            line.request(
                method, self._session + path, content, {"Content-Type": "application/json"}
            )
            response = line.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(f"{value['error']}: {value['message']}")
        return value

    def begin(self, capabilities):
        until(lambda: self.ask("/status"), "the driver")
        session = self.ask("/session", {"capabilities": {"alwaysMatch": capabilities}})
        self._session = f"/session/{session['sessionId']}"
        self.ask("/timeouts", {"script": PATIENCE * 1000})

    def run(self, function, *arguments):
        """Calls a JavaScript function in the page, and awaits it."""
        script = f"return ({function})(...arguments)"
        return self.ask("/execute/sync", {"script": script, "args": arguments})

    def click(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        steps = [move, *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))]
        self.ask("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def press(self, keys):
        steps = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.ask("/actions", {"actions": [{"type": "key", "id": "keys", "actions": steps}]})


def _firefox(port, folder):
    prefs = {
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        "webgl.force-enabled": True,
        "browser.download.folderList": 2,
        "browser.download.dir": str(folder),
        "browser.download.alwaysOpenPanel": False,
    }
    command = [engines.geckodriver(), "--port", str(port), "--websocket-port", "0"]
    return command, {"moz:firefoxOptions": {"binary": engines.firefox(), "prefs": prefs}}


def _webkit(port, folder):
    options = {"binary": engines.mini_browser(), "args": ["--automation"]}
    return ["WebKitWebDriver", f"--port={port}"], {"webkitgtk:browserOptions": options}


ENGINES = {"firefox": _firefox, "webkit": _webkit}


@contextlib.contextmanager
def started(engine, folder):
    """A new browser, with all that it writes in `folder`. Its locale is C, which is no language."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command, capabilities = ENGINES[engine](port, folder)
    inherited = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    settings = inherited | {"HOME": str(folder), "LC_ALL": "C", "LANGUAGE": ""}
    with (folder / "driver.log").open("wb") as log:
        process = subprocess.Popen(command, env=settings, stdout=log, stderr=log)
    driver = Driver(port)
    try:
        driver.begin(capabilities)
        driver.ask("/window/rect", {"width": 520, "height": 1000})
        yield driver
    finally:
        with contextlib.suppress(DriverError, OSError):
            driver.ask("", method="DELETE")
        process.kill()  # A browser that hangs goes with the virtual screen.
        process.wait()
