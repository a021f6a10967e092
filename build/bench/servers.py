"""Serves what the benchmark opens: a built site, or an app on the local server."""

import re
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from environment import ROOT

_FLOOR = """
import sys
sys.path.insert(0, "build")
from bench.floor import one_button
from companion.launch.server import serve
serve(one_button, port=0, open_browser=False)
"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def static_host(site: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(site))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def local_server(data: Path | None) -> Iterator[str]:
    """Our app on the folder `data`, or without one the floor."""
    ours = ["-m", "companion", "--web", "--no-open", "--port", "0", "--data-dir", str(data)]
    command = [sys.executable, *(ours if data else ["-c", _FLOOR])]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline() if server.stdout else "")
            if address is None:
                raise RuntimeError("The local server did not start.")
            yield address[0]
        finally:
            server.terminate()
