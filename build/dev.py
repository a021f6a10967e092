"""Usage: python3 build/dev.py COMMAND [ARGUMENTS]

Makes .venv with pinned versions, then runs the command in it.

  run          start the app (--web, --port, --no-open, --data-dir, --lang, --version)
  setup        install all that `test` needs, and run nothing (--engines: `test-engines` too)
  test         ruff, mypy, import-linter and pytest; arguments go to pytest
  test-phone   the core, storage and the staged app on the Python and pydantic that phones get
  test-engines play the offline web app in Firefox and WebKitGTK; arguments go to pytest
  phone        serve the web app to the local network, with a QR code (--address, --port)
  web          write the offline web app to dist/web (--base-url /path/)
  package      build apk, aab, ipa, linux, macos or windows (--stage-only)
  wheel        write the Python package to dist/
  locales      bring the translation catalogues up to date with the source
  bench        measure the app against its goals (--help)
  screenshots  retake the pictures in the docs
  gallery      photograph every screen, or those whose names hold a given word (--help)
  schema       write the JSON Schema of the stored format
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (an older Python must get this far to be told)
    sys.exit("Companion needs Python 3.11 or newer. This is Python " + sys.version.split()[0])

import chromium
import engines
import environment
import native.package
from environment import ROOT

EVERYTHING = ("run", "web", "package", "core-tests", "tools")
GROUPS = {
    "run": ("run",),
    "setup": EVERYTHING,
    "test": EVERYTHING,
    "test-phone": ("run",),
    "test-engines": EVERYTHING,
    "phone": ("run", "web"),
    "web": ("run", "web"),
    "package": ("run", "package"),
    "wheel": EVERYTHING,
    "locales": ("run",),
    "bench": EVERYTHING,
    "screenshots": EVERYTHING,
    "gallery": EVERYTHING,
    "schema": ("run",),
}
MODULES = {
    "bench": "bench.run",
    "gallery": "gallery.run",
    "package": "native.package",
    "test-engines": "engines",
    "test-phone": "native.check",
    "web": "web.site",
}
CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
}
NO_BROWSER = f"No Chromium could be found or installed. Install one, or set {chromium.SETTING}."


def call(*command: "str | Path", cwd: "Path | None" = ROOT) -> int:
    with subprocess.Popen(command, cwd=cwd) as process:
        try:
            return process.wait()
        except KeyboardInterrupt:
            return process.wait()  # It got the Ctrl-C too: let it save and leave.


def prepare(command: str) -> Path:
    wanted = environment.project()["project"]["dependencies"]
    wanted += environment.group_requirements(*GROUPS[command])
    python = environment.ensure(ROOT / ".venv", wanted, environment.pins())
    paths = [str(ROOT), str(ROOT / "build"), os.environ.get("PYTHONPATH", "")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    recompile_stale = "import locales; locales.compile_all()"
    if call(python, "-c", recompile_stale, cwd=ROOT / "build"):
        sys.exit("The translations could not be compiled.")
    return python


def offer_browser(python: Path) -> bool:
    browser = chromium.find_or_install(python)
    if browser:
        os.environ[chromium.SETTING] = browser
    return bool(browser)


def install_browsers() -> None:
    engines.install()
    chromium.install_with_apt()


def setup(arguments: "list[str]") -> int:
    wants_engines = "--engines" in arguments and sys.platform == "linux"
    with ThreadPoolExecutor() as meanwhile:
        browsers = meanwhile.submit(install_browsers) if wants_engines else None
        python = prepare("setup")
    if browsers:
        browsers.result()
    return 0 if offer_browser(python) else sys.exit(NO_BROWSER)


def test(python: Path, arguments: "list[str]") -> int:
    has_browser = offer_browser(python)
    if not has_browser and os.environ.get("CI"):
        sys.exit(NO_BROWSER + " CI may not skip the browser tests.")
    selection = [] if has_browser else ["-m", "not browser"]
    # Three on two cores, since a browser test spends much of its time waiting.
    pytest = ["-m", "pytest", "-n", "3", "--dist", "loadgroup", "-ra", *selection, *arguments]
    failed = []
    for name, step in {**CHECKS, "pytest": pytest}.items():
        print(f"\n== {name}", flush=True)
        if call(python, *step):
            failed.append(name)
    if not has_browser:
        print("\n" + "!" * 79, "SKIPPED: EVERY BROWSER TEST", NO_BROWSER, "!" * 79, sep="\n")
    print("\nFailed: " + ", ".join(failed) if failed else "\nPassed.")
    return 1 if failed else 0


def main(command: str = "", *rest: str) -> int:
    arguments = list(rest)
    if command not in GROUPS:
        print(__doc__)
        return 0 if command in ("-h", "--help") else 2
    if command == "package":
        native.package.parse(arguments)  # Refuses before the installation rather than after it.
    if command == "setup":
        return setup(arguments)
    python = prepare(command)
    if command == "run":
        # From the caller's folder, so that a relative path means what they meant.
        app = [str(python), "-P", "-m", "companion", *arguments]
        if os.name == "posix":
            os.execv(python, app)  # So that a signal meant for the app reaches it.
        return call(*app, cwd=None)
    if command == "test":
        return test(python, arguments)
    if command == "wheel":
        return call(python, "-m", "hatchling", "build", "--target", "wheel")
    if command in ("bench", "screenshots", "gallery") and not offer_browser(python):
        sys.exit(NO_BROWSER)
    return call(python, "-m", MODULES.get(command, command), *arguments)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
