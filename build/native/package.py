"""Stage the app under dist/stage and build a native package from it with `flet build`.

Flet deletes `build/` in the folder it is given, and its output folder. So it is only ever given
paths under dist/, and no argument reaches it unexamined.
"""

import argparse
import platform
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from environment import ROOT
from native.stage import PYTHON, stage

FLUTTER = "3.44"
HOSTS = {
    "apk": ("Linux", "macOS", "Windows"),
    "aab": ("Linux", "macOS", "Windows"),
    "ipa": ("macOS",),
    "linux": ("Linux",),
    "macos": ("macOS",),
    "windows": ("Windows",),
}
FORWARDED = (
    "build-number",
    "ios-team-id",
    "ios-export-method",
    "ios-provisioning-profile",
    "ios-signing-certificate",
    "macos-distribution",
)


def flet_arguments(options: argparse.Namespace, staged: Path, output: Path) -> list[str]:
    arguments = ["build", options.target, str(staged), f"--output={output}"]
    arguments += [f"--python-version={PYTHON}", "--no-rich-output"]
    for name in FORWARDED:
        if value := getattr(options, name.replace("-", "_")):
            arguments.append(f"--{name}={value}")
    return [*arguments, "--yes"] if options.install_sdks else arguments


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Read the command line, and leave at once if this machine cannot build the target."""
    parser = argparse.ArgumentParser(prog="dev.py package", description="Build a native package.")
    parser.add_argument("target", choices=HOSTS)
    parser.add_argument("--stage-only", action="store_true", help="stop before `flet build`")
    parser.add_argument(
        "--install-sdks", action="store_true", help="let Flet download the SDKs that are missing"
    )
    for name in FORWARDED:
        parser.add_argument(f"--{name}", metavar="VALUE", help="as for `flet build`")
    options = parser.parse_args(arguments)
    if options.stage_only:
        return options
    hosts = HOSTS[options.target]
    if platform.system().replace("Darwin", "macOS") not in hosts:
        sys.exit(
            f"The {options.target} package can only be built on {' or '.join(hosts)}, "
            f"with the Flutter SDK {FLUTTER}. --stage-only works anywhere."
        )
    if not options.install_sdks and not shutil.which("flutter"):
        sys.exit(
            f"Building the {options.target} package needs the Flutter SDK {FLUTTER}, and there is "
            "no `flutter` on PATH.\nInstall it, or add --install-sdks to let Flet download it "
            "(several GB), or add --stage-only to stop before the build. See docs/packaging.md."
        )
    return options


def main(arguments: Sequence[str], dist: Path = ROOT / "dist") -> int:
    options = parse(arguments)
    staged = stage(dist / "stage" / options.target)
    print(f"Staged in {staged}", flush=True)
    if options.stage_only:
        return 0
    flet = flet_arguments(options, staged, dist / options.target)
    return subprocess.run([sys.executable, "-m", "flet.cli", *flet], cwd=staged).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
