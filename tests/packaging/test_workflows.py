import os
import shutil
import subprocess

import pytest
import yaml

import native.package
import native.stage
from environment import ROOT


def jobs(name):
    return yaml.safe_load((ROOT / ".github" / "workflows" / name).read_bytes())["jobs"]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_actionlint_finds_nothing():
    files = (ROOT / ".github" / "workflows").glob("*.yml")
    lint = subprocess.run(["actionlint", *files], cwd=ROOT, capture_output=True, text=True)
    assert lint.returncode == 0, lint.stdout + lint.stderr


def test_a_release_builds_every_target_on_a_machine_that_can():
    systems = {"ubuntu": "Linux", "macos": "macOS", "windows": "Windows"}
    rows = jobs("release.yml")["native"]["strategy"]["matrix"]["include"]
    assert {row["target"] for row in rows} == set(native.package.HOSTS)
    for row in rows:
        assert systems[row["os"].split("-")[0]] in native.package.HOSTS[row["target"]]


def test_the_phone_job_has_the_python_we_bundle():
    steps = jobs("test.yml")["phone"]["steps"]
    assert {"python-version": native.stage.PYTHON} in [step.get("with") for step in steps]


def unpack_keys(folder, **secrets):
    settings = {"RUNNER_TEMP": str(folder), "GITHUB_ENV": str(folder / "env"), "TARGET": "apk"}
    command = ["bash", ROOT / ".github" / "signing.sh"]
    return subprocess.check_output(command, env=os.environ | settings | secrets, text=True)


@pytest.mark.skipif(os.name != "posix", reason="the script runs on Linux and macOS")
def test_the_android_key_goes_from_its_secret_to_flet(tmp_path):
    assert "::warning::" in unpack_keys(tmp_path, ANDROID_KEYSTORE="")
    assert list(tmp_path.iterdir()) == []

    assert unpack_keys(tmp_path, ANDROID_KEYSTORE="a2V5") == ""
    setting, _, path = (tmp_path / "env").read_text().strip().partition("=")
    assert setting == "FLET_ANDROID_SIGNING_KEY_STORE"
    assert (tmp_path / path).read_bytes() == b"key"
