"""Virtual environments with pinned versions. Standard library only."""

import hashlib
import os
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]


def project() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def pins() -> list[str]:
    lines = (ROOT / "build" / "constraints.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def group_requirements(*groups: str) -> list[str]:
    return [wanted for group in groups for wanted in project()["dependency-groups"][group]]


def ensure(
    folder: Path,
    requirements: Sequence[str],
    constraints: Sequence[str],
    base_python: str = sys.executable,
) -> Path:
    """Return the Python of an environment that holds `requirements`, installing only if need be."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    digest = hashlib.sha256("\n".join(constraints).encode()).hexdigest()
    # Lists what is installed at these pins. Written last, so an interrupted install is redone.
    record = folder / "installed.txt"
    lines = record.read_text(encoding="utf-8").splitlines() if record.exists() else []
    if not python.exists() or digest not in lines:
        lines = [digest]
        if subprocess.run([base_python, "-m", "venv", "--clear", folder]).returncode:
            sys.exit(f"Could not create {folder}. On Debian or Ubuntu, install python3-venv.")
    if not set(requirements) <= set(lines):
        print(f"Installing into {folder}. This needs the network, once.", file=sys.stderr)
        (folder / "pins.txt").write_text("\n".join(constraints), encoding="utf-8")
        pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", "pins.txt"]
        if subprocess.run([python, *pip, *requirements], cwd=folder, stdout=sys.stderr).returncode:
            sys.exit("The installation failed; pip says why above. Run the command again to retry.")
        record.write_text("\n".join(sorted({*lines, *requirements})), encoding="utf-8")
    return python
