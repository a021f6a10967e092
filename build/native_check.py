"""Test the core, storage and the staged app on the Python and pydantic that packages bundle."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import environment
import native
from environment import ROOT

SUITES = ("tests/rules", "tests/play", "tests/storage", "tests/packaging/test_staged_app.py")
IDENTIFY = "import sys; print('%d.%d' % sys.version_info[:2], sys.executable)"


def find_python(version: str) -> str | None:
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    candidates = [[sys.executable], [f"python{version}"], ["py", f"-{version}"]]
    candidates += [[str(path)] for path in pyenv.glob(f"versions/{version}.*/bin/python")]
    for command in candidates:
        if shutil.which(command[0]):
            answer = subprocess.run([*command, "-c", IDENTIFY], capture_output=True, text=True)
            found, _, path = answer.stdout.strip().partition(" ")
            if found == version:
                return path
    return None


def main() -> int:
    base = find_python(native.PYTHON) or sys.exit(
        f"The packages bundle Python {native.PYTHON}. Install it as python{native.PYTHON} on PATH."
    )
    wanted = native.dependencies() + environment.group_requirements("run", "core-tests")
    pins = [pin for pin in environment.pins() if not pin.startswith("pydantic")]
    folder = ROOT / "dist" / f"venv-{native.PYTHON}"
    python = environment.ensure(folder, wanted, pins, base)
    print(f"== Python {native.PYTHON}, pydantic {native.PYDANTIC}", flush=True)
    pytest = ["-m", "pytest", "-n", "2", "--dist", "loadgroup", "-m", "not browser"]
    suites = [suite for suite in SUITES if (ROOT / suite).exists()]
    return subprocess.run([python, *pytest, *suites, *sys.argv[1:]], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main())
