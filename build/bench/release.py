"""The release that the goals are set against, built from git by its own scripts."""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from environment import ROOT

COMMIT = "b7e9dfc"
FOLDER = ROOT / "dist" / "cache" / f"release-{COMMIT}"
_WRITE_SAMPLE = """
import sys, pathlib, bench_campaigns
bench_campaigns.write_campaign(pathlib.Path(sys.argv[1]), large=False)
"""


def site() -> Path:
    """Built once, and kept."""
    built = FOLDER / "site"
    if not built.exists():
        _check_out()
        _python("build/web.py")
        (FOLDER / "dist" / "web").rename(built)
    return built


def write_sample(folder: Path) -> Path:
    site()
    _python("-c", _WRITE_SAMPLE, str(folder))
    return folder


def _check_out() -> None:
    archive = subprocess.run(
        ["git", "archive", "--format=zip", COMMIT], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        sys.exit(f"This measure needs a clone with the commit {COMMIT}: git fetch --unshallow")
    shutil.rmtree(FOLDER, ignore_errors=True)
    with zipfile.ZipFile(io.BytesIO(archive.stdout)) as files:
        files.extractall(FOLDER)


def _python(*arguments: str) -> None:
    paths = os.pathsep.join(map(str, (FOLDER, FOLDER / "build")))
    subprocess.run(
        [sys.executable, *arguments],
        cwd=FOLDER,
        env=os.environ | {"PYTHONPATH": paths},
        stdout=sys.stderr,
        check=True,
    )
