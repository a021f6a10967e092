"""Runs the `companion` command as a user would, with no display and no browser."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-m", "companion"]


def environment(**settings):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "FLET_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    return kept | {name: str(value) for name, value in settings.items()}


def run(*args, **settings):
    return subprocess.run(
        [*COMMAND, *map(str, args)],
        cwd=ROOT,
        env=environment(**settings),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


@dataclass
class Serving:
    process: subprocess.Popen
    port: int
    said: str


@contextmanager
def serving(data_dir, *args, **settings):
    command = [*COMMAND, "--no-open", "--port", "0", "--data-dir", str(data_dir), *args]
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=environment(**settings),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        try:
            said = ""
            while not (address := re.search(r"Companion is at http://127\.0\.0\.1:(\d+)/", said)):
                line = process.stdout.readline()
                assert line, f"it ended with: {said}"
                said += line
            yield Serving(process, int(address[1]), said)
        finally:
            process.kill()
