import os
import subprocess
import sys
from pathlib import Path

import pytest

import native.package
from environment import ROOT


def test_without_flutter_it_says_so_before_installing_anything(tmp_path):
    command = [sys.executable, "-S", ROOT / "build" / "dev.py", "package", "apk"]
    nothing = os.environ | {"PATH": str(tmp_path)}
    answer = subprocess.run(command, env=nothing, capture_output=True, text=True)
    assert answer.returncode == 1
    assert answer.stderr.startswith("Building the apk package needs the Flutter SDK 3.44")


def test_a_target_this_system_cannot_build_is_refused(monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Linux")
    with pytest.raises(SystemExit, match="only be built on macOS"):
        native.package.parse(["ipa", "--install-sdks"])


@pytest.fixture
def started(monkeypatch):
    calls = []

    def note(command, cwd):
        calls.append((command, cwd))
        return subprocess.CompletedProcess(command, 3)

    monkeypatch.setattr(native.package.subprocess, "run", note)
    return calls


def test_staging_again_drops_old_files_and_keeps_flets_cache(tmp_path, started):
    staged = tmp_path / "stage" / "ipa"
    for old in (staged / "app" / "removed.py", staged / "build" / "cache"):
        old.parent.mkdir(parents=True)
        old.touch()
    assert native.package.main(["ipa", "--stage-only"], tmp_path) == 0
    assert started == []
    assert {path.name for path in (staged / "app").iterdir()} == {"main.py", "companion", "assets"}
    assert (staged / "build" / "cache").exists()
    assert {path.parts[-3] for path in staged.rglob("*.mo")} == {"es", "de"}


def test_flet_is_only_ever_pointed_into_dist(tmp_path, started):
    assert native.package.main(["apk", "--install-sdks"], tmp_path) == 3
    ((command, cwd),) = started
    assert command[1:5] == ["-m", "flet.cli", "build", "apk"]
    assert cwd == Path(command[5]) == tmp_path / "stage" / "apk"
    assert f"--output={tmp_path / 'apk'}" in command


@pytest.mark.parametrize("extra", [["."], ["-o", "build"], ["--output=build"], ["--", "."]])
def test_no_argument_can_point_flet_elsewhere(tmp_path, started, extra):
    with pytest.raises(SystemExit, match="2"):
        native.package.main(["apk", "--install-sdks", *extra], tmp_path)
    assert started == []
