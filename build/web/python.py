"""Packs the web app's Python: our code, its dependencies and the standard library."""

import gzip
import hashlib
import io
import json
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import web.bytecode
import web.trim

Files = dict[str, bytes]

# Flet, pydantic, icepool, segno and what they need in a browser, in the versions installed here.
PACKAGES = (
    *("flet", "msgpack", "repath", "six", "icepool", "segno"),
    *("pydantic", "pydantic-core", "annotated-types", "typing-extensions", "typing-inspection"),
)
RUNTIME_SUFFIXES = (".py", ".so", ".json", ".mo", ".svg", ".html", ".css", ".txt")


def read_tree(folder: Path) -> Files:
    return {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in sorted(folder.rglob("*"))
        if file.is_file() and "__pycache__" not in file.parts and not file.name.startswith(".")
    }


def dependencies(pyodide: Path, cache: Path) -> Files:
    """The files of `PACKAGES`, as pip installs them for Pyodide."""
    info = json.loads((pyodide / "pyodide-lock.json").read_text("utf-8"))["info"]
    options = [
        *("--no-deps", "--no-compile", "--only-binary=:all:"),
        *("--platform", f"pyemscripten_{info['abi_version']}_wasm32"),
        *("--python-version", info["python"]),
        *(f"{name}=={version(name)}" for name in PACKAGES),
    ]
    folder = cache / f"packages-{hashlib.sha256(repr(options).encode()).hexdigest()[:12]}"
    if not folder.exists():
        print("Fetching the dependencies for Pyodide", flush=True)
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as name:
            target = Path(name, "packages")
            pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
            subprocess.run([*pip, "--target", str(target), *options], check=True)
            with suppress(OSError):  # Another build may have got there first.
                target.rename(folder)
    return read_tree(folder)


def pack(
    app: Files, packages: Files, *, pyodide: Path, cache: Path, node: str | None
) -> tuple[bytes, bytes]:
    """The app's archive and the standard library's. With no `node`: whole, and as source."""
    app = app | {"web_boot.py": web.bytecode.BOOT.read_bytes()}
    stdlib_zip = (pyodide / "python_stdlib.zip").read_bytes()
    packages = {
        path: content
        for path, content in packages.items()
        if path.endswith(RUNTIME_SUFFIXES) and ".dist-info/" not in path
    }
    if node is None:
        return _tar_gz(packages | app), _gzip(stdlib_zip)

    with zipfile.ZipFile(io.BytesIO(stdlib_zip)) as archive:
        stdlib = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    compiled = web.bytecode.compile_sources(
        _sources(stdlib | packages | app), node=node, pyodide=pyodide, cache=cache / "bytecode"
    )
    kept = web.trim.reachable(
        {web.trim.module_name(path): module.imports for path, module in compiled.items()},
        roots=map(web.trim.module_name, _sources(app)),
        words=web.trim.words_in(_sources(app).values()),
    )

    def trimmed(files: Files) -> Files:
        modules = {
            f"{path}c": compiled[path].pyc
            for path in _sources(files)
            if web.trim.module_name(path) in kept
        }
        in_use = {path.partition("/")[0] for path in modules}
        return modules | {
            path: content
            for path, content in files.items()
            if not path.endswith(".py") and path.partition("/")[0] in in_use
        }

    shipped = trimmed(packages | app)
    with_dataclasses = [name for name in kept if name.startswith(("flet.", "companion."))]
    shipped |= web.bytecode.dataclass_methods(shipped, with_dataclasses, node=node, pyodide=pyodide)
    return _tar_gz(shipped), _gzip(_plain_zip(trimmed(stdlib)))


def _sources(files: Files) -> Files:
    return {path: text for path, text in files.items() if path.endswith(".py")}


def _tar_gz(files: Mapping[str, bytes]) -> bytes:
    output = io.BytesIO()
    with tarfile.open(fileobj=output, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for path, content in sorted(files.items()):
            entry = tarfile.TarInfo(path)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return _gzip(output.getvalue())


def _gzip(content: bytes) -> bytes:
    """The browser unpacks this faster than Python would, and whether or not the host compresses."""
    return gzip.compress(content, compresslevel=6, mtime=0)


def _plain_zip(files: Mapping[str, bytes]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content)
    return output.getvalue()
