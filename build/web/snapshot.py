"""Tries the snapshot that devices will make, since it leans on private parts of Pyodide."""

import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

CHECK = Path(__file__).resolve().with_name("static") / "check_snapshot.mjs"
PATIENCE_SECONDS = 600


class SnapshotError(Exception):
    pass


def check(files: Mapping[str, bytes], *, entry: str, node: str, code: str = "") -> str:
    """Make and wake a snapshot of the site. Returns what `code` prints in each of two woken."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "pyodide").mkdir()
        for path, content in files.items():
            if path.startswith("pyodide/") or "/" not in path:
                (folder / path).write_bytes(content)
        (folder / "package.json").write_text('{"type": "module"}', "utf-8")
        (folder / CHECK.name).write_bytes(CHECK.read_bytes())
        command = [node, str(folder / CHECK.name), entry, code]
        done = subprocess.run(
            command, capture_output=True, encoding="utf-8", timeout=PATIENCE_SECONDS
        )
    if done.returncode:
        raise SnapshotError(
            "its snapshot does not work. Either Pyodide has changed under static/snapshot.js, "
            f"or a module holds on to JavaScript as it is imported.\n{done.stderr[-2000:]}"
        )
    return done.stdout
