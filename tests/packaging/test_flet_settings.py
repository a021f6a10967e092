"""Runs the steps of the installed `flet build` that need no Flutter on our staged folder."""

import argparse
import json
import subprocess
import tomllib

import flet.version
import pytest
from flet_cli.cli import parse_command_line
from flet_cli.commands import build_base
from flet_cli.commands.build import Command
from flet_cli.commands.flutter_base import BaseFlutterCommand
from flet_cli.utils import python_versions
from PIL import Image

import environment
import native.package
import native.stage

pytestmark = pytest.mark.xdist_group("flet-settings")

RELEASE = {"full_version": "", "pyodide_version": "", "android_abis": ["arm64-v8a"]}
MANIFEST = {
    "pythons": {native.stage.PYTHON: RELEASE, "3.99": RELEASE},
    "default_python_version": "3.99",
}


class DryBuild(Command):
    """Notes the settings it reads and the programs it would start."""

    def __init__(self, target, staged):
        super().__init__(argparse.ArgumentParser())
        self.keys_read, self.commands = set(), []
        ours = native.package.parse([target, "--stage-only", "--build-number=7"])
        self.options = parse_command_line(
            native.package.flet_arguments(ours, staged, staged / "out")
        )
        self.target_platform, self.template_digest = target, ""
        self.emojis = {"checkmark": ""}
        self.initialize_command()
        read = self.get_pyproject
        self.get_pyproject = lambda key=None: (self.keys_read.add(key), read(key))[1]
        (self.build_dir / "python-app").mkdir(exist_ok=True)
        self.validate_entry_point()
        self.setup_template_data()
        self.package_python_app()

    def update_status(self, status):
        pass

    def run(self, args, **_):
        self.commands.append(args)
        return subprocess.CompletedProcess(args, 0)


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flet")
    (folder / "manifest.json").write_text(json.dumps(MANIFEST))
    staged = native.stage.stage(folder / "stage")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(python_versions.MANIFEST_PATH_ENV, str(folder / "manifest.json"))
        patch.setattr(BaseFlutterCommand, "initialize_command", lambda self: None)
        return {target: DryBuild(target, staged) for target in native.package.HOSTS}


def unread(table, read, path="tool.flet"):
    """The keys below `path` that were asked for neither by name nor as part of a table."""
    for name, value in table.items():
        key = f"{path}.{name}"
        if key not in read:
            yield from unread(value, read, key) if isinstance(value, dict) else [key]


def test_flet_reads_every_key_we_set(builds):
    read = set().union(*(build.keys_read for build in builds.values()))
    settings = environment.project()["tool"]["flet"]
    assert list(unread(settings, read)) == []
    assert list(unread({"splash": {"colour": "red"}}, read)) == ["tool.flet.splash.colour"]


def test_staging_carries_the_settings_over_unchanged():
    staged = tomllib.loads(native.stage.staged_pyproject())
    assert staged["tool"]["flet"] == environment.project()["tool"]["flet"]


def test_android_gets_no_permission_at_all(builds):
    permissions = builds["apk"].template_data["options"]["android_permissions"]
    assert permissions == {"android.permission.INTERNET": False}


@pytest.mark.parametrize("target", native.package.HOSTS)
def test_each_package_has_our_name_python_and_dependencies(builds, target):
    build = builds[target]
    assert build.template_data["product_name"] == "Companion"
    assert build.template_data["bundle_id"] == "local.tabletop.companion"
    assert build.python_release.short == "3.13"
    (packager,) = build.commands
    bundled = [packager[at + 1] for at, word in enumerate(packager) if word == "-r"]
    assert "pydantic==2.13.4" in bundled
    names = {native.stage.name_of(requirement) for requirement in bundled}
    assert names == {"flet", "pydantic", "platformdirs", "icepool", "segno"}


def test_flet_makes_androids_icon_and_splash_from_our_pictures(builds, monkeypatch):
    build, written = builds["apk"], []
    monkeypatch.setattr(build_base, "write", lambda result, *_, **__: written.append(result))
    build.customize_icons()
    build.customize_splash_images()
    assert len(written) == 2
    for result in written:
        assert result.warnings == []
        picture: Image.Image = max((a.image for a in result.assets), key=lambda i: i.width)
        assert (224, 179, 90) in {rgb for _, rgb in picture.convert("RGB").getcolors(1 << 24)}


def test_we_name_the_flutter_that_flet_wants():
    assert flet.version.flutter_version.startswith(native.package.FLUTTER + ".")
