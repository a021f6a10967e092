"""Slows our own browser down, by pausing all its processes for three quarters of the time.

Chromium's throttling reaches neither a worker nor the rasteriser, where most of the work is.
"""

import os
import select
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import BrowserContext

TIMES = 4
RUNNING_SECONDS = 0.002


@contextmanager
def slowed(context: BrowserContext) -> Iterator[None]:
    if os.name != "posix" or context.browser is None:
        sys.exit("The browser can be slowed only on Linux and macOS.")
    devtools = context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    [leader] = (each["id"] for each in processes if each["type"] == "browser")
    group = os.getpgid(leader)
    if group == os.getpgid(0):
        sys.exit("The browser has no process group of its own, so it cannot be slowed alone.")
    # In a session of its own, so that Ctrl-C cannot end it while the browser is paused.
    command = [sys.executable, "-P", __file__, str(group)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True):
        yield


def _pause_in_turns(group: int) -> None:
    """Until stdin closes. Each pause fits the run before it, however long that turned out."""
    while True:
        began = time.perf_counter()
        if select.select([sys.stdin], [], [], RUNNING_SECONDS)[0]:
            return
        os.killpg(group, signal.SIGSTOP)
        try:
            time.sleep((TIMES - 1) * (time.perf_counter() - began))
        finally:
            os.killpg(group, signal.SIGCONT)


if __name__ == "__main__":
    _pause_in_turns(int(sys.argv[1]))
