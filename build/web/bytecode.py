"""Compiles Python for the web app with the very Pyodide that will run it."""

import hashlib
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import web.boot

HERE = Path(__file__).resolve().parent
COMPILER = HERE / "compile.py"
BOOT = HERE / "boot.py"
RUNNER = HERE / "static" / "compile.mjs"


@dataclass(frozen=True)
class Compiled:
    pyc: bytes
    imports: list[str]


def find_node() -> str | None:
    """Playwright, which the tests need anyway, brings its own Node."""
    playwright = find_spec("playwright")
    folders = [str(Path(playwright.origin or "").with_name("driver"))] if playwright else []
    return shutil.which("node", path=os.pathsep.join([*folders, os.environ.get("PATH", "")]))


def compile_sources(
    sources: Mapping[str, bytes], *, node: str, pyodide: Path, cache: Path
) -> dict[str, Compiled]:
    """`sources` maps import paths, such as json/decoder.py, to their text."""
    salt = b"".join(file.read_bytes() for file in (COMPILER, RUNNER, pyodide / "package.json"))
    keys = {
        path: hashlib.sha256(salt + path.encode() + b"\0" + text).hexdigest()[:32]
        for path, text in sources.items()
    }
    cache.mkdir(parents=True, exist_ok=True)
    missing = {
        path: {"key": key, "text": sources[path].decode("latin-1")}
        for path, key in keys.items()
        if not (cache / key).exists()
    }
    if missing:
        print(f"Compiling {len(missing)} modules", flush=True)
        with tempfile.TemporaryDirectory(dir=cache) as name:
            job = Path(name)
            (job / "out").mkdir()
            (job / "sources.json").write_text(json.dumps(missing), "utf-8")
            subprocess.run([node, RUNNER, pyodide, COMPILER, job], check=True)
            for result in (job / "out").iterdir():
                result.replace(cache / result.name)
    return {path: _read(cache / key) for path, key in keys.items()}


def dataclass_methods(
    files: Mapping[str, bytes], modules: Iterable[str], *, node: str, pyodide: Path
) -> dict[str, bytes]:
    """The file with which boot.py speeds up importing `modules`, which are among `files`."""
    with tempfile.TemporaryDirectory() as name:
        job = Path(name)
        for path, content in files.items():
            (job / path).parent.mkdir(parents=True, exist_ok=True)
            (job / path).write_bytes(content)
        (job / "modules.txt").write_text("\n".join(sorted(modules)), "utf-8")
        subprocess.run([node, RUNNER, pyodide, BOOT, job], check=True)
        return {web.boot.METHODS: (job / web.boot.METHODS).read_bytes()}


def _read(file: Path) -> Compiled:
    imports, _, pyc = file.read_bytes().partition(b"\n")
    return Compiled(pyc, json.loads(imports))
