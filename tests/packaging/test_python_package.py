"""A wheel, and pip on a git address, each give a working `companion` outside the checkout."""

import re
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from websockets.sync.client import connect

import companion
from environment import ROOT, project
from tests.packaging.client import PATIENCE, Client
from tests.packaging.isolation import CLEAN, environment_with

pytestmark = pytest.mark.xdist_group("python-package")


def run(*command, cwd):
    return subprocess.check_output(command, cwd=cwd, env=CLEAN, text=True)


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The working tree as a clone would hold it: nothing ignored, so no compiled catalogue."""
    folder = tmp_path_factory.mktemp("clone")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message", "Test"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module", params=["git", "wheel"])
def command(request, clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "git":
        source = f"git+{clone.as_uri()}"
    else:
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=clone)
        (source,) = (clone / "dist").glob("*.whl")
    # The dependencies are lent, so pip only has to agree that they are the ones it needs.
    python = environment_with(project()["project"]["dependencies"], folder / "venv")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--quiet", source, cwd=folder)
    return shutil.which("companion", path=python.parent)


def test_it_knows_its_version(command, tmp_path):
    assert run(command, "--version", cwd=tmp_path) == f"companion {companion.__version__}\n"


@pytest.mark.parametrize(
    ("language", "words"), [("es", "Forjar una runa"), ("de", "Eine Rune schmieden")]
)
def test_it_serves_the_app_with_fonts_icons_and_translations(command, tmp_path, language, words):
    options = ["--web", "--no-open", "--port=0", f"--lang={language}", "--data-dir=data"]
    with subprocess.Popen(
        [command, *options], cwd=tmp_path, env=CLEAN, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            host = re.search(r"127\.0\.0\.1:\d+", server.stdout.readline())[0]
            with connect(f"ws://{host}/ws", origin=f"http://{host}", proxy=None) as line:
                Client(line.send, lambda: line.recv(PATIENCE), platform="linux").wait_for(words)
            fetch = build_opener(ProxyHandler({})).open
            for path in (ROOT / "assets").rglob("*.*"):
                name = path.relative_to(ROOT / "assets").as_posix()
                with fetch(f"http://{host}/{name}", timeout=PATIENCE) as response:
                    assert response.read() == path.read_bytes(), name
        finally:
            server.kill()
