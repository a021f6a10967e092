"""The staged app, started as a phone starts it: bytecode only, and only the phone's libraries."""

import compileall
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

import native.stage
from tests.packaging.client import PATIENCE, Client
from tests.packaging.isolation import CLEAN, environment_with

pytestmark = [
    pytest.mark.xdist_group("staged-app"),
    pytest.mark.skipif(sys.platform == "win32", reason="talks to the app over a Unix socket"),
]

IMPORT_ALL = """
import importlib, pkgutil, companion
for part in ("rules", "play", "storage", "ui"):
    for module in pkgutil.walk_packages([f"companion/{part}"], f"companion.{part}."):
        print(importlib.import_module(module.name).__name__)
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    return environment_with(native.stage.dependencies(), tmp_path_factory.mktemp("phone"))


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = native.stage.stage(tmp_path_factory.mktemp("stage")) / "app"
    assert compileall.compile_dir(folder, legacy=True, quiet=1)
    for source in folder.rglob("*.py"):
        source.unlink()
    return folder


@pytest.fixture
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run") / "data"  # Short, as the socket lies beside it.
    folder.mkdir()
    return folder


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def running(python, app, data, platform, language="en"):
    address = data.parent / language
    settings = {
        "FLET_PLATFORM": platform,
        "FLET_APP_STORAGE_DATA": str(data),
        "FLET_SERVER_UDS_PATH": str(address),
    }
    command = [python, app / "main.pyc"]
    with (
        subprocess.Popen(command, cwd=data, env=CLEAN | settings) as process,
        socket.socket(socket.AF_UNIX) as line,
        line.makefile("rb") as stream,
    ):
        try:
            wait_until(lambda: process.poll() is not None or not line.connect_ex(str(address)))
            assert process.poll() is None, "the app ended before it listened"
            line.settimeout(PATIENCE)
            yield Client(
                lambda packet: line.sendall(len(packet).to_bytes(4, "little") + packet),
                lambda: stream.read(int.from_bytes(stream.read(4), "little")),
                platform=platform,
                language=language,
            )
        finally:
            process.kill()


@pytest.mark.parametrize("package", ["flet_web", "flet_desktop", "uvicorn", "babel"])
def test_the_phone_has_no_server_and_no_build_tools(python, package):
    answer = subprocess.run([python, "-c", f"import {package}"], env=CLEAN, capture_output=True)
    assert b"ModuleNotFoundError" in answer.stderr


def test_every_screen_and_rule_imports_there(python, app):
    names = subprocess.check_output([python, "-c", IMPORT_ALL], cwd=app, env=CLEAN, text=True)
    assert {"companion.ui.shell.start", "companion.rules.gilde.game"} <= set(names.split())


@pytest.mark.parametrize("platform", ["android", "ios"])
def test_it_starts_and_renders(python, app, data, platform, capfd):
    with running(python, app, data, platform) as client:
        client.tap("Work out a spell")
        client.wait_for("Rolls", "Sheet", "Spells", "Runes", "Table")
    fonts = {text for text in client.texts if text.endswith((".otf", ".ttf"))}
    assert fonts
    assert all((app / "assets" / font.lstrip("/")).is_file() for font in fonts)
    assert "Traceback" not in capfd.readouterr().err


def test_it_saves_in_the_phones_storage_and_speaks_the_phones_language(python, app, data):
    with running(python, app, data, "android") as client:
        client.tap("Look around with a sample party")
        client.wait_for("Bruna")
        wait_until(lambda: any(b"Bruna" in path.read_bytes() for path in data.rglob("*.json")))
    with running(python, app, data, "android", language="es") as client:
        client.wait_for("Tiradas", "Bruna")
