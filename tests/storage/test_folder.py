import json
import subprocess
import sys
from dataclasses import replace

import pytest

from companion.play import roster
from companion.play.archive import Trouble
from companion.play.journal import PAGE_SIZE
from companion.play.page_index import PageIndex
from companion.play.settings import Settings
from companion.storage import versions
from companion.storage.folder import FolderBusy, FolderStore
from companion.storage.importing import read
from companion.storage.location import default_folder
from companion.storage.packing import pack, unpack
from companion.storage.sealed import id_of
from tests.storage.support import (
    FROM_NEXT_VERSION,
    NEXT_SCENE,
    NEXT_VERSION,
    SAMPLES,
    as_next_version,
    contents,
    file_of,
    in_scene,
    restarted,
    sample,
    session_on,
)

DAMAGE = {
    "empty": lambda good: b"",
    "cut short": lambda good: good[: len(good) // 2],
    "zeros": lambda good: bytes(len(good)),
    "a list": lambda good: b"[]",
    "deep": lambda good: b"[" * 100_000,
    "bad value": lambda good: good.replace(b'"episode":1', b'"episode":-1'),
    "no game": lambda good: good.replace(b'"game":', b'"gone":'),
}


def python(code, *arguments):
    return [sys.executable, "-c", code, *map(str, arguments)]


def test_a_campaign_and_the_settings_survive_a_restart(store, record):
    store.save(record)
    store.save_settings(Settings(language="de"))
    store = restarted(store)
    assert store.campaign_ids() == [record.id]
    assert store.load(record.id) == record
    assert store.load_settings().language == "de"
    assert store.notices() == []


def test_a_deleted_character_comes_back_after_a_restart(store, record):
    leaving = record.campaign.characters[0]
    session = session_on(store, record)
    session.run(roster.Delete(who=leaving.id))
    session.library.flush()
    campaign = session_on(restarted(store)).campaign
    assert leaving not in campaign.characters
    assert leaving in roster.BringBack(who=leaving.id).run(campaign, None)[0].characters


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_kept_aside_and_the_last_save_opens(store, record, damage):
    store.save(record)
    store.save(in_scene(record, 7))
    damaged = damage(file_of(store, record).read_bytes())
    file_of(store, record).write_bytes(damaged)
    store = restarted(store)
    assert store.load(record.id) == in_scene(record, 7)
    [notice] = store.notices()
    assert (notice.trouble, notice.campaign) == (Trouble.RECOVERED, record.campaign.name)
    assert (store.path / notice.file).read_bytes() == damaged
    store = restarted(store)
    assert (store.load(record.id), store.notices()) == (in_scene(record, 7), [])


def test_recovery_passes_over_a_damaged_copy(store, record):
    store.save(record)
    store.save(in_scene(record, 7))
    store.back_up(record.id)
    store.save(in_scene(record, 8))
    file_of(store, record).write_text("{")
    (store.path / "backups" / record.id / "latest.json").write_text("{")
    assert restarted(store).load(record.id) == in_scene(record, 7)


def test_a_campaign_past_saving_does_not_block_the_others(store, record):
    store.save(record)
    store.save_settings(Settings(open_campaign="0" * 32))
    (store.path / "campaigns" / f"{'0' * 32}.json").write_text("junk")
    store = restarted(store)
    assert session_on(store).record == record
    [notice] = store.notices()
    assert notice.trouble is Trouble.DAMAGED
    assert (store.path / notice.file).read_text() == "junk"
    store.dismiss(notice)
    assert store.notices() == []


def test_files_of_a_newer_version_are_left_untouched(store, record):
    store.save(record)
    store.save_settings(Settings(open_campaign=record.id))
    newer = [file_of(store, record), store.path / "settings.json"]
    for file in newer:
        file.write_bytes(as_next_version(file.read_bytes()))
    before = [file.read_bytes() for file in newer]
    store = restarted(store)
    session = session_on(store)
    session.run(NEXT_SCENE)
    session.library.flush()
    assert session.record.id != record.id
    assert session.library.save_error is None
    assert [notice.trouble for notice in store.notices()] == [Trouble.NEWER] * 2
    for write in (lambda: store.save(record), lambda: store.remove(record.id)):
        with pytest.raises(PermissionError):
            write()
    assert [file.read_bytes() for file in newer] == before


def test_damaged_settings_are_kept_aside(store):
    (store.path / "settings.json").write_text("{")
    assert store.load_settings() == Settings()
    [notice] = store.notices()
    assert (store.path / notice.file).read_text() == "{"


def test_a_migration_step_upgrades_saved_files_and_imports(store, monkeypatch):
    def rename(document):
        for table in document.get("campaigns", [document]):
            table.get("campaign", {})["name"] = "Migrated"
        return document

    record = sample("gilde")
    store.save(record)
    monkeypatch.setattr(versions, "MIGRATIONS", [*versions.MIGRATIONS, rename])
    store = restarted(store)
    loaded = store.load(record.id)
    [imported] = read((SAMPLES / "gilde" / "campaigns.json").read_bytes()).records
    assert loaded.campaign.name == imported.campaign.name == "Migrated"
    store.save(loaded)
    assert json.loads(file_of(store, record).read_bytes())["version"] == NEXT_VERSION
    [backup] = store.backups()
    kept = store.path / "backups" / record.id / backup.file
    assert json.loads(unpack(kept.read_bytes()))["version"] == NEXT_VERSION - 1


def test_a_long_journal_is_sealed_in_pages_and_read_back_in_order(store):
    session = session_on(store, sample("gilde"))
    for _ in range(3 * PAGE_SIZE):
        session.run(NEXT_SCENE)
    written = list(session.library.newest_first(session.record.journal))
    session.library.flush()
    session = session_on(store := restarted(store))
    journal = session.record.journal
    assert len(journal.pages) == 3
    assert list(session.library.newest_first(journal)) == written

    for folder in ("pages", "backups/pages"):
        (store.path / folder / f"{journal.pages[1]}.json.gz").write_text("{")
    library = session_on(store := restarted(store)).library
    assert len(list(library.newest_first(journal))) == len(written) - PAGE_SIZE
    assert [notice.trouble for notice in store.notices()] == [Trouble.JOURNAL_GAP]


PAGE_DAMAGE = {
    **{name: DAMAGE[name] for name in ("empty", "cut short", "zeros")},
    "altered": lambda good: pack(unpack(good).replace(b'"episode":1', b'"episode":7')),
    "missing": None,
}


@pytest.mark.parametrize("damage", PAGE_DAMAGE.values(), ids=PAGE_DAMAGE)
def test_a_damaged_page_is_mended_from_its_twin(store, damage):
    entries = sample("gilde").journal.recent
    page_id = store.write_page(entries)
    file = store.path / "pages" / f"{page_id}.json.gz"
    good = file.read_bytes()
    bad = [damage(good)] if damage else []
    file.write_bytes(bad[0]) if bad else file.unlink()
    assert store.read_page(page_id) == entries
    assert [notice.trouble for notice in store.notices()] == [Trouble.MENDED]
    assert file.read_bytes() == good
    assert list(contents(store.path / "damaged").values()) == bad


def test_a_page_from_a_newer_version_is_left_alone(store):
    content = FROM_NEXT_VERSION.encode()
    (store.path / "pages").mkdir()
    (store.path / "pages" / f"{id_of(content)}.json").write_bytes(content)
    before = contents(store.path)
    store.read_page(id_of(content))
    assert contents(store.path) == before
    assert store.notices()[0].trouble is Trouble.NEWER


def test_a_pages_index_is_read_without_the_page_and_made_again_if_lost(store):
    entries = sample("gilde").journal.recent
    page_id = store.write_page(entries)
    index = store.path / "pages" / f"{page_id}.index.gz"
    index.write_text("{")
    store = restarted(store)
    assert store.read_index(page_id) == PageIndex.of(entries)
    for page in store.path.rglob("*.json.gz"):
        page.unlink()
    assert restarted(store).read_index(page_id) == PageIndex.of(entries)


@pytest.mark.parametrize("name", ["../settings", "/etc/passwd", "CON", "", "a" * 32 + "\n"])
def test_only_ids_become_paths(store, name):
    with pytest.raises(ValueError, match="not an id"):
        store.save(replace(sample("gilde"), id=name))
    assert store.read_page(name) == ()


def test_one_process_owns_the_folder_until_it_dies(tmp_path):
    code = (
        "import sys; from companion.storage.folder import FolderStore;"
        "store = FolderStore(sys.argv[1]); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(python(code, tmp_path), **pipes) as owner:
        owner.stdout.readline()
        with pytest.raises(FolderBusy):
            FolderStore(tmp_path)
        assert FolderStore(tmp_path, read_only=True).campaign_ids() == []
        owner.kill()
    FolderStore(tmp_path).save(sample("gilde"))


def test_a_change_made_behind_the_lock_is_backed_up_before_it_is_overwritten(store, record):
    store.save(record)
    file = file_of(store, record)
    file.write_bytes(file.read_bytes().replace(b'"episode":1', b'"episode":44', 1))
    store.save(in_scene(record, 2))
    assert store.open_backup(store.backups()[0]).campaign.episode == 44


def test_a_read_only_store_recovers_without_writing(store, record):
    store.save(record)
    file_of(store, record).write_text("{")
    before = contents(store.path)
    assert FolderStore(store.path, read_only=True).load(record.id) == record
    assert contents(store.path) == before


def test_opening_reads_one_campaign_and_loads_one_game(store):
    store.save(sample("umbral"))
    store.save(sample("gilde"))
    store.save_settings(Settings(open_campaign=sample("gilde").id))
    store.close()
    code = (
        "import sys; from companion.storage.folder import FolderStore;"
        "from companion.play.library import Library; from companion.play.session import Session;"
        "Session(Library(FolderStore(sys.argv[1]))).record; print(*sys.modules)"
    )
    modules = subprocess.check_output(python(code, store.path), text=True).split()
    assert "companion.rules.gilde.game" in modules
    assert not {"companion.rules.umbral", "companion.storage.importing", "flet"} & set(modules)


def test_a_packaged_app_uses_the_folder_it_is_given(monkeypatch, tmp_path):
    monkeypatch.setenv("FLET_APP_STORAGE_DATA", str(tmp_path))
    assert default_folder() == tmp_path
    monkeypatch.delenv("FLET_APP_STORAGE_DATA")
    assert default_folder().name == "companion"
