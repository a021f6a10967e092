import json
import subprocess
import sys
from dataclasses import replace

import pytest

from companion.play import roster
from companion.play.archive import Trouble
from companion.play.journal import PAGE_SIZE
from companion.play.settings import Settings
from companion.storage import versions
from companion.storage.folder import FolderBusy, FolderShelf
from companion.storage.importing import read
from companion.storage.location import default_folder
from tests.storage.support import (
    FROM_NEXT_VERSION,
    NEXT_VERSION,
    SAMPLES,
    as_next_version,
    contents,
    file_of,
    in_scene,
    next_scene,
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


def test_a_campaign_and_the_settings_survive_a_restart(shelf, record):
    shelf.save(record)
    shelf.save_settings(Settings(language="de"))
    shelf = restarted(shelf)
    assert shelf.campaign_ids() == [record.id]
    assert shelf.load(record.id) == record
    assert shelf.load_settings().language == "de"
    assert shelf.notices() == []


def test_a_deleted_character_comes_back_after_a_restart(shelf, record):
    leaving = record.campaign.characters[0]
    session = session_on(shelf, record)
    session.perform(lambda campaign, _: (roster.delete(campaign, leaving.id), None))
    session.library.flush()
    campaign = session_on(restarted(shelf)).campaign
    assert leaving not in campaign.characters
    assert leaving in roster.bring_back(campaign, leaving.id).characters


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_kept_aside_and_the_last_save_opens(shelf, record, damage):
    shelf.save(record)
    shelf.save(in_scene(record, 7))
    damaged = damage(file_of(shelf, record).read_bytes())
    file_of(shelf, record).write_bytes(damaged)
    shelf = restarted(shelf)
    assert shelf.load(record.id) == in_scene(record, 7)
    [notice] = shelf.notices()
    assert (notice.trouble, notice.campaign) == (Trouble.RECOVERED, record.campaign.name)
    assert (shelf.path / notice.file).read_bytes() == damaged
    shelf = restarted(shelf)
    assert (shelf.load(record.id), shelf.notices()) == (in_scene(record, 7), [])


def test_recovery_passes_over_a_damaged_copy(shelf, record):
    shelf.save(record)
    shelf.save(in_scene(record, 7))
    shelf.back_up(record.id)
    shelf.save(in_scene(record, 8))
    file_of(shelf, record).write_text("{")
    (shelf.path / "backups" / record.id / "latest.json").write_text("{")
    assert restarted(shelf).load(record.id) == in_scene(record, 7)


def test_a_campaign_past_saving_does_not_block_the_others(shelf, record):
    shelf.save(record)
    shelf.save_settings(Settings(open_campaign="0" * 32))
    (shelf.path / "campaigns" / f"{'0' * 32}.json").write_text("junk")
    shelf = restarted(shelf)
    assert session_on(shelf).record == record
    [notice] = shelf.notices()
    assert notice.trouble is Trouble.DAMAGED
    assert (shelf.path / notice.file).read_text() == "junk"
    shelf.dismiss(notice)
    assert shelf.notices() == []


def test_files_of_a_newer_version_are_left_untouched(shelf, record):
    shelf.save(record)
    shelf.save_settings(Settings(open_campaign=record.id))
    newer = [file_of(shelf, record), shelf.path / "settings.json"]
    for file in newer:
        file.write_bytes(as_next_version(file.read_bytes()))
    before = [file.read_bytes() for file in newer]
    shelf = restarted(shelf)
    session = session_on(shelf)
    session.perform(next_scene)
    session.library.flush()
    assert session.record.id != record.id
    assert session.library.save_error is None
    assert [notice.trouble for notice in shelf.notices()] == [Trouble.NEWER] * 2
    for write in (lambda: shelf.save(record), lambda: shelf.remove(record.id)):
        with pytest.raises(PermissionError):
            write()
    assert [file.read_bytes() for file in newer] == before


def test_damaged_settings_are_kept_aside(shelf):
    (shelf.path / "settings.json").write_text("{")
    assert shelf.load_settings() == Settings()
    [notice] = shelf.notices()
    assert (shelf.path / notice.file).read_text() == "{"


def test_a_migration_step_upgrades_saved_files_and_imports(shelf, monkeypatch):
    def rename(document):
        for table in document.get("campaigns", [document]):
            table["campaign"]["name"] = "Migrated"
        return document

    record = sample("gilde")
    shelf.save(record)
    monkeypatch.setattr(versions, "MIGRATIONS", [*versions.MIGRATIONS, rename])
    shelf = restarted(shelf)
    loaded = shelf.load(record.id)
    [imported] = read((SAMPLES / "gilde" / "campaigns.json").read_bytes()).records
    assert loaded.campaign.name == imported.campaign.name == "Migrated"
    shelf.save(loaded)
    assert json.loads(file_of(shelf, record).read_bytes())["version"] == NEXT_VERSION
    [backup] = shelf.backups()
    kept = shelf.path / "backups" / record.id / backup.file
    assert json.loads(kept.read_bytes())["version"] == NEXT_VERSION - 1


def test_a_long_journal_is_sealed_in_pages_and_read_back_in_order(shelf):
    session = session_on(shelf, sample("gilde"))
    for _ in range(3 * PAGE_SIZE):
        session.perform(next_scene)
    written = list(session.library.newest_first(session.record.journal))
    session.library.flush()
    session = session_on(shelf := restarted(shelf))
    journal = session.record.journal
    assert len(journal.pages) == 3
    assert list(session.library.newest_first(journal)) == written

    for folder in ("pages", "backups/pages"):
        (shelf.path / folder / f"{journal.pages[1]}.json").write_text("{")
    assert len(list(session.library.newest_first(journal))) == len(written) - PAGE_SIZE
    assert [notice.trouble for notice in shelf.notices()] == [Trouble.JOURNAL_GAP]


@pytest.mark.parametrize("damage", ["empty", "cut short", "zeros", "missing"])
def test_a_damaged_page_is_mended_from_its_twin(shelf, damage):
    entries = sample("gilde").journal.recent
    page_id = shelf.write_page(entries)
    file = shelf.path / "pages" / f"{page_id}.json"
    good = file.read_bytes()
    bad = [DAMAGE[damage](good)] if damage in DAMAGE else []
    file.write_bytes(bad[0]) if bad else file.unlink()
    assert shelf.read_page(page_id) == entries
    assert [notice.trouble for notice in shelf.notices()] == [Trouble.JOURNAL_MENDED]
    assert file.read_bytes() == good
    assert list(contents(shelf.path / "damaged").values()) == bad


def test_a_page_from_a_newer_version_is_left_alone(shelf):
    page_id = shelf.write_page(sample("gilde").journal.recent)
    (shelf.path / "pages" / f"{page_id}.json").write_text(FROM_NEXT_VERSION)
    before = contents(shelf.path)
    shelf.read_page(page_id)
    assert contents(shelf.path) == before
    assert shelf.notices()[0].trouble is Trouble.NEWER


@pytest.mark.parametrize("name", ["../settings", "/etc/passwd", "CON", "", "a" * 32 + "\n"])
def test_only_ids_become_paths(shelf, name):
    with pytest.raises(ValueError, match="not an id"):
        shelf.save(replace(sample("gilde"), id=name))
    assert shelf.read_page(name) == ()


def test_one_process_owns_the_folder_until_it_dies(tmp_path):
    code = (
        "import sys; from companion.storage.folder import FolderShelf;"
        "shelf = FolderShelf(sys.argv[1]); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(python(code, tmp_path), **pipes) as owner:
        owner.stdout.readline()
        with pytest.raises(FolderBusy):
            FolderShelf(tmp_path)
        assert FolderShelf(tmp_path, read_only=True).campaign_ids() == []
        owner.kill()
    FolderShelf(tmp_path).save(sample("gilde"))


def test_a_change_made_behind_the_lock_is_backed_up_before_it_is_overwritten(shelf, record):
    shelf.save(record)
    file = file_of(shelf, record)
    file.write_bytes(file.read_bytes().replace(b'"episode":1', b'"episode":44', 1))
    shelf.save(in_scene(record, 2))
    assert shelf.open_backup(shelf.backups()[0]).campaign.episode == 44


def test_a_read_only_shelf_recovers_without_writing(shelf, record):
    shelf.save(record)
    file_of(shelf, record).write_text("{")
    before = contents(shelf.path)
    assert FolderShelf(shelf.path, read_only=True).load(record.id) == record
    assert contents(shelf.path) == before


def test_opening_reads_one_campaign_and_loads_one_game(shelf):
    shelf.save(sample("umbral"))
    shelf.save(sample("gilde"))
    shelf.save_settings(Settings(open_campaign=sample("gilde").id))
    shelf.close()
    code = (
        "import sys; from companion.storage.folder import FolderShelf;"
        "from companion.play.library import Library; from companion.play.session import Session;"
        "Session(Library(FolderShelf(sys.argv[1]))).record; print(*sys.modules)"
    )
    modules = subprocess.check_output(python(code, shelf.path), text=True).split()
    assert "companion.rules.gilde.game" in modules
    assert not {"companion.rules.umbral", "companion.storage.importing", "flet"} & set(modules)


def test_a_packaged_app_uses_the_folder_it_is_given(monkeypatch, tmp_path):
    monkeypatch.setenv("FLET_APP_STORAGE_DATA", str(tmp_path))
    assert default_folder() == tmp_path
    monkeypatch.delenv("FLET_APP_STORAGE_DATA")
    assert default_folder().name == "companion"
