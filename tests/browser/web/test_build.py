"""What the built site holds."""

import argparse
import gzip
import io
import json
import subprocess
import tarfile
from pathlib import Path

import pytest
from PIL import Image

import web.bytecode
import web.client_patch
import web.site
import web.trim
from companion.ui.kit.i18n import LANGUAGES

pytestmark = pytest.mark.xdist_group("web app")


def app_archive(files):
    return tarfile.open(fileobj=io.BytesIO(files["app.bin"]))


def test_a_first_visit_is_at_most_18_mb(files):
    assert web.site.gzipped_size(files) <= 18_000_000


def test_the_manifest_has_plain_and_maskable_icons_of_the_stated_sizes(files):
    manifest = json.loads(files["manifest.json"])
    assert (manifest["name"], manifest["display"]) == ("Companion", "standalone")
    assert {(icon["purpose"], icon["sizes"]) for icon in manifest["icons"]} == {
        (purpose, size) for purpose in ("any", "maskable") for size in ("192x192", "512x512")
    }
    for icon in manifest["icons"]:
        assert "{}x{}".format(*Image.open(io.BytesIO(files[icon["src"]])).size) == icon["sizes"]


def test_python_ships_as_bytecode_with_its_translations(files):
    with app_archive(files) as archive:
        names = archive.getnames()
    assert [name for name in names if name.endswith((".py", ".po", ".pyi"))] == []
    assert "companion/launch/server.pyc" not in names
    for language in LANGUAGES.keys() - {"en"}:
        assert f"companion/locales/{language}/LC_MESSAGES/companion.mo" in names


def test_nothing_that_the_app_needs_was_trimmed_away(files, tmp_path):
    runtime, job = tmp_path / "pyodide", tmp_path / "job"
    runtime.mkdir()
    for path in files:
        if path.startswith("pyodide/"):
            (tmp_path / path).write_bytes(files[path])
    (runtime / "python_stdlib.zip").write_bytes(gzip.decompress(files["stdlib.bin"]))
    with app_archive(files) as archive:
        for member in archive:
            (job / member.name).parent.mkdir(parents=True, exist_ok=True)
            (job / member.name).write_bytes(archive.extractfile(member).read())
    (job / "player.py").write_bytes((web.site.ROOT / "tests/support/player.py").read_bytes())
    script = Path(__file__).with_name("under_pyodide.py")
    command = [web.bytecode.find_node(), web.bytecode.RUNNER, runtime, script, job]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr, done.stdout) == (0, "", "all there\n"), done.stderr


@pytest.mark.parametrize("meaning", web.client_patch.MEANINGS)
def test_the_build_fails_if_the_patch_to_the_client_no_longer_fits(meaning):
    client = (web.site.FLET_WEB / "main.dart.js").read_bytes()
    with pytest.raises(web.client_patch.PatchError, match=meaning):
        web.client_patch.patched(client.replace(web.client_patch.MEANINGS[meaning], b""))


def test_trimming_follows_imports_and_flets_lazy_names():
    imports = {
        "app": ["shop.cart.add"],
        "shop": [],
        "shop.cart": ["pdb.set_trace"],
        "shop.unused": [],
        "pdb": [],
        "flet.controls.core.text": [],
        "flet.controls.material.slider": [],
    }
    kept = web.trim.reachable(imports, ["app"], web.trim.words_in([b"ft.Text('x')"]))
    assert kept == {"app", "shop", "shop.cart", "flet.controls.core.text"}


@pytest.mark.parametrize(
    ("given", "path"), [("", "/"), ("/", "/"), ("app", "/app/"), ("/a/b.c", "/a/b.c/")]
)
def test_a_base_url_gets_its_slashes(given, path):
    assert web.site.base_path(given) == path


@pytest.mark.parametrize("given", ["https://app.test/", "/a b/", "/../", '/"><b>/', "/a?b"])
def test_a_base_url_must_be_a_plain_path(given):
    with pytest.raises(argparse.ArgumentTypeError, match="not a plain path"):
        web.site.base_path(given)
