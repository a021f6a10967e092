"""What years of play cost on disk and in memory. It needs no browser."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import count, cycle, islice
from pathlib import Path
from unittest import mock

from bench.campaigns import MAGE, write_campaign
from bench.memory import peak_megabytes
from bench.table import Finding
from companion.commands import export_command, import_command
from companion.play import discards
from companion.play.jobs import finish
from companion.play.journal import PAGE_SIZE, Entry, Journal
from companion.play.library import Library
from companion.play.session import Session
from companion.play.transfer import CHARACTER, Campaigns, Parcel, Piece
from companion.play.transfer_plan import applying, plan_import
from companion.rules.edits import of_character, set_fields
from companion.rules.limits import MAX_TEXT
from companion.rules.refusal import Refusal
from companion.storage import atomic, codes
from companion.storage.folder import FolderStore
from companion.storage.importing import read
from environment import ROOT

FEW, MANY, MOST = 2_000, 20_000, 200_000
REPLACEMENTS = 50
PLAYED = ROOT / "tests" / "storage" / "samples" / "1" / "umbral" / "played" / "campaigns.json"


def measure(folder: Path) -> Iterator[Finding]:
    data = {entries: _with_journal(folder / str(entries), entries) for entries in (FEW, MANY, MOST)}
    yield Finding(f"Folder with {MANY:,} entries", _size(data[MANY]) / 1e6, "MB", at_most=3)
    left = _left_of_an_import(data[MANY], folder)
    yield Finding("Left of its import, deleted for good", left / 1e3, "kB", at_most=1)
    letter, plain = (_typed_letter(folder / f"typed {n}", n) / 1e3 for n in (REPLACEMENTS, 0))
    yield Finding(
        f"A typed letter, {REPLACEMENTS} deleted characters", letter, "kB", "none", plain, 1.2
    )
    few = _restore_preview(data[FEW])
    for entries in (MANY, MOST):
        took = _restore_preview(data[entries])
        yield Finding(f"Restore preview, {entries:,} entries", took, "ms", f"{FEW:,}", few, 2)
    file = folder / "export.json"
    for verb, where in (("export", data[MOST]), ("import", folder / "imported")):
        command = [sys.executable, "-m", "bench.storage", verb, str(file), str(where)]
        megabytes, seconds = json.loads(
            subprocess.check_output(command, cwd=ROOT / "build").splitlines()[-1]
        )
        size = file.stat().st_size / 1e6
        about = f"{verb.title()}, {MOST:,} entries ({size:.0f} MB, {seconds:.0f} s)"
        yield Finding(about, megabytes, "MB", at_most=300)
    yield Finding("Refusing a code of a million characters", _refusal(), "ms", at_most=1000)


def _entries() -> Iterator[Entry]:
    """Every kind of result and edit in turn, which packs worse than any real evening."""
    parcel = read(PLAYED.read_bytes())
    assert isinstance(parcel, Campaigns)
    played = parcel.records[0].journal.recent
    for number, entry in zip(count(1), cycle(played), strict=False):
        at = played[0].at + timedelta(seconds=37 * number)
        yield entry.model_copy(update={"id": number, "at": at})


def _with_journal(folder: Path, length: int) -> Path:
    """With a backup from ten entries ago."""
    entries = _entries()
    with FolderStore(write_campaign(folder, large=False)) as store:
        record = Session(Library(store)).record
        pages = [
            store.write_page([*islice(entries, PAGE_SIZE)]) for _ in range(length // PAGE_SIZE - 1)
        ]
        recent = tuple(islice(entries, PAGE_SIZE))
        for shown in (recent[:-10], recent):
            store.back_up(record.id)
            store.save(replace(record, journal=Journal(pages=tuple(pages), recent=shown)))
    return folder


def _size(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


def _take(session: Session, store: FolderStore, parcel: Parcel) -> None:
    finish(applying(session, store, plan_import(session, parcel, overwrite=True)))
    session.library.flush()


def _left_of_an_import(data: Path, folder: Path) -> int:
    export_command(str(folder / "many.json"), data)
    with FolderStore(write_campaign(folder / "host", large=False)) as store:
        session, before = (
            Session(Library(store)),
            _size(store.path) - _size(store.path / "workspace"),
        )
        _take(session, store, read((folder / "many.json").read_bytes()))
        session.undo()
        session.library.flush()
        discards.delete_for_good(session, store, *store.discarded())
        return _size(store.path) - _size(store.path / "workspace") - before


def _typed_letter(folder: Path, replacements: int) -> float:
    """The mean bytes written, over enough steps for the workspace to start anew."""
    with FolderStore(write_campaign(folder, large=False)) as store:
        session = Session(Library(store))
        hero = session.campaign.character(MAGE)
        notes = (f"{n} The ferryman. " * (MAX_TEXT // 20) for n in range(replacements))
        for text in (*notes, ""):
            _take(session, store, Piece("umbral", CHARACTER, hero.but(notes=text)))
        # The same journal in both, so that only the deleted characters differ.
        store.save(replace(session.record, journal=Journal()))
    with (
        FolderStore(folder) as store,
        mock.patch.object(atomic, "write", wraps=atomic.write) as write,
    ):
        session, letters = Session(Library(store)), 60
        for length in range(1, letters + 1):
            session.run(set_fields(of_character(MAGE), notes="a" * length))
            session.library.flush()
        return sum(len(call.args[1]) for call in write.call_args_list) / letters


def _restore_preview(data: Path) -> float:
    def once() -> float:
        store = FolderStore(data, read_only=True)
        session, backup = Session(Library(store)), store.backups()[0]
        assert session.record.journal.length
        start = time.perf_counter()
        parcel = Campaigns((store.open_backup(backup),), store.read_page)
        [arrival] = plan_import(session, parcel, overwrite=True).arrivals
        assert arrival.losses.entries == 10
        return 1000 * (time.perf_counter() - start)

    return statistics.median(once() for _ in range(11))


def _refusal() -> float:
    table = {"game": "umbral", "campaign": {"characters": [{}] * 1_000_000}}
    document = {"format": "companion", "version": 1, "kind": "campaigns", "campaigns": [table]}
    code, start = codes.encode(json.dumps(document).encode()), time.perf_counter()
    try:
        read(code)
    except Refusal:
        return 1000 * (time.perf_counter() - start)
    raise RuntimeError("It was not refused.")


if __name__ == "__main__":
    # In a process of its own, so that nothing of the benchmark's counts.
    began, run = time.perf_counter(), export_command if sys.argv[1] == "export" else import_command
    if run(sys.argv[2], Path(sys.argv[3])):
        sys.exit(1)
    print(json.dumps([peak_megabytes(), time.perf_counter() - began]))
