"""Build the installable offline web app as a static site in dist/web."""

import argparse
import gzip
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import flet_web

import locales
import web.bytecode
import web.client_patch
import web.python
import web.shell
import web.snapshot
import web.trim
from companion.launch import client
from environment import ROOT
from web.client_patch import PatchError
from web.python import Files
from web.snapshot import SnapshotError

ENTRY = "companion.launch.browser"
CACHE = ROOT / "dist" / "cache" / "web"
FLET_WEB = Path(flet_web.__file__).with_name("web")
PYODIDE = FLET_WEB / "pyodide"
ICON_FONT = "assets/fonts/MaterialIcons-Regular.otf"
CLIENT_FILES = (
    *("flutter.js", "canvaskit/canvaskit.js", "canvaskit/canvaskit.wasm"),
    *("pyodide/pyodide.mjs", "pyodide/pyodide.asm.mjs", "pyodide/pyodide.asm.wasm"),
    *("assets/fonts/roboto.woff2", "assets/packages/wakelock_plus/assets/no_sleep.js", ICON_FONT),
)
WORKER_SCRIPTS = ("worker.js", "touch.js", "python.js", "snapshot.js", "snapshot-worker.js")
# The other entry points, and the catalogues' sources.
NOT_IN_A_BROWSER = re.compile(
    r"(__main__|cli|commands|storage/location)\.py"
    r"|launch/(?!(__init__|browser|page_link|wiring)\.py).*"
    r"|py\.typed|.*\.pot?"
)


def build(out: Path, *, base_url: str = "/", app: Files | None = None, entry: str = ENTRY) -> Files:
    """Write the site to `out`, replacing what is there, and return its files.

    `app` is Python to build instead of ours. The `main()` of its `entry` has to call `ft.run`.
    """
    app = app or companion_files()
    packages = web.python.dependencies(PYODIDE, CACHE)
    node = web.bytecode.find_node()
    if node is None:
        print(
            "WARNING: found neither Playwright nor Node, so Python is not compiled or trimmed.\n"
            "WARNING: the site will work, but it will start about twice as slowly.",
            file=sys.stderr,
        )
    files = _client() | _assets()
    files["app.bin"], files["stdlib.bin"] = web.python.pack(
        app, packages, pyodide=PYODIDE, cache=CACHE, node=node
    )
    words = web.trim.words_in(text for path, text in app.items() if path.endswith(".py"))
    files[ICON_FONT] = web.trim.icon_subset(FLET_WEB / ICON_FONT, words)
    files["manifest.json"] = web.shell.manifest(base_url)
    if node:
        web.snapshot.check(files, entry=entry, node=node)
    files |= web.shell.page_and_worker(files, base_url=base_url, entry=entry)
    files["licences.txt"] = _licences(packages)
    _write(files, out)
    return files


def gzipped_size(files: Files) -> int:
    """What a first visit downloads at most before the app runs, from a host that compresses."""
    awaited = (content for path, content in files.items() if path not in web.shell.LATER)
    return sum(len(gzip.compress(content, compresslevel=6)) for content in awaited)


def companion_files() -> Files:
    locales.compile_all()
    tree = web.python.read_tree(ROOT / "companion")
    return {
        f"companion/{path}": content
        for path, content in tree.items()
        if not NOT_IN_A_BROWSER.fullmatch(path)
    }


def _client() -> Files:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8")) | {"packages": {}}
    return {path: (FLET_WEB / path).read_bytes() for path in CLIENT_FILES} | {
        "main.dart.js": web.client_patch.patched((FLET_WEB / "main.dart.js").read_bytes()),
        "pyodide/pyodide-lock.json": json.dumps(lock).encode(),
        "assets/FontManifest.json": json.dumps(client.font_manifest()).encode(),
        **{name: (web.shell.STATIC / name).read_bytes() for name in WORKER_SCRIPTS},
    }


def _assets() -> Files:
    """The icons that the page names, the fonts and the scanner. The rest is for the packages."""
    named = {"favicon.png", web.shell.APPLE_ICON, *web.shell.ICONS}
    return {
        path: content
        for path, content in web.python.read_tree(ROOT / "assets").items()
        if path in named or path.endswith((".otf", ".ttf", ".js", ".wasm"))
    }


def _licences(packages: Files) -> bytes:
    """The page links to these, as the licences ask. They are not part of the offline copy."""
    texts = {path: text for path, text in packages.items() if re.search("dist-info/.*LICEN", path)}
    texts |= {file.name: file.read_bytes() for file in sorted(ROOT.glob("assets/*/*.txt"))}
    texts["Pyodide and Python"] = (
        b"Pyodide is under the Mozilla Public License 2.0: https://github.com/pyodide/pyodide\n"
        b"Python is under the PSF License: https://docs.python.org/3/license.html\n"
    )
    texts["Flet's client"] = (FLET_WEB / "assets" / "NOTICES").read_bytes()
    return b"\n\n".join(f"=== {name} ===\n\n".encode() + text for name, text in texts.items())


def _write(files: Files, out: Path) -> None:
    if out.exists():
        shutil.rmtree(out)
    for path, content in files.items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(content)


def base_path(text: str) -> str:
    parts = [part for part in text.split("/") if part]
    if not all(re.fullmatch(r"[\w.~-]+", part, re.ASCII) and part.strip(".") for part in parts):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a plain path. Give what follows the host's name, such as /companion/"
        )
    return "".join(f"/{part}" for part in parts) + "/"


def build_or_exit(out: Path, base_url: str = "/") -> Files:
    try:
        return build(out, base_url=base_url)
    except (subprocess.CalledProcessError, OSError, PatchError, SnapshotError) as error:
        sys.exit(f"The web app was not built: {error}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py web", description=__doc__)
    parser.add_argument(
        "--base-url", type=base_path, default="/", metavar="/PATH/", help="where it will be served"
    )
    base_url = parser.parse_args().base_url
    out = ROOT / "dist" / "web"
    files = build_or_exit(out, base_url)
    print(f"Wrote {out}: {len(files)} files, {gzipped_size(files) / 1e6:.1f} MB gzipped.")
    print(f"Serve it at {base_url} over HTTPS, or from localhost.")


if __name__ == "__main__":
    main()
