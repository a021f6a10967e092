"""Test the core, storage and the staged app on the Python and pydantic that packages bundle."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import environment
from environment import ROOT
from native.stage import PYDANTIC, PYTHON, dependencies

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
    base = find_python(PYTHON) or sys.exit(
        f"The packages bundle Python {PYTHON}. Install it as python{PYTHON} on PATH."
    )
    wanted = dependencies() + environment.group_requirements("run", "core-tests")
    pins = [pin for pin in environment.pins() if not pin.startswith("pydantic")]
    folder = ROOT / "dist" / f"venv-{PYTHON}"
    python = environment.ensure(folder, wanted, pins, base)
    print(f"== Python {PYTHON}, pydantic {PYDANTIC}", flush=True)
    pytest = ["-m", "pytest", "-n", "2", "--dist", "loadgroup", "-m", "not browser"]
    return subprocess.run([python, *pytest, *SUITES, *sys.argv[1:]], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main())
