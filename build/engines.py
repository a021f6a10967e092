"""Play the offline web app in Firefox and WebKitGTK, installing them if need be. Linux only.

Arguments go to pytest: `-k firefox` plays in one of them.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from environment import ROOT

GECKODRIVER = ROOT / "dist" / "geckodriver"
DRAWING = ("libgl1-mesa-dri", "libegl1", "libgles2")
"""WebGL without a graphics card."""


def firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which(GECKODRIVER / "bin" / "geckodriver")


def mini_browser() -> str | None:
    """WebKitGTK's own browser, which is on no PATH."""
    places = ("lib*/*/webkit2gtk-4.*", "lib*/webkit2gtk-4.*", "lib*/*/webkitgtk-6.*")
    found = (path for place in places for path in Path("/usr").glob(f"{place}/MiniBrowser"))
    return next(map(str, found), None)


def missing() -> list[str]:
    """By the names of Debian's packages."""
    found = {
        "firefox-esr": firefox(),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver") and mini_browser(),
        "xvfb": shutil.which("xvfb-run"),
        "xauth": shutil.which("xauth"),
    }
    return [package for package, path in found.items() if not path]


def install() -> None:
    is_root = os.geteuid() == 0
    if (packages := missing()) and shutil.which("apt-get") and (is_root or os.environ.get("CI")):
        print("Installing", *packages, flush=True)
        apt = [*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
        for step in (["update"], ["install", "-y", "--no-install-recommends", *packages, *DRAWING]):
            subprocess.run([*apt, "-qq", *step], stdout=subprocess.DEVNULL)
    if not geckodriver() and shutil.which("micromamba"):
        print("Installing geckodriver", flush=True)
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(GECKODRIVER)]
        subprocess.run([*create, "-c", "conda-forge", "geckodriver"])


def main(arguments: list[str]) -> int:
    if sys.platform != "linux":
        sys.exit("test-engines runs on Linux only: it needs WebKitGTK.")
    install()
    problems = []
    if packages := missing():
        problems.append(f"On Debian, run: sudo apt-get install {' '.join([*packages, *DRAWING])}")
    if not geckodriver():
        problems.append("Put Mozilla's geckodriver on PATH, or micromamba, which installs it.")
    if problems:
        sys.exit("\n".join(["test-engines lacks programs that it could not install.", *problems]))
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24"]
    pytest = [sys.executable, "-m", "pytest", "tests/engines", "-ra", *arguments]
    return subprocess.run([*screen, *pytest], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
