import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.commands import export_command, import_command
from companion.play.journal import PAGE_SIZE
from companion.storage.folder import FolderStore
from tests.storage.support import (
    FROM_NEXT_VERSION,
    NAME,
    NEXT_SCENE,
    SAMPLES,
    contents,
    file_of,
    in_scene,
    restarted,
    sample,
    session_on,
)

HERO = SAMPLES / "gilde" / "character.json"


def test_an_export_imported_into_an_empty_folder_exports_the_same(store, tmp_path):
    session = session_on(store, sample("umbral"), sample("gilde"))
    for _ in range(2 * PAGE_SIZE):
        session.run(NEXT_SCENE)
    session.library.flush()
    first, second = tmp_path / "first.json", tmp_path / "second.json"
    assert export_command(str(first), store.path) == 0
    assert import_command(str(first), tmp_path / "empty") == 0
    assert export_command(str(second), tmp_path / "empty") == 0
    assert first.read_bytes() == second.read_bytes()
    journals = [table["journal"] for table in json.loads(first.read_bytes())["campaigns"]]
    assert max(map(len, journals)) > 2 * PAGE_SIZE


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_name_survives_standard_streams_under_any_locale(tmp_path, encoding):
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}

    def run(*arguments, **options):
        command = [sys.executable, "-m", "companion", *arguments, "--data-dir", str(tmp_path)]
        environment = {**os.environ, **plain, "PYTHONIOENCODING": encoding}
        return subprocess.check_output(command, env=environment, **options)

    said = run("import", "-", input=HERO.read_bytes())
    assert NAME in said.decode(encoding.replace("ascii", "utf-8"))
    assert NAME.encode() in run("export")


def test_import_is_refused_while_the_app_runs(store, capsys, monkeypatch):
    monkeypatch.setattr("companion.commands.PATIENCE_SECONDS", 0)
    assert import_command(str(HERO), store.path) == 1
    assert "the app is running" in capsys.readouterr().err
    assert store.campaign_ids() == []


def test_imports_at_the_same_time_take_turns(tmp_path, monkeypatch):
    monkeypatch.setattr("companion.commands.PATIENCE_SECONDS", 60)
    names = ["Ana", "Ben", "Cleo", "Dirk"]
    for name in names:
        (tmp_path / name).write_bytes(HERO.read_bytes().replace(NAME.encode(), name.encode()))
    # Warm, since pydantic does not promise to build a schema from two threads at once.
    import_command(str(HERO), tmp_path / "data")
    with ThreadPoolExecutor(len(names)) as pool:
        results = pool.map(
            lambda name: import_command(str(tmp_path / name), tmp_path / "data"), names
        )
    assert list(results) == [0] * len(names)
    campaign = session_on(FolderStore(tmp_path / "data")).campaign
    assert sorted(each.name for each in campaign.characters) == [*names, NAME]


def test_import_says_what_it_did_with_a_clash(store, record, capsys):
    store.save(in_scene(record, 9))
    store.close()
    file = str(SAMPLES / record.game / "campaigns.json")
    assert import_command(file, store.path) == 0
    assert f"added as “{record.campaign.name} 2”" in capsys.readouterr().out
    assert restarted(store).load(record.id).campaign.scene == 9
    assert import_command(file, store.path, replace=True) == 0
    assert "Replaces yours" in capsys.readouterr().out
    assert restarted(store).load(record.id) == record


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "It is empty"),
        (b'{\n"format" 1}', "line 2, column 10"),
        (HERO.read_bytes().replace(b'"version": 1', b'"version": 999'), "version 999"),
        (None, "cannot read"),
    ],
    ids=["empty", "broken", "newer", "absent"],
)
def test_a_refusal_exits_with_one_and_changes_nothing(tmp_path, capsys, content, message):
    file = tmp_path / "in.json"
    if content is not None:
        file.write_bytes(content)
    assert import_command(str(file), tmp_path / "data") == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "data").exists()


def test_an_export_that_lacks_a_campaign_says_so(store, capsys):
    store.save(sample("umbral"))
    store.save(sample("gilde"))
    file_of(store, sample("umbral")).write_text(FROM_NEXT_VERSION)
    before = contents(store.path)
    assert export_command(None, store.path) == 1
    printed = capsys.readouterr()
    assert [table["game"] for table in json.loads(printed.out)["campaigns"]] == ["gilde"]
    assert "newer version" in printed.err
    assert contents(store.path) == before


def test_an_empty_export_does_not_replace_a_file(tmp_path):
    file = tmp_path / "backup.json"
    file.write_text("precious")
    assert export_command(str(file), tmp_path / "mistyped") == 1
    assert file.read_text() == "precious"


def test_paths_that_cannot_be_used(store, tmp_path, capsys):
    store.save(sample("gilde"))
    assert export_command(str(tmp_path), store.path) == 1
    assert export_command(str(tmp_path / "no" / "folder.json"), store.path) == 1
    assert export_command(None, HERO) == 1
    assert import_command(str(HERO), HERO) == 1
    assert capsys.readouterr().err.count("companion: cannot") == 4


def test_a_partial_export_does_not_replace_a_whole_one(store, tmp_path, capsys):
    session_on(store, sample("umbral"), sample("gilde"))
    file = tmp_path / "backup.json"
    assert export_command(str(file), store.path) == 0
    whole = file.read_bytes()
    file_of(store, sample("umbral")).write_text(FROM_NEXT_VERSION)
    assert export_command(str(file), store.path) == 1
    assert file.read_bytes() == whole
    assert "Export to a new file" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_an_export_keeps_a_files_permissions_and_its_neighbours(store, tmp_path):
    store.save(sample("gilde"))
    file, neighbour = tmp_path / "backup.json", tmp_path / "backup.json.tmp"
    file.touch(0o600)
    neighbour.write_text("mine")
    assert export_command(str(file), store.path) == 0
    assert file.stat().st_mode & 0o777 == 0o600
    assert neighbour.read_text() == "mine"


def test_an_export_leaves_a_write_protected_file_alone(store, tmp_path, monkeypatch):
    store.save(sample("gilde"))
    file = tmp_path / "backup.json"
    file.write_text("precious")
    # Not chmod, which does not stop an administrator.
    monkeypatch.setattr(os, "access", lambda path, mode: path != file.resolve())
    assert export_command(str(file), store.path) == 1
    assert file.read_text() == "precious"


def test_a_folder_that_does_not_exist_yet_does_not_become_a_file(store, tmp_path):
    store.save(sample("gilde"))
    assert export_command(f"{tmp_path}/new/", store.path) == 1
    assert not (tmp_path / "new").exists()


def test_standard_output_may_be_closed(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert import_command(str(HERO), tmp_path) == 0
    assert export_command(None, tmp_path) == 1
    assert "it is closed" in capsys.readouterr().err
