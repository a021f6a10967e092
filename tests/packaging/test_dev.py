import os
import subprocess
import sys
from pathlib import Path

import pytest

import chromium
import dev
import environment
import native.stage
from tests.packaging.isolation import needed_by


def test_everything_we_install_is_pinned_to_one_version():
    project = environment.project()
    wanted = project["project"]["dependencies"] + environment.group_requirements(*dev.EVERYTHING)
    pinned = {native.stage.name_of(pin) for pin in environment.pins() if "==" in pin}
    assert set(dev.EVERYTHING) == set(project["dependency-groups"])
    assert needed_by(wanted).keys() - pinned == set()


def test_it_needs_only_the_standard_library_and_lists_every_command():
    command = [sys.executable, "-S", environment.ROOT / "build" / "dev.py", "--help"]
    lines = subprocess.check_output(command, text=True).splitlines()
    assert [line.split()[0] for line in lines if line.startswith("  ")] == list(dev.GROUPS)


class Installer:
    """Stands in for venv and pip."""

    def __init__(self, folder):
        self.folder, self.steps, self.pip_status = folder, [], 0

    def run(self, command, **_):
        self.steps.append(command[2])
        for name in ("bin/python", "Scripts/python.exe"):
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).touch()
        return subprocess.CompletedProcess(command, self.pip_status * (command[2] == "pip"))

    def steps_for(self, requirements, pins):
        self.steps = []
        environment.ensure(self.folder, requirements, pins)
        return self.steps


@pytest.fixture
def installer(tmp_path, monkeypatch):
    fake = Installer(tmp_path)
    monkeypatch.setattr(subprocess, "run", fake.run)
    return fake


def test_it_installs_only_when_something_is_missing_or_a_pin_moved(installer):
    assert installer.steps_for(["a"], ["a==1"]) == ["venv", "pip"]
    assert installer.steps_for(["a"], ["a==1"]) == []
    assert installer.steps_for(["a", "b"], ["a==1"]) == ["pip"]
    assert installer.steps_for(["a"], ["a==1"]) == []
    assert installer.steps_for(["a"], ["a==2"]) == ["venv", "pip"]
    assert installer.steps_for(["a", "b"], ["a==2"]) == ["pip"]


def test_a_failed_installation_is_tried_again(installer):
    installer.pip_status = 1
    with pytest.raises(SystemExit, match="installation failed"):
        installer.steps_for(["a"], [])
    installer.pip_status = 0
    assert "pip" in installer.steps_for(["a"], [])


@pytest.fixture
def steps(monkeypatch):
    """The steps of `dev.py test` on a machine without Chromium, where only mypy complains."""
    seen = []
    monkeypatch.setattr(chromium, "find_or_install", lambda python: None)
    monkeypatch.setattr(dev, "call", lambda *step: seen.append(step) or int("mypy" in step))
    monkeypatch.delenv("CI", raising=False)
    return seen


def test_without_chromium_the_skip_is_loud_and_every_other_check_runs(steps, capsys):
    assert dev.test(Path("python"), []) == 1
    assert steps[-1][-2:] == ("-m", "not browser")
    said = capsys.readouterr().out
    assert "SKIPPED: EVERY BROWSER TEST" in said
    assert said.endswith("Failed: mypy\n")


def test_without_chromium_ci_fails(steps, monkeypatch):
    monkeypatch.setenv("CI", "true")
    with pytest.raises(SystemExit, match="CI may not skip"):
        dev.test(Path("python"), [])


@pytest.mark.skipif(sys.platform != "linux", reason="the engines run on Linux only")
@pytest.mark.parametrize(("arguments", "wanted"), [([], []), (["--engines"], ["browsers"])])
def test_setup_installs_the_other_engines_only_when_asked(monkeypatch, arguments, wanted):
    installed = []
    monkeypatch.setattr(dev, "install_browsers", lambda: installed.append("browsers"))
    monkeypatch.setattr(dev, "prepare", lambda command: Path("python"))
    monkeypatch.setattr(dev, "offer_browser", lambda python: True)
    assert dev.main("setup", *arguments) == 0
    assert installed == wanted


def test_a_chromium_setting_that_names_nothing_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv(chromium.SETTING, str(tmp_path / "gone"))
    with pytest.raises(SystemExit, match="gone, which is no program"):
        chromium.find()


@pytest.mark.skipif(os.name != "posix", reason="the stand-ins are shell scripts")
def test_root_gets_chromium_from_apt_when_the_one_on_path_is_a_stub(monkeypatch, tmp_path):
    scripts = {
        "chromium": 'test -e "$0.installed"',
        "apt-get": f'if [ "$2" = install ]; then : > "{tmp_path}/chromium.installed"; fi',
        "python": "exit 1",
    }
    for name, body in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert chromium.find_or_install(tmp_path / "python") is None
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert chromium.find_or_install(tmp_path / "python") == str(tmp_path / "chromium")
