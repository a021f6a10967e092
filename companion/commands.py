"""`companion export` and `companion import`. Each returns its exit status."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from companion.play.archive import Notice, Trouble
from companion.play.library import Library
from companion.play.session import Session
from companion.play.transfer import HOUSE_RULES, Campaigns, everything
from companion.play.transfer_flaws import MAX_BYTES
from companion.play.transfer_plan import Outcome, Plan, apply_plan, plan_import
from companion.rules.refusal import Refusal
from companion.storage import atomic
from companion.storage.folder import FolderBusy, FolderStore
from companion.storage.text import brief
from companion.ui.data import words
from companion.ui.kit.words import explain, named, title_of

PATIENCE_SECONDS = 3.0


class _Stop(Exception):
    """The command gives up, for the reason in its message."""


def export_command(file: str | None, data_dir: Path) -> int:
    """It only reads the data folder, so the app may be running. A partial export exits with 1."""
    try:
        _check_readable(data_dir)
        store = FolderStore(data_dir, read_only=True)
        parcel = everything(Library(store))
        _tell_notices(store)
        if not parcel.records:
            _say(sys.stderr, f"companion: there is no campaign to export in {data_dir}.")
        whole = all(map(_is_harmless, store.notices()))
        if file is None or file == "-":
            _write_out(store.to_file(parcel))
        else:
            _write_file(file, store.to_file(parcel), len(parcel.records), whole)
    except _Stop as stop:
        _say(sys.stderr, f"companion: {stop}")
        return 1
    if whole:
        return 0
    _say(sys.stderr, "companion: the export lacks what could not be read.")
    return 1


def import_command(file: str, data_dir: Path, *, replace: bool = False) -> int:
    """What clashes with something here is added beside it, or with `replace` takes its place."""
    source = "standard input" if file == "-" else file
    try:
        _check_readable(data_dir)
        # Read first: a refused file must not even create the folder.
        parcel = FolderStore(data_dir, read_only=True).read(_content(file))
        with _owned(data_dir) as store:
            session = Session(Library(store))
            plan = plan_import(session, parcel, overwrite=replace)
            apply_plan(session, store, plan)
            session.library.flush()
            _tell_notices(store)
            if session.library.save_error:
                raise session.library.save_error
    except Refusal as refusal:
        problem = f"cannot import {source}. {explain(refusal)} Nothing was changed."
    except FolderBusy:
        problem = (
            f"the app is running with the data in {data_dir}. "
            "Import from within it, or close it first. Nothing was changed."
        )
    except OSError as error:
        problem = f"cannot save to {data_dir}: {error.strerror or error}."
    except _Stop as stop:
        problem = str(stop)
    else:
        _report(plan)
        if isinstance(parcel, Campaigns) and parcel.entries_left_out:
            _say(sys.stdout, f"{parcel.entries_left_out} old journal entries are not in this file.")
        return 0
    _say(sys.stderr, f"companion: {problem}")
    return 1


def _is_harmless(notice: Notice) -> bool:
    mended = notice.trouble in (Trouble.RECOVERED, Trouble.JOURNAL_MENDED, Trouble.SETTINGS_RESET)
    return mended or notice.file == "settings.json"


def _owned(data_dir: Path) -> FolderStore:
    """Another import lets go of the folder in a moment; a running app does not."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(FolderBusy):
            return FolderStore(data_dir)
        time.sleep(0.05)
    return FolderStore(data_dir)


def _check_readable(data_dir: Path) -> None:
    for folder in (data_dir, data_dir / "campaigns"):
        try:
            next(folder.iterdir(), None)
        except FileNotFoundError:
            return
        except OSError as error:
            raise _Stop(f"cannot use {folder} as a folder: {error.strerror}.") from error


def _content(file: str) -> bytes:
    """One byte past the limit is enough to refuse it."""
    try:
        if file == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        with Path(file).expanduser().open("rb") as opened:
            return opened.read(MAX_BYTES + 1)
    except (OSError, RuntimeError) as error:
        raise _Stop(f"cannot read {file}: {getattr(error, 'strerror', error)}.") from error


def _write_out(content: bytes) -> None:
    if not sys.stdout:
        raise _Stop("cannot write to standard output: it is closed.")
    try:
        sys.stdout.flush()
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    except OSError as error:
        # Python would try to flush again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise _Stop(f"cannot write to standard output: {error.strerror}.") from error


def _write_file(file: str, content: bytes, count: int, whole: bool) -> None:
    """An earlier export may hold the only good copy, so only a whole one replaces it."""
    if not os.path.basename(file):  # noqa: PTH119 - Path drops the final slash.
        raise _Stop(f"cannot write “{file}”: give the name of a file, not of a folder.")
    path = Path(file)
    try:
        path = path.expanduser()
        replacing = path.is_file() and path.stat().st_size > 0
        if replacing and not count:
            raise _Stop(f"{path} was left as it is.")
        if replacing and not whole:
            raise _Stop(
                f"{path} was left as it is, since it may hold what could not be read. "
                "Export to a new file instead."
            )
        if path.is_file() or (path.parent.is_dir() and not path.exists()):
            atomic.write_for_player(path.resolve(), content)
        else:
            # A pipe or a device takes it as it comes. Anything else gives the right error.
            path.write_bytes(content)
    except (OSError, RuntimeError) as error:
        raise _Stop(f"cannot write {path}: {getattr(error, 'strerror', error)}.") from error
    what = "1 campaign" if count == 1 else f"{count} campaigns"
    ending = ", replacing the file that was there." if replacing else "."
    _say(sys.stderr, f"Exported {what} to {path}{ending}")


def _report(plan: Plan) -> None:
    if not plan.arrivals:
        _say(sys.stdout, "There is no campaign in it. Nothing was changed.")
    for arrival in plan.arrivals:
        name = "" if arrival.kind == HOUSE_RULES else f" “{brief(named(arrival.name))}”"
        what = f"{words.kind_name(arrival.kind)}{name} ({title_of(arrival.game)})"
        if plan.home:
            owner = f"“{brief(named(plan.home.owner.name))}” in " if plan.home.owner else ""
            what += f", for {owner}the campaign “{brief(named(plan.home.record.campaign.name))}”"
        _say(sys.stdout, f"{what}: {words.outcome_text(arrival)}")
        if arrival.kind == HOUSE_RULES:
            for change in arrival.differences:
                _say(sys.stdout, f"  {change.path[-1].field}: {change.before} -> {change.after}")
    if any(arrival.outcome is Outcome.REPLACED for arrival in plan.arrivals):
        _say(sys.stdout, "What was replaced can be restored from the app's backups.")


def _tell_notices(store: FolderStore) -> None:
    for notice in store.notices():
        _say(sys.stderr, f"companion: {words.notice_text(notice)}")


def _say(stream: TextIO | None, line: str) -> None:
    """A line that the stream's own encoding cannot hold goes out as UTF-8."""
    if stream is None:
        return
    try:
        content = f"{line}\n".encode(stream.encoding)
    except UnicodeEncodeError:
        content = f"{line}\n".encode("utf-8", "backslashreplace")
    with suppress(OSError):
        stream.flush()
        stream.buffer.write(content)
        stream.buffer.flush()
